"""Private Python environments under .venvs/, made on first need.

They hold only dependencies and are always entered through `python -m`, so they survive a move of the
checkout. What only a set-up needs is imported late, to keep it out of every other start.
"""

import os
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
INTERRUPTED = 130


class Environment:
    def __init__(self, name: str, extra: str | None = None) -> None:
        self.folder = ROOT / ".venvs" / f"{name}-{sys.platform}-{sys.version_info[0]}.{sys.version_info[1]}"
        self.python = self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._extra = extra
        # Written last, so that an interrupted set-up is never taken for a whole one.
        self._receipt = self.folder / "receipt.txt"

    def prepare(self) -> None:
        """Installs whatever is missing, or exits with a sentence that says why it could not."""
        try:
            wanted = self._requirements()
            if self._installed() != wanted:
                with _locked(self.folder.parent / f"{self.folder.name}.lock"):
                    self._install(wanted)
        except OSError as error:
            sys.exit(f"Card Table could not be set up in {self.folder}: {error}.")
        except KeyboardInterrupt:
            print("\nThe set-up was stopped. It will begin again at the next start.", file=sys.stderr)
            sys.exit(INTERRUPTED)

    def run(self, arguments: Sequence[str], cwd: Path | None = None) -> int:
        import subprocess

        return subprocess.call([str(self.python), *arguments], cwd=cwd, env=self._variables())

    def become(self, module: str, flags: Sequence[str]) -> NoReturn:
        """Runs a module in place of this process, so that signals and the exit status are its own."""
        # -P keeps the current folder, whatever it holds, out of the import path.
        arguments = ["-P", "-m", module, *flags]
        if sys.platform != "win32":
            os.execve(self.python, [str(self.python), *arguments], self._variables())
        import signal

        # Ctrl+C reaches the child as well, which decides what it means.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(self.run(arguments))

    def _variables(self) -> dict[str, str]:
        return {**os.environ, "PYTHONPATH": str(ROOT)}

    def _requirements(self) -> list[str]:
        path = ROOT / "pyproject.toml"
        try:
            project = tomllib.loads(path.read_text(encoding="utf-8-sig"))["project"]
        except ValueError as error:
            sys.exit(f"{path} cannot be read: {error}.")
        extras = project["optional-dependencies"][self._extra] if self._extra else []
        return [*project["dependencies"], *extras]

    def _installed(self) -> list[str] | None:
        """None unless a set-up was completed, with a Python that is still there."""
        with suppress(FileNotFoundError, ValueError):
            base, *requirements = self._receipt.read_text(encoding="utf-8").splitlines()
            if Path(base).is_dir() and self.python.exists():
                return requirements
        return None

    def _install(self, wanted: list[str]) -> None:
        import subprocess

        installed = self._installed()
        if installed == wanted:  # Another copy did it while this one waited for the lock.
            return
        print("Setting up Card Table. This needs the internet, this time only.", file=sys.stderr, flush=True)
        if installed is None:
            self._create()
        self._receipt.unlink(missing_ok=True)
        pip = [str(self.python), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "--prefer-binary", "--retries=2", *wanted], stdout=sys.stderr):
            sys.exit(
                "Card Table could not install its libraries, for the reason above: "
                "check the internet connection and start it again."
            )
        self._receipt.write_text("\n".join([sys.base_prefix, *wanted]), encoding="utf-8")

    def _create(self) -> None:
        import subprocess

        venv = [sys.executable, "-m", "venv", "--clear", str(self.folder)]
        made = subprocess.run(venv, capture_output=True, text=True, errors="replace")
        if made.returncode:
            sys.exit(
                f"{(made.stderr or made.stdout).strip()}\n\n"
                "Card Table could not make its Python environment, for the reason above. "
                "On Debian and Ubuntu, install the python3-venv package."
            )


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Makes a second double-click wait for the first. The lock ends with the process, however that ends."""
    path.parent.mkdir(exist_ok=True)
    with path.open("a") as file:
        if sys.platform == "win32":
            import errno
            import msvcrt

            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    if error.errno != errno.EDEADLOCK:  # Which only means that ten seconds have passed.
                        raise
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
