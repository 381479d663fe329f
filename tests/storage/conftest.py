import pytest

from cardtable.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Żółć 游戏"


@pytest.fixture
def start(folder):
    """Starts a copy of the program, once earlier ones have written all they have."""
    stores = []

    def start():
        for store in stores:
            store.flush()
        stores.append(Store(folder))
        return stores[-1]

    yield start
    for store in stores:
        store.close()
