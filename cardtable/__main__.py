"""Where every way of starting comes in. It imports nothing until it is ready to report a failure."""

import gc
import sys


def main() -> int:
    # Starting makes only things that last, so looking for garbage then is time lost.
    gc.set_threshold(200_000)
    try:
        from cardtable import cli

        return cli.main()
    except Exception as error:
        if sys.argv[1:2] == ["arena"]:
            raise
        from cardtable.desktop.failure import report_failed_start

        return report_failed_start(error, sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
