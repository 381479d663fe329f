"""What speaks for a move in Makao, from facts that the player can check."""

from collections.abc import Iterator

from cardtable.games.makao.fitting import ATTACKS, DEFENDING_KINGS, KING_OF_SPADES
from cardtable.games.makao.notation import PASS
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.games.matching_reasons import shape_reasons
from cardtable.model.card import ACE, JACK, SUIT_NAMES, card_label, counted, rank_name, rank_of, suit_of
from cardtable.model.move import Move


def reason(rules: MakaoRules, state: MakaoState, move: Move) -> str:
    if not move.cards:
        return _for_declining(rules, state, move)
    return next(_for_play(rules, state, move)) + (" Call Macao!" if move.announced else "")


def _for_declining(rules: MakaoRules, state: MakaoState, move: Move) -> str:
    if move == PASS:
        return f"Passing keeps {card_label(state.hands[state.to_act][-1])} for a better moment."
    if run := next(rules.runs(state), None):
        return f"Holding back keeps {card_label(run[0])} for a better moment."
    if state.attack:
        return f"You hold no answer, so you must take {counted(state.attack)}."
    return "You hold no 4, so you must wait." if state.skips else "Nothing you hold fits, so you must draw."


def _for_play(rules: MakaoRules, state: MakaoState, move: Move) -> Iterator[str]:
    """Everything that is true of a play, the most telling first."""
    cards, rank = move.cards, rank_of(move.cards[0])
    kept = [card for card in state.hands[state.to_act] if card not in cards]
    if not kept:
        yield "Nothing is left after this: you win."
    yield from _for_battle(rules, state, move)
    if rank == 4:
        turns = counted(state.skips + len(cards), "turn")
        yield f"The next player must miss {turns} or find a 4."
    if rank == ACE and (held := list(map(suit_of, kept)).count(move.choice)):
        yield f"Calls {SUIT_NAMES[move.choice]}, and you hold {held} of them."
    if rank == ACE:
        yield f"The next player must find {SUIT_NAMES[move.choice]} or an Ace."
    if rank == JACK and (held := list(map(rank_of, kept)).count(move.choice)):
        yield f"Demands {rank_name(move.choice)}s, and you hold {held} of them."
    if rank == JACK and move.choice:
        yield f"The next player must find {rank_name(move.choice)}s or a Jack."
    if rank == JACK:
        yield "Sheds the Jack with no demand to bind you in turn."
    if len(cards) > 1:
        yield f"Sheds {len(cards)} cards at once and leaves {SUIT_NAMES[suit_of(cards[-1])]} on top."
    if state.drawn:
        yield "The card you drew fits, so it can go at once."
    if state.demand:
        yield f"Meets the demand for {rank_name(rank)}s."
    others = [run[0] for run in rules.runs(state) if run[0] not in cards]
    if weapon := next((card for card in others if card in ATTACKS), None):
        yield f"Keeps {card_label(weapon)} to attack or defend with later."
    yield from shape_reasons(cards[-1], kept, others)


def _for_battle(rules: MakaoRules, state: MakaoState, move: Move) -> Iterator[str]:
    cancels = bool(state.attack) and not DEFENDING_KINGS.isdisjoint(move.cards)
    added = sum(ATTACKS.get(card, 0) for card in move.cards)
    if cancels:
        yield f"Cancels the attack of {counted(state.attack)}."
    if added and state.attack:
        yield f"Passes the attack on, now {state.attack + added} cards."
    if added:
        backward = added == ATTACKS[KING_OF_SPADES] and KING_OF_SPADES in move.cards
        victim = (state.to_act + (-1 if backward else 1)) % rules.seats
        yield f"Aims {added} cards at a player who holds {len(state.hands[victim])}."
