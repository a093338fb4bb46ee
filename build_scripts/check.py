"""Sets up what is missing, then runs the linters and the tests. Arguments go to pytest."""

import subprocess
import sys

from environment import PROGRAMS, ROOT, set_up

CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
    ["pytest", *sys.argv[1:]],
]

if __name__ == "__main__":
    set_up(with_dev_tools=True)
    failed = [tool for tool, *options in CHECKS if subprocess.run([PROGRAMS / tool, *options], cwd=ROOT).returncode]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
