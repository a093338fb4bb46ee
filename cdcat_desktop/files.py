"""Reading users' files, and writing them so that a failure leaves the old ones whole."""

import os
import uuid
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from platformdirs import user_data_path

from cdcat_desktop.errors import UserError
from cdcat_desktop.version import APP_NAME

PathLike = str | os.PathLike[str]

# What zipfile raises on damage: it passes on the errors of whatever a corrupt field leads it to.
ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)


def data_folder() -> Path:
    return Path(os.environ.get("CDCAT_HOME") or user_data_path(APP_NAME, appauthor=False))


def read_file(path: Path) -> bytes:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}. Check its name and folder.") from error
    if not content:
        raise UserError(f"{path.name} is empty. Check that it is the right file and that it was saved.")
    return content


def refuse_to_replace_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    existing = [path for path in inputs if path.exists()]
    for output in outputs:
        if output.exists() and any(output.samefile(path) for path in existing):
            raise UserError(f"{output} is also an input, and would be lost. Choose another name for the output.")


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its target first, and only then move them into place."""
    staged: dict[Path, Path] = {}
    try:
        for target, content in contents.items():
            if target.is_dir():
                raise UserError(f"{target} is a folder. Give the name of a file.")
            staged[target] = target.resolve().with_name(f".{uuid.uuid4().hex}.part")
            with staged[target].open("xb") as stream:
                if target.exists():
                    staged[target].chmod(target.stat().st_mode)  # a private file stays private
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
        for target, part in staged.items():
            part.replace(target.resolve())
    except OSError as error:
        raise UserError(
            f"{target} cannot be written: {error.strerror}. "
            "Check that its folder exists and that no other program has the file open."
        ) from error
    finally:
        for part in staged.values():
            if part.exists():
                part.unlink()
