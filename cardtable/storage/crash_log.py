"""The log of unexpected errors."""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from traceback import format_exception


def log_error(log_file: Path, error: BaseException) -> bool:
    """Appends a dated traceback, and says whether it could. Its callers are already handling a failure."""
    with suppress(Exception):
        heading = (
            f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}, Python {sys.version} on {sys.platform}"
        )
        log_file.parent.mkdir(parents=True, exist_ok=True)
        with log_file.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{heading}\n{''.join(format_exception(error))}\n")
        return True
    return False
