"""Installs the Linux system libraries that Qt's wheels rely on but do not carry."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

_PACKAGES = {
    "apt-get": """fontconfig fonts-dejavu-core libdbus-1-3 libegl1 libgl1 libglib2.0-0 libx11-xcb1 libxcb-cursor0
        libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-shm0
        libxcb-sync1 libxcb-xfixes0 libxcb-xkb1 libxkbcommon-x11-0""",
    "dnf": """fontconfig dejavu-sans-fonts dbus-libs glib2 libglvnd-egl libglvnd-glx libX11-xcb libxkbcommon-x11
        xcb-util-cursor xcb-util-image xcb-util-keysyms xcb-util-renderutil xcb-util-wm""",
}


def install_qt_libraries(venv: Path) -> None:
    if sys.platform != "linux":
        return
    missing = _missing(venv)
    manager = next(filter(shutil.which, _PACKAGES), None)
    if missing and manager:
        print(f"Qt needs {', '.join(missing)}. Installing with {manager}, which may ask for your password.", flush=True)
        as_root = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
        if manager == "apt-get":
            subprocess.run([*as_root, manager, "update", "-q"])
        subprocess.run([*as_root, manager, "install", "-q", "-y", *_PACKAGES[manager].split()])
        missing = _missing(venv)
    if missing:
        sys.exit(f"Qt needs {', '.join(missing)}. Install them with your system's package manager and try again.")


def _missing(venv: Path) -> list[str]:
    plugin = venv / "lib/python3.12/site-packages/PySide6/Qt/plugins/platforms/libqxcb.so"
    links = subprocess.run(["ldd", plugin], capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"})
    missing = sorted(set(re.findall(r"(\S+) => not found", links.stdout)))
    has_fonts = shutil.which("fc-list") and subprocess.run(["fc-list"], capture_output=True).stdout
    return missing if has_fonts else [*missing, "fontconfig and a font"]
