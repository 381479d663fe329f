"""Set-up for the scripts. Any Python can read this file, so that an old one is told that it is too old."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Card Table needs Python 3.11 or newer, and this is "
        + sys.version.split()[0]
        + ": get one from https://www.python.org/downloads/."
    )
