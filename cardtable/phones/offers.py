"""A seat's legal moves as the page takes them: cards to select, then questions to answer."""

from collections import Counter
from collections.abc import Sequence

from cardtable.language import say
from cardtable.model.card import card_text, is_known
from cardtable.model.move import PLAY, Move
from cardtable.model.pile import PILE
from cardtable.model.rules import State
from cardtable.phones.layouts.catalogue import AnyLayout
from cardtable.phones.layouts.layout import Action, Choice, Json

_IDLE: Json = {
    "offers": [],
    "choices": [],
    "actions": [],
    "refusals": {},
    "confirm": say("Play"),
    "onto": PILE,
    "call": "",
    "arrange": None,
}
_WHICH = say("Which move?")


def turn(layout: AnyLayout, state: State, seat: int, *, playing: bool) -> Json:
    if not playing:
        return _IDLE
    rules, mine = layout.rules, state.to_act == seat
    moves = list(layout.offered(state, rules.legal(state))) if mine else []
    moves += [move for move in layout.ever_present(state, seat) if move not in moves]
    choices: dict[Choice, int] = {}
    groups: dict[Action | None, list[Json]] = {}
    for move, (action, cards, steps) in zip(moves, _ways(layout, state, moves), strict=True):
        offer = {
            "move": rules.write(move),
            "cards": cards,
            "steps": [choices.setdefault(step, len(choices)) for step in steps],
        }
        if called := layout.called(state, move):
            offer["called"] = rules.write(called)
        groups.setdefault(action, []).append(offer)
    return {
        **_IDLE,
        "offers": groups.get(None, []),
        "choices": [choice._asdict() for choice in choices],
        "actions": [{**action._asdict(), "offers": offers} for action, offers in groups.items() if action],
        "refusals": _refusals(layout, state, groups.get(None, [])) if mine else {},
        **layout.extras(state, seat),
    }


_Way = tuple[Action | None, tuple[str, ...], tuple[Choice, ...]]


def _ways(layout: AnyLayout, state: State, moves: Sequence[Move]) -> list[_Way]:
    """Moves that the layout leaves alike are told apart by name, so a new house rule is playable at once."""
    ways: list[_Way] = []
    for move in moves:
        cards = tuple(layout.selects(move))
        ways.append((None if cards else layout.action(state, move), cards, tuple(layout.steps(state, move))))
    alike = Counter(ways)
    return [
        (way[0], way[1], (*way[2], Choice(_WHICH, layout.wording.move_phrase(move))))
        if alike[way] > 1
        else way
        for move, way in zip(moves, ways, strict=True)
    ]


def _refusals(layout: AnyLayout, state: State, offers: Sequence[Json]) -> dict[str, str | None]:
    leading = {offer["cards"][0] for offer in offers}
    held = dict.fromkeys(filter(is_known, state.piles()[layout.held(state, state.to_act)]))
    return {
        card_text(card): layout.rules.why_not(state, Move(PLAY, (card,)))
        for card in held
        if card_text(card) not in leading
    }
