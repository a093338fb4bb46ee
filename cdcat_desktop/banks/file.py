"""The bank file: a zip that holds `bank.json`."""

import io
import zipfile
from pathlib import Path

from pydantic import BaseModel, ValidationError

from cdcat_desktop.banks.bank import Bank
from cdcat_desktop.errors import UserError
from cdcat_desktop.files import ZIP_DAMAGE, PathLike, read_file, write_files
from cdcat_desktop.limits import MAX_BANK_BYTES
from cdcat_desktop.version import APP_NAME

SUFFIX = ".cdbank"
FORMAT_VERSION = 1

_MEMBER = "bank.json"


class _Header(BaseModel):
    format_version: int


class _Document(_Header):
    bank: Bank


def is_bank_file(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def require_bank_name(path: Path) -> None:
    if not is_bank_file(path):
        raise UserError(f"{path} cannot name a bank. Give a name that ends in {SUFFIX}.")


def load_bank(path: PathLike) -> Bank:
    return unpack_bank(read_file(Path(path)), Path(path).name)


def save_bank(bank: Bank, path: PathLike) -> None:
    require_bank_name(Path(path))
    write_files({Path(path): pack_bank(bank)})


def pack_bank(bank: Bank) -> bytes:
    """Equal banks give equal bytes: the zip holds no time stamp."""
    document = _Document(format_version=FORMAT_VERSION, bank=bank)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_MEMBER), document.model_dump_json(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unpack_bank(content: bytes, name: str) -> Bank:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, archive.open(_MEMBER) as member:
            size = archive.getinfo(_MEMBER).file_size
            if size > MAX_BANK_BYTES:
                raise UserError(
                    f"{name} unpacks to {size:,} bytes, and the limit is {MAX_BANK_BYTES:,}. Use a smaller bank."
                )
            text = member.read(size)
    except ZIP_DAMAGE as error:
        raise UserError(
            f"{name} is damaged, or is not a bank. Choose a {SUFFIX} file, or get a fresh copy of this one."
        ) from error
    try:
        if _Header.model_validate_json(text).format_version > FORMAT_VERSION:
            raise UserError(f"{name} was made by a newer version of {APP_NAME}. Update the app to open it.")
        return _Document.model_validate_json(text).bank
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or _MEMBER
        cause = first["msg"].removeprefix("Value error, ")
        raise UserError(f"{name} is damaged ({place}: {cause}). Get a fresh copy of it.") from error
