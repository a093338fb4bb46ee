"""Creates `.venv` from the lock file. Uses the standard library only, since it runs before anything is installed."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

from qt_libraries import install_qt_libraries

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
LOCK = ROOT / "requirements.lock"


def set_up(with_dev_tools: bool) -> None:
    """Needs the network only the first time, and after the lock file has changed."""
    if sys.version_info[:2] != (3, 12):
        sys.exit(f"CD-CAT Desktop needs Python 3.12, and this is {sys.version.split()[0]}. Run it with 3.12.")
    stamp = VENV / ("dev.stamp" if with_dev_tools else "app.stamp")
    wanted = hashlib.sha256(LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if not (PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted):
        print("Installing the libraries into .venv. This takes a minute or two, once.", flush=True)
        _run([sys.executable, "-m", "venv", str(VENV)], "On Debian and Ubuntu, install python3.12-venv first.")
        target = ".[dev]" if with_dev_tools else "."
        install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--constraint", LOCK.name, "--editable", target]
        _run(install, "Check the network connection and try again.")
        stamp.write_text(wanted)
    install_qt_libraries(VENV)


def _run(command: list[str], advice: str) -> None:
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"Set-up failed. {advice}")
