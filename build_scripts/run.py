"""Sets up what is missing, then opens the app, or runs the `cdcat` command that the arguments name."""

import subprocess
import sys

from environment import PYTHON, set_up

if __name__ == "__main__":
    set_up(with_dev_tools=False)
    sys.exit(subprocess.run([PYTHON, "-m", "cdcat_desktop", *sys.argv[1:]]).returncode)
