"""What each move of a finished game did, as it is written down. Reading it back applies no rule."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from itertools import chain
from typing import Annotated, Any, Self

from cardtable.games.catalogue import find_game
from cardtable.language import say
from cardtable.model.card import Card, cards_text, parse_cards
from cardtable.model.event_json import event_from_json, event_to_json
from cardtable.model.events import Event
from cardtable.model.match import Still, Turn
from cardtable.model.memory import Piles
from cardtable.model.options import find_option
from cardtable.model.player import Player
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.model.rules import Rules
from cardtable.storage.fields import OWN_FORMS, Count, Document, Word, folded, read, written
from cardtable.storage.match_data import MatchData, PositionData, every_pile
from cardtable.storage.records import Record
from cardtable.storage.saves import STEPS
from cardtable.storage.table import check_seats

_PILE_FIELDS = ("source", "target", "pile")


@dataclass(frozen=True)
class StepData:
    seat: Count
    move: Word
    events: list[dict[Word, Annotated[Any, folded]]]
    piles: dict[Word, str]
    """Only those that the move changed, and likewise the effects."""
    effects: dict[Word, int | tuple[int, ...]]
    to_act: Count | None
    places: tuple[Count, ...]

    @classmethod
    def of(cls, replay: Replay) -> list[Self]:
        return [
            cls(
                seat=turn.seat,
                move=turn.move,
                events=[event_to_json(event) for event in turn.events],
                piles={
                    name: cards_text(cards) for name, cards in _changed(before.piles, after.piles).items()
                },
                effects=_changed(before.effects, after.effects),
                to_act=after.to_act,
                places=after.places,
            )
            for turn, before, after in zip(replay.turns, replay.stills, replay.stills[1:], strict=False)
        ]


@dataclass(frozen=True)
class _Shown:
    """As much of a table's file as a replay shows."""

    players: tuple[Player, ...]
    conceded: tuple[int, ...]
    match: MatchData
    steps: list[StepData]


def with_steps(table: Document) -> Document:
    """A finished table's fields and what each move did, if today's rules can still tell."""
    if table.get("steps"):
        return table
    with suppress(ValueError):
        replay = Replay.of(read(Round, table))
        if len(replay.turns) == len(table["match"]["moves"]):
            return table | {"steps": written(StepData.of(replay))}
    return table


def _read_replay(table: Document) -> Replay:
    """With its steps, today's rules have no say in whether it is sound."""
    if table.get("steps") is None:
        return Replay.of(read(Round, table))
    shown = read(_Shown, {each.name: table[each.name] for each in fields(_Shown) if each.name in table})
    rules = _todays_rules(shown.match)
    check_seats(rules, shown.players, shown.conceded)
    stills, turns = _stills_and_turns(rules, shown.match, shown.steps)
    try:
        round_ = read(Round, table)
    except ValueError:
        round_ = None
    playable = None if round_ is None or round_.match.lost_moves else round_
    return Replay(rules, shown.players, shown.conceded, turns, stills, playable)


OWN_FORMS[Replay] = lambda replay: with_steps(written(replay.round)), _read_replay
REPLAYS = Record("table", Replay, steps=STEPS, rows="replay")


def _todays_rules(match: MatchData) -> Rules[Any]:
    """The nearest to those that the game was played by, to lay it out and word it with."""
    game, options = find_game(match.game), {}
    for name, value in match.options.items():
        with suppress(ValueError):
            options[name] = find_option(game.options, name).checked(value)
    try:
        return game.rules(match.seats, options)
    except ValueError:
        return game.rules(match.seats)


def _stills_and_turns(
    rules: Rules[Any], match: MatchData, steps: Sequence[StepData]
) -> tuple[list[Still], list[Turn]]:
    """Raises `ValueError` unless the steps are the match's moves, and lead to its last position."""
    blank = Still(every_pile(rules, {}), rules.effects(rules.blank()), None, ())
    stills, turns = [_after(blank, match.opening)], []
    for number, (move, step) in enumerate(zip(match.moves, steps, strict=False), 1):
        still = _after(stills[-1], step)
        if move.lower().split() != step.move.split() or not _follows(stills[-1], step, still):
            raise ValueError(say("Move {number} does not fit what it is said to have done.", number=number))
        stills.append(still)
        turns.append(Turn(step.seat, move, _events(step, find_game(rules.game).folder)))
    if len(steps) != len(match.moves) or stills[-1] != _after(stills[-1], match.current):
        raise ValueError(say("Its moves do not lead to its last position."))
    return stills, turns


def _changed(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in after.items() if value != before[name]}


def _after(before: Still, change: StepData | PositionData) -> Still:
    piles = {name: tuple(parse_cards(text)) for name, text in change.piles.items()}
    effects = {name: change.effects.get(name, value) for name, value in before.effects.items()}
    return Still({**before.piles, **piles}, effects, change.to_act, change.places)


def _follows(before: Still, step: StepData, after: Still) -> bool:
    seats = range(len(before.places))
    named = (event[field] for event in step.events for field in _PILE_FIELDS if field in event)
    return (
        step.seat == before.to_act
        and step.to_act in (None, *seats)
        and len(step.places) == len(seats)
        and all(event.get("seat", 0) in seats for event in step.events)
        and all(str(pile) in before.piles for pile in named)
        and _cards(before.piles) == _cards(after.piles)
    )


def _cards(piles: Piles) -> list[Card]:
    return sorted(chain.from_iterable(piles.values()))


def _events(step: StepData, folder: str) -> tuple[Event, ...]:
    events = []
    for event in step.events:
        try:
            events.append(event_from_json(event, folder))
        except ValueError:
            # An effect that no game has any more cannot be worded, and it moved no card.
            if any(field in event for field in _PILE_FIELDS):
                raise
    return tuple(events)
