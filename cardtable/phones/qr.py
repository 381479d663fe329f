"""An address as a QR code."""

import segno

QUIET_ZONE = 4


def qr_rows(text: str) -> list[list[bool]]:
    """The dark and light modules, row by row, with the margin that a scanner needs."""
    code = segno.make_qr(text, error="m")
    return [[bool(dark) for dark in row] for row in code.matrix_iter(border=QUIET_ZONE)]
