"""Runs every check and test, setting up the tools first if need be. Arguments are passed on to pytest."""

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
    for name, arguments in CHECKS.items():
        print(f"\n--- {name}", flush=True)
        if environment.run(["-X", "utf8", *arguments], cwd=ROOT):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
