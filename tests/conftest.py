"""What holds for every test: a deprecation is an error, and `--sample` thins the suite out."""

import os
from itertools import groupby

SAMPLE_STEP = 12
DEPRECATIONS = ("error::DeprecationWarning", "error::PendingDeprecationWarning")


def pytest_addoption(parser):
    parser.addoption(
        "--sample",
        action="store_true",
        help=f"one in {SAMPLE_STEP} of each file's tests: enough to reach every module on another Python",
    )


def pytest_configure(config):
    for rule in DEPRECATIONS:
        config.addinivalue_line("filterwarnings", rule)
    # For the processes that tests start.
    os.environ["PYTHONWARNINGS"] = ",".join(DEPRECATIONS)


def pytest_collection_modifyitems(config, items):
    if config.getoption("--sample"):
        files = groupby(items, key=lambda item: item.path)
        items[:] = [item for _, tests in files for item in list(tests)[::SAMPLE_STEP]]
