"""Runs every check and test, setting up the tools first if need be. Arguments are passed on to pytest.

With `--sample` it runs only some tests of each file, for trying another Python.
"""

import sys

from bootstrap.environment import INTERRUPTED, ROOT, Environment

CHECKS = {
    "ruff check": ["-m", "ruff", "check", "."],
    "ruff format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    "pytest": ["-m", "pytest", "-n", "auto", "--dist", "worksteal", *sys.argv[1:]],
}


def main() -> int:
    environment = Environment("check", extra="check")
    environment.prepare()
    failed = []
    for name in ["pytest"] if "--sample" in sys.argv else CHECKS:
        print(f"\n--- {name}", flush=True)
        if environment.run(["-X", "utf8", *CHECKS[name]], cwd=ROOT):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
