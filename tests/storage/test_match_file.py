import json
import re

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from tests.storage.rounds import edit, play

TABLES = [
    (game.id, seats, preset)
    for game in GAMES.values()
    for seats in sorted({game.seats[0], game.seats[-1]})
    for preset in game.presets
]


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.json"
    cardtable.save_match(play(cardtable.new_match("shed", deal=42), 6), path)
    return path


def refusal(path):
    with pytest.raises(cardtable.SaveError, match=re.escape(path.name)) as raised:
        cardtable.load_match(path)
    return str(raised.value)


@pytest.mark.parametrize(("game", "seats", "preset"), TABLES)
def test_a_loaded_match_is_the_same_and_plays_on_the_same(path, game, seats, preset):
    options = {**preset.changes, "decks": 2} if seats > 5 else preset.changes
    match = cardtable.new_match(game, seats, deal=7, options=options)
    for moves in (0, 5, 150):
        cardtable.save_match(play(match, moves), path)
        loaded = cardtable.load_match(path)
        assert loaded.moves == match.moves
        assert [loaded.view(seat) for seat in range(seats)] == [match.view(seat) for seat in range(seats)]
        assert play(loaded, 40).position() == play(match, 40).position()


@pytest.mark.parametrize(
    ("move", "refused", "allowed"),
    [("play AH call C", "play 9H", "play 6C"), ("play JH call 6", "play 9H", "play 6C")],
)
def test_a_call_still_holds_after_a_save(path, move, refused, allowed):
    piles = {"hand0": "AH JH 5D 7D", "hand1": "9H 6C 8S", "pile": "5H", "stock": "TD"}
    match = cardtable.from_position("makao", piles=piles)
    match.play(move)
    cardtable.save_match(match, path)
    loaded = cardtable.load_match(path)
    assert loaded.why_not(refused)
    assert loaded.why_not(allowed) is None


def test_moves_that_no_longer_replay_do_not_strand_the_game(path):
    position = cardtable.load_match(path).position()
    edit(path, lambda save: save["moves"].insert(2, "pickup"))
    loaded = cardtable.load_match(path)
    assert (loaded.position(), loaded.lost_moves) == (position, 7)


def swap_top_of_stock(position, card):
    position["piles"]["stock"] = f"{position['piles']['stock'][:-3]} {card}"


def test_a_duplicate_card_is_named(path):
    card = json.loads(path.read_bytes())["current"]["piles"]["down0"][:2]
    edit(path, lambda save: swap_top_of_stock(save["current"], card))
    assert f"Duplicate card: {card}" in refusal(path)


@pytest.mark.parametrize("positions", [["current"], ["opening"], ["current", "opening"]])
def test_a_missing_card_is_named(path, positions):
    card = json.loads(path.read_bytes())["current"]["piles"]["stock"][:2]
    for name in positions:
        edit(path, lambda save, name=name: save[name]["piles"].update(stock=save[name]["piles"]["stock"][3:]))
    assert f"Missing card: {card}" in refusal(path)


def test_a_card_cannot_come_back_into_play(path):
    cardtable.save_match(cardtable.from_position("shed", piles={"hand0": "3C", "hand1": "KC"}), path)
    edit(path, lambda save: save["current"]["piles"].update(pile="5S"))
    assert "5S is both in a pile and out of play" in refusal(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save.update(seats=9), "2 to 8 seats, not 9"),
        (lambda save: save.update(seats=True), "'seats' cannot be True"),
        (lambda save: save.update(seats=3), "places of 3 seats"),
        (lambda save: save.update(game="poker"), "Unknown game 'poker'"),
        (lambda save: save.update(deal=-1), "'deal' cannot be -1"),
        (lambda save: save.update(version=99), "newer version"),
        (lambda save: save.update(version="1"), "format version"),
        (lambda save: save.update(format="cardtable/settings"), "'cardtable/settings'"),
        (lambda save: save.update(cheat=1), "Unknown field 'cheat'"),
        (lambda save: save.pop("moves"), "'moves' is missing"),
        (lambda save: save["options"].update(turbo=True), "Unknown option 'turbo'"),
        (lambda save: save["options"].update(jokers=7), "'jokers' cannot be 7"),
        (lambda save: save["options"].update(jokers=False), "not in this game's deck"),
        (lambda save: save["current"].update(to_act=2), "no seat 2"),
        (lambda save: save["current"].update(to_act=None), "no place"),
        (lambda save: save["current"]["piles"].update(sleeve=""), "Unknown pile 'sleeve'"),
        (lambda save: save["current"]["effects"].update(stale=-4), "'stale' cannot be -4"),
        (lambda save: save["moves"].insert(2, "paly 3C"), "Move 3 is misspelt. 'paly 3C' is not a move"),
        (lambda save: swap_top_of_stock(save["current"], "1Z"), "'1Z' is not a card"),
        (lambda save: save["current"]["knowledge"].pop(), "know is not given"),
        (lambda save: save["opening"]["knowledge"][0].update(pools=[]), "does not fit"),
    ],
)
def test_an_impossible_save_is_refused_by_name(path, change, cause):
    edit(path, change)
    assert cause in refusal(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b'{"format": "cardtable/match", "vers', "cut short", id="cut short"),
        pytest.param(b"\x89PNG\r\n\x1a\n\xff", "not a file saved by Card Table", id="picture"),
        pytest.param(b"[1, 2]", "not a file saved by Card Table", id="list"),
        pytest.param(b'{"name": "other"}', "not a file saved by Card Table", id="other JSON"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="bottomless"),
        pytest.param(b"[" * 50 + b"]" * 50, "nested too deeply", id="deep"),
        pytest.param(b" " * 6_000_000, "over 5 MB", id="huge"),
    ],
)
def test_what_is_no_save_is_refused(path, data, cause):
    path.write_bytes(data)
    assert cause in refusal(path)


def test_paths_that_cannot_be_used_are_named(tmp_path):
    assert "cannot be read" in refusal(tmp_path / "absent.json")
    assert "cannot be read" in refusal(tmp_path)
    with pytest.raises(cardtable.SaveError, match=r"game\.json cannot be written"):
        cardtable.save_match(cardtable.new_match("shed"), tmp_path / "absent" / "game.json")


@pytest.mark.parametrize(
    "retype",
    [
        pytest.param(lambda text: ("\ufeff" + text).encode(), id="byte-order mark"),
        pytest.param(lambda text: text.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(lambda text: text.encode("utf-16"), id="UTF-16"),
        pytest.param(lambda text: text.lower().encode(), id="lower case"),
        pytest.param(lambda text: re.sub(r'".*?"', lambda s: s[0].upper(), text).encode(), id="upper case"),
        pytest.param(lambda text: json.dumps(json.loads(text), sort_keys=True).encode(), id="sorted keys"),
    ],
)
def test_a_file_saved_by_an_editor_reads_like_a_clean_one(path, retype):
    clean = cardtable.load_match(path)
    path.write_bytes(retype(path.read_text(encoding="utf-8")))
    loaded = cardtable.load_match(path)
    assert (loaded.moves, loaded.view(0)) == (clean.moves, clean.view(0))
