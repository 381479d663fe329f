import json

import pytest


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"shed": {"pip": "unaided", "bob": "unaided"}}, "bob"),
        ({"please": 3}, "please"),
        ({"snap": {}}, "snap"),
    ],
)
def test_one_bad_entry_costs_only_itself(start, folder, fields, cause):
    folder.mkdir()
    club = {"format": "cardtable/club", "version": 1, "shed": {"pip": "unaided"}, **fields}
    (folder / "club.json").write_text(json.dumps(club))
    store = start()
    assert list(store.career.wins["shed"]) == ["pip"]
    assert cause in store.take_notices()[0]
    later = start()
    assert (list(later.career.wins["shed"]), later.take_notices()) == (["pip"], [])
    assert json.loads((folder / "club.damaged-1.json").read_bytes()) == club
