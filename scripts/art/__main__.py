"""Draw the cards, portraits, icons, backdrops and application icon into assets/. Needs the `art` extra.

The same sources and library versions always give the same bytes.
"""

import argparse
from pathlib import Path

from scripts.art.app_icon import write_app_icon
from scripts.art.backdrops import write_backdrops
from scripts.art.icons import write_icons
from scripts.art.portraits import write_portraits
from scripts.art.sheets import write_sheets

ASSETS = Path(__file__).resolve().parents[2] / "assets"
WRITERS = {
    "cards": write_sheets,
    "portraits": write_portraits,
    "icons": write_icons,
    "backdrops": write_backdrops,
    "app": write_app_icon,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=WRITERS, help="draw one folder of art instead of all")
    parser.add_argument("--out", type=Path, default=ASSETS, help="where to write (default: assets/)")
    options = parser.parse_args()
    for name in [options.only] if options.only else WRITERS:
        folder = options.out / name
        folder.mkdir(parents=True, exist_ok=True)
        WRITERS[name](folder)
        print(f"Drew {folder}")


if __name__ == "__main__":
    main()
