"""What speaks for a move in Shed and Please, from facts that the player can check."""

from collections.abc import Iterator

from cardtable.games.shed.rules import FLIP, PICKUP, UP, ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.model.card import Card, a_rank, cards_label, counted, is_known, rank_name, rank_of
from cardtable.model.move import Move


def reason(rules: ShedRules, state: ShedState, move: Move) -> str:
    if move.verb == UP:
        return _for_upcards(rules, state, move.cards)
    if move.verb == FLIP:
        return "Only downcards are left, and nobody knows what they are."
    if move == PICKUP:
        return _for_pickup(rules, state)
    return next(_for_play(rules, state, move))


def _for_upcards(rules: ShedRules, state: ShedState, chosen: tuple[Card, ...]) -> str:
    ranks = sorted(map(rank_of, chosen), key=rules.ladder.strength)
    kept = [card for card in state.hands[state.to_act] + state.ups[state.to_act] if card not in chosen]
    if rules.ladder.strength(ranks[0]) >= max(rules.ladder.strength(rank_of(card)) for card in kept):
        return "Your three strongest cards wait face up for the endgame."
    if ranks.count(ranks[1]) > 1:
        return f"The {rank_name(ranks[1])}s face up can leave together in one play."
    return f"Keeps {cards_label(kept)} in hand for the opening."


def _for_pickup(rules: ShedRules, state: ShedState) -> str:
    ladder = rules.ladder
    if state.stale >= rules.stale_limit:
        return "The game is stuck, so picking up burns the pile instead."
    fitting = _fitting_held(rules, state)
    if not fitting:
        return "Nothing you can play fits, so you must pick up."
    prize = max(map(rank_of, state.pile), key=ladder.strength)
    if prize in ladder.magical:
        return f"Taking {counted(len(state.pile))} gains you {a_rank(prize)}, which is magical."
    return f"Taking {counted(len(state.pile))} now saves your {rank_name(fitting[0])} for later."


def _for_play(rules: ShedRules, state: ShedState, move: Move) -> Iterator[str]:
    """Everything that is true of a play, the most telling first."""
    ladder, seat, rank, count = rules.ladder, state.to_act, rank_of(move.cards[0]), len(move.cards)
    after = state.copy()
    rules.apply(after, move, list.sort)
    if after.places[seat]:
        yield "Nothing is left after this: you are out."
    if not after.pile:
        how = "Burns" if rank == 10 else f"Four {rank_name(rank)}s burn"
        yield f"{how} the pile, and you play again."
    if after.to_act == seat:
        yield "A 2 resets the pile, and you play again."
    yield from _against_next_seat(rules, after)
    if not after.hands[seat] and state.hands[seat]:
        yield f"Empties your hand, so your {'upcards' if after.ups[seat] else 'downcards'} come next."
    fitting = _fitting_held(rules, state)
    if len(fitting) > 1 and fitting[-1] in ladder.magical and rank == fitting[0]:
        yield f"Your cheapest play, and it keeps your {rank_name(fitting[-1])} for later."
    if count > 1:
        yield f"Sheds {count} {rank_name(rank)}s in one turn."
    if _copies(state, rank) > count:
        yield f"One {rank_name(rank)} is enough here, and you keep another."
    if len(fitting) == 1:
        yield f"Your {rank_name(rank)} is the only card you can play."
    if rank == fitting[0]:
        yield f"Your cheapest play, and it keeps your {rank_name(fitting[-1])} for later."
    if demand := ladder.demand(after.pile):
        yield f"The next plain card must be {demand}."
    yield f"Keeps your {rank_name(fitting[0])}, and the pile stays easy to play on."


def _against_next_seat(rules: ShedRules, after: ShedState) -> Iterator[str]:
    rival = after.to_act
    held = after.hands[rival] or after.ups[rival]
    if held and all(map(is_known, held)) and not _fitting_held(rules, after):
        which = "cards you saw them take" if after.hands[rival] else "next player's upcards"
        yield f"The {which} cannot follow it."
    if not held and (demand := rules.ladder.demand(after.pile)):
        yield f"They must flip blind, and a plain card must be {demand}."


def _fitting_held(rules: ShedRules, state: ShedState) -> list[int]:
    """The ranks that the seat to act can play, weakest first."""
    held = state.hands[state.to_act] or state.ups[state.to_act]
    fitting = rules.ladder.fitting(state.pile).intersection(map(rank_of, held))
    return sorted(fitting, key=rules.ladder.strength)


def _copies(state: ShedState, rank: int) -> int:
    return sum(rank_of(card) == rank for card in state.hands[state.to_act] or state.ups[state.to_act])
