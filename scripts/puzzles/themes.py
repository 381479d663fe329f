"""What a solution turns on. The first test that it passes names its theme."""

from collections.abc import Callable

from cardtable.games.winlane.rules import owner_of, points
from cardtable.model.card import ACE, JACK, JOKER, rank_of
from cardtable.model.events import Effect, Moved, Why
from scripts.puzzles.lines import Turn

Test = Callable[[Turn], bool]


def _effect(*kinds: str) -> Test:
    return lambda turn: any(isinstance(each, Effect) and each.kind in kinds for each in turn.steps[0].events)


def _lays(*ranks: int) -> Test:
    return lambda turn: any(rank_of(card) in ranks for card in turn.right[0].cards)


def _lays_nothing(turn: Turn) -> bool:
    return not turn.right[0].cards


def _splits(turn: Turn) -> bool:
    cards = turn.right[0].cards
    return bool(cards) and any(
        len(move.cards) > len(cards) and cards[0] >> 2 == move.cards[0] >> 2 for move in turn.wrong
    )


def _completes_four(turn: Turn) -> bool:
    return _effect("burn")(turn) and not _lays(10)(turn)


def _forces_pickup(turn: Turn) -> bool:
    events = (event for step in turn.steps[1:] for event in step.events)
    return any(isinstance(event, Moved) and event.why is Why.PICKUP for event in events)


def _lays_several(turn: Turn) -> bool:
    return len(turn.right[0].cards) > 1


def _chooses_a_rank(turn: Turn) -> bool:
    return len({rank_of(card) for move in turn.right + turn.wrong for card in move.cards}) > 1


def _keeps_the_joker(turn: Turn) -> bool:
    state = turn.before.state
    return JOKER in map(rank_of, state.hands[state.to_act])


def _opens_a_lane(turn: Turn) -> bool:
    state = turn.before.state
    lane = state.lanes[turn.right[0].choice]
    return not any(card > 0 and owner_of(card) == state.to_act for card in lane)


def _lays_the_largest(turn: Turn) -> bool:
    state = turn.before.state
    return points(turn.right[0].cards[0]) == max(map(points, state.hands[state.to_act]))


SHED: dict[str, Test] = {
    "pick_up": _lays_nothing,
    "four": _completes_four,
    "split": _splits,
    "burn": _lays(10),
    "seven": _lays(7),
    "squeeze": _forces_pickup,
    "order": _chooses_a_rank,
    "together": _lays_several,
}
THEMES: dict[str, dict[str, Test]] = {
    "shed": SHED,
    "please": SHED,
    "makao": {
        "split": _splits,
        "demand": _lays(JACK),
        "call": _lays(ACE),
        "skip": _lays(4),
        "attack": _effect("attack"),
        "top_card": _lays_several,
        "order": _chooses_a_rank,
    },
    "winlane": {
        "double": _lays(JOKER),
        "joker_last": _keeps_the_joker,
        "new_lane": _opens_a_lane,
        "commit": _lays_the_largest,
        "small_card": lambda turn: not _lays_the_largest(turn),
    },
}


def theme_of(game: str, turns: list[Turn]) -> str:
    decisions = [turn for turn in turns if turn.is_decision and not turn.goes_out]
    return next(theme for theme, test in THEMES[game].items() if any(map(test, decisions)))
