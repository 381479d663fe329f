import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.games.catalogue import GAMES
from cardtable.language import ENGLISH, Message, find_language, message_of
from cardtable.model.match import Match
from cardtable.model.move import IllegalMove
from cardtable.model.player import LONGEST_NAME
from cardtable.phones.protocol import BadMessageError, Join, Play, Request, Return, parse, refusal, written

FUZZ = settings(max_examples=200, derandomize=True, deadline=None, database=None)
TEXT = st.text(st.characters(codec=None, exclude_categories=()), max_size=20)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)
SOUND = [
    {"type": "join", "code": "BCDFG", "name": "Ola", "language": "pl"},
    {"type": "join", "token": "ab12"},
    {"type": "move", "number": 12, "move": "play 5C", "game": "1"},
    {"type": "language", "language": "en"},
    {"type": "join", "code": "BCDFG", "name": "Ola", "key": "k" * 16, "portrait": "fox", "colour": "teal"},
    {"type": "rematch", "game": "1", "ready": False},
    {"type": "vote", "ballot": 1, "choice": "shed"},
    {"type": "react", "reaction": "wow"},
    {"type": "sit", "playing": False},
]


def parsed(**fields):
    return parse(json.dumps(fields))


def understood_or_refused(data):
    try:
        request = parse(data)
    except BadMessageError as error:
        assert isinstance(message_of(error), Message)
        assert written(refusal(message_of(error)), find_language("pl")).encode()
    else:
        assert isinstance(request, Request)
        if isinstance(request, Join):
            assert 0 < len(request.name) <= LONGEST_NAME and request.name.encode()


def test_the_fixed_messages():
    assert parsed(type="join", code=" bcd fg", name=" Z\u0307aneta ") == Join("BCDFG", "Żaneta", ENGLISH)
    assert parsed(type="join", token="ab", language="pl-PL") == Return("ab", find_language("pl"))
    assert parsed(type="join", token="ab", language="tlh") == Return("ab", ENGLISH)
    assert parsed(type="move", number=12, move="play 5C", more=1) == Play(12, "play 5C")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "JSON object"),
        ("[]", "JSON object"),
        ("[" * 2000, "JSON object"),
        (b'{"type": "ping"}', "sent as text"),
        ("{}", "'type' must be text"),
        ('{"type": "undo"}', "no message of type 'undo'"),
        ('{"type": "move", "number": true, "move": "draw"}', "needs the number"),
        ('{"type": "move", "number": 1.0, "move": "draw"}', "needs the number"),
        ('{"type": "move", "number": 1, "move": ["draw"]}', "'move' must be text"),
        ('{"type": "rematch", "ready": 1}', "true or false"),
        ('{"type": "vote", "choice": "shed"}', "number of its ballot"),
        ('{"type": "vote", "ballot": 1, "choice": "' + "x" * 201 + '"}', "at most 200"),
        ('{"type": "react", "reaction": "<b>"}', "one of: clap"),
        ('{"type": "profile", "portrait": "vesper"}', "one of: aviator"),
        ('{"type": "join", "code": "B", "name": "Ola", "key": "short"}', "16 to 64"),
        ('{"type": "join", "name": "Ola"}', "'code' must be text"),
        ('{"type": "join", "code": "B", "name": " \\u200b"}', "Type your name"),
        ('{"type": "join", "code": "B", "name": "a\\nb"}', "cannot be shown"),
        ('{"type": "join", "code": "B", "name": "\\ud800"}', "cannot be shown"),
        ('{"type": "join", "code": "B", "name": "\\u202eOla"}', "cannot be shown"),
        ('{"type": "join", "code": "B", "name": "' + "\\u095b" * 9 + '"}', "too long"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(BadMessageError, match=cause):
        parse(data)


@FUZZ
@given(st.binary(max_size=30) | TEXT | VALUES.map(json.dumps))
def test_noise_is_refused(data):
    with pytest.raises(BadMessageError):
        parse(data)


@FUZZ
@given(st.sampled_from(SOUND), st.data(), VALUES)
def test_any_value_in_any_field_is_understood_or_refused(message, data, value):
    understood_or_refused(json.dumps(message | {data.draw(st.sampled_from(list(message))): value}))


@FUZZ
@given(st.sampled_from(SOUND), st.integers(0, 70), st.integers(0, 4), TEXT)
def test_a_damaged_message_is_understood_or_refused(message, at, lost, noise):
    text = json.dumps(message)
    understood_or_refused(text[:at] + noise + text[at + lost :])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_words_as_a_move_are_played_or_refused(game):
    """Any other exception would come from a guest and close the whole table."""
    rng, rules = random.Random(1), game.rules(2, game.presets[-1].changes)
    match = Match.dealt(rules, 1)
    words = [
        "as",
        "call",
        "macao",
        "lane",
        "none",
        "XR",
        "AS",
        "JH",
        "H",
        "0",
        "9",
        "-1",
        "²",
        "\u017f",
        "{0}",
        "\ud800",
    ]
    for _ in range(1000):
        match = match if match.to_act is not None else Match.dealt(rules, rng.randrange(100))
        move = rng.choice([*match.legal_moves(), *rules.verbs]).split()
        for _ in range(rng.randrange(3)):
            at = rng.randrange(len(move) + 1)
            move[at : at + rng.randrange(2)] = rng.choices(words + move, k=rng.randrange(3))
        try:
            match.play(" ".join(move))
        except IllegalMove as error:
            assert written(refusal(message_of(error)), find_language("pl")).encode()
