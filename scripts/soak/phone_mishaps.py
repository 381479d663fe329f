"""Plays on two phones in Chromium through random drops, sleeps, reloads and kills of the host.

python -m scripts.soak.phone_mishaps [--count 200] [--seed 1]
"""

import argparse
import random
import tempfile

from tests.phones.browser import chromium
from tests.phones.mishaps import KINDS, survive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    mishaps = random.Random(flags.seed).choices(KINDS, k=flags.count)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for kind, count in survive(browser, folder, mishaps, flags.seed).most_common():
            print(f"{count:4} {kind}")
    print(f"After each of {flags.count} mishaps, the saved moves were exactly those that had been tapped.")


if __name__ == "__main__":
    main()
