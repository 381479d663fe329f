"""An address as a QR code."""

import segno

QUIET_ZONE = 4
"""The light margin that a scanner needs, in modules."""


def qr_rows(text: str) -> list[list[bool]]:
    """The dark and light modules, row by row."""
    code = segno.make_qr(text, error="m")
    return [[bool(dark) for dark in row] for row in code.matrix_iter(border=0)]
