"""Nothing on the table overlaps anything else, at any size and with any number of seats."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from pygame import FRect, Vector2

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.language import say
from cardtable.model.pile import split_name
from cardtable.model.player import Player
from cardtable.scenes.coach.desk import desk_room
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.table.corners import corner_controls
from cardtable.scenes.table.prompt import Prompt, prompt_row
from cardtable.scenes.table.rim import BUTTON_ROOM, UNDER_BUTTONS
from cardtable.scenes.table.seats import Seat
from cardtable.scenes.table.spots import count_room
from cardtable.ui import text
from cardtable.ui.canvas import Canvas, Look
from tests.ui.seating import arrange, plates, sit

WINDOWS = ((800, 600), (800, 1280), (1024, 768), (1366, 768), (1600, 610), (3440, 1440), (3840, 2160))
CROWDED = {
    "faceoff": {"decks": 2},
    "shed": {"decks": 2, "reverse": "9", "chance": True},
    "makao": {"decks": 2, "catch_macao": True},
}
SMALLEST_CARD = 48


@cache
def under_way(game, seats):
    match = cardtable.new_match(game, seats, 3, CROWDED.get(game))
    bot = cardtable.make_bot(game, "random", 1)
    for _ in range(3 * seats):
        match.play(bot.choose(match.view(match.to_act)))
    return match


def laid_out(app, game, seats, window, *, replay=False, television=False):
    match, area = under_way(game, seats), Canvas(window, Look()).rect
    seat = Seat(Player("Bartholomew Wood", "expert"), score="12", mark="Shithead")
    sitters = [replace(seat, conceded=number == 1, away=number == 2) for number in range(seats)]
    if not television:
        sitters[0] = replace(sitters[0], player=Player("Bartholomew Wood", "human"))
    table = table_for(match.rules, sitters, app.stage.preferences, app.stage.audio, open_hands=replay)
    table.fit(area.move_to(height=area.height - desk_room(Canvas(window, Look()))) if replay else area)
    table.show(match.open_view() if replay else match.public_view() if television else match.view(0))
    return table


def things_on(table, canvas):
    """The rectangles of each thing, by name. A seat's cards and plate are one thing."""
    geometry, area = table.geometry, table.geometry.area
    things = {f"seat {seat}": [plate.rect] for seat, plate in enumerate(plates(table, canvas))}
    for name, sprites in table.piles.items():
        kind, number = split_name(name)
        owner = "piles" if number is None else name if kind == "lane" else f"seat {number}"
        things.setdefault(owner, []).extend(sprite.rect for sprite in sprites)
        if number is None and sprites:
            things[owner].append(count_room(geometry, sprites[0].placement.pose._replace(y=geometry.pile.y)))
    buttons = FRect(0, 0, BUTTON_ROOM - 4, UNDER_BUTTONS - 4)
    things["buttons"] = [buttons, buttons.move_to(right=area.right)]
    things["notes"] = [rect for rect in (geometry.left_note, geometry.right_note) if rect]
    things["code"] = [geometry.code] if geometry.code else []
    if not table.board.open_hands:
        words = Prompt("", "One line" if geometry.television else "Two\nlines")
        row = prompt_row(canvas, geometry, words, [Answer(say("Ready"), name="ready")])
        things["prompt"] = [each.rect for each in row]
    if table.layout.discards:
        things["badges"] = [geometry.badges]
    if not (table.board.open_hands or geometry.television):
        things["corners"] = [widget.rect for widget in corner_controls(table)]
    return things


def collisions(things):
    pairs = combinations(things, 2)
    return [(a, b) for a, b in pairs if any(rect.collidelist(things[b]) >= 0 for rect in things[a])]


@pytest.mark.parametrize("way", ["play", "replay", "television"])
@pytest.mark.parametrize("game", ["shed", "makao", "faceoff", "winlane"])
def test_nothing_overlaps_and_every_card_can_be_read(app, game, way):
    for seats in GAMES[game].seats:
        for window in WINDOWS:
            case = seats, window
            table = laid_out(app, game, *case, replay=way == "replay", television=way == "television")
            things = things_on(table, app.stage.canvas)
            assert collisions(things) == [], case
            assert all(table.geometry.area.contains(rect) for rects in things.values() for rect in rects), (
                case
            )
            faces = [sprite.rect.height for sprite in table.board.sprites() if sprite.placement.face_up]
            assert min(faces) >= SMALLEST_CARD, case


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("game", ["shed", "makao"])
def test_a_plate_holds_its_name_score_and_badges_side_by_side(launch, game, language):
    app = launch(language=language, large_text=True)
    table = laid_out(app, game, 8, (800, 600), replay=False)
    for plate in plates(table, app.stage.canvas):
        parts = [plate.portrait, plate.name, *(rect for _, rect in plate.tags)]
        assert all(plate.rect.contains(part) for part in parts)
        assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
        assert "12" in [tag.text for tag, _ in plate.tags]


def test_seats_go_clockwise_from_the_bottom(app):
    table = laid_out(app, "shed", 8, (800, 600), replay=False)
    middle = table.geometry.middle.center
    angles = [
        -(Vector2(room.plate.center) - middle).angle_to((0, 1)) % 360
        for room in table.geometry.seats.values()
    ]
    assert list(table.geometry.seats) == list(range(8))
    assert angles == sorted(angles)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize(("game", "seats"), [("shed", 2), ("shed", 8), ("makao", 4), ("makao", 8)])
def test_a_television_reads_from_a_sofa(launch, monkeypatch, game, seats, language):
    app, sizes, render = launch((1920, 1080), language=language), {}, text.render
    sit(app, under_way(game, seats).rewound(3 * seats), ",".join(["easy"] * seats))
    monkeypatch.setattr(text, "render", lambda *line: sizes.update({line[0]: line[2]}) or render(*line))
    app.resize((1920, 1081))
    table, canvas = app.scene.table, app.stage.canvas
    sizes.pop(canvas.put(say("Skip to the result")))
    assert {*table.names, canvas.put(say("Stock {total}", total=len(table.piles["stock"])))} <= set(sizes)
    assert min(sizes.values()) >= 1080 / 30
    assert table.geometry.pile.height >= canvas.rect.height / 4
    assert not {"sort", "sort by", "pick up", "hint", "undo"} & {
        widget.name for widget in app.scene.layer.widgets
    }
    offsets = [Vector2(room.plate.center) - canvas.rect.center for room in table.geometry.seats.values()]
    sides = {(x > 400) - (x < -400) or ("above" if y < 0 else "below") for x, y in offsets}
    assert len(sides) == min(seats, 4)


def test_win_lane_reads_from_a_sofa(launch, monkeypatch):
    app, sizes, render = launch((1920, 1080)), {}, text.render
    sit(app, under_way("winlane", 2).rewound(3), "easy,easy")
    monkeypatch.setattr(text, "render", lambda *line: sizes.update({line[0]: line[2]}) or render(*line))
    app.resize((1920, 1081))
    sizes.pop("Skip to the result")
    assert {"Play a card to any lane", "5♠", "5♥"} <= set(sizes) and min(sizes.values()) >= 1080 / 30
    laid = [each for each in app.scene.table.board.sprites() if each.pile.startswith("lane")]
    assert min(each.rect.height for each in laid) >= app.stage.canvas.rect.height / 4


@pytest.mark.parametrize(
    ("game", "asked"),
    [
        ("shed", "Play 9 or higher"),
        ("makao", "Play Spades or a 9"),
        ("faceoff", "Play Spades or a 9"),
    ],
)
def test_a_television_says_what_is_asked_whatever_the_hand(app, game, asked):
    said = set()
    for hand in ("4D 5D", "KS 9D"):
        arrange(app, game, "easy,easy", hand0=hand, hand1="AC", pile="9S")
        said.add(app.scene.prompt())
    ((name, words, *_),) = said
    assert (name, words) == (app.scene.table.names[0], asked)


def test_a_hand_of_three_does_not_overlap(app):
    arrange(app, "shed", hand0="3C 9S KD", hand1="AC")
    first, second, third = (each.rect for each in app.scene.table.hand)
    assert first.right < second.left < second.right < third.left
