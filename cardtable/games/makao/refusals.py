"""Why a move of Makao is not allowed, as a sentence for the player."""

from cardtable.games.makao.fitting import Fitting
from cardtable.games.makao.notation import WAIT, top_of
from cardtable.games.makao.plays import Plays, is_run
from cardtable.games.makao.state import NO_SEAT, MakaoState
from cardtable.language import say
from cardtable.model.card import ACE, QUEEN, card_label, rank_name, rank_of
from cardtable.model.deck import JOKERS
from cardtable.model.move import Move, why_not_held


def why_not_catch(state: MakaoState, catching: bool) -> str | None:
    if not catching:
        return say("Nobody is caught at this table: a missed call costs five cards at once.")
    if state.uncalled in (NO_SEAT, state.to_act):
        return say("There is no missed call to catch.")
    return None


def why_not_decline(state: MakaoState, move: Move, fallback: Move) -> str | None:
    if move.cards:
        return say("To {verb}, name no cards.", verb=move.verb)
    if move == fallback:
        return None
    if state.drawn and state.attack:
        return say("Play the card you drew, or take the rest.")
    if state.drawn:
        return say("Play the card you drew, or pass.")
    if state.skips:
        return say("You cannot draw your way out of 4s: answer with a 4, or wait.")
    if move == WAIT:
        return say("There is no turn to miss: play or draw.")
    return say("You cannot pass now: play or draw.")


def why_not_play(state: MakaoState, move: Move, plays: Plays, fitting: Fitting) -> str | None:
    hand, cards = state.hands[state.to_act], move.cards
    if reason := why_not_held(cards, hand):
        return reason
    if state.drawn and cards != (hand[-1],):
        if state.attack:
            return say("Play the card you drew, alone, or take the rest.")
        return say("Play the card you drew, alone, or pass.")
    if reason := _why_not_together(state, move, plays):
        return reason
    if (first := move.declared or cards[0]) not in fitting.cards(state):
        return say("{card} does not fit. {request}.", card=card_label(first), request=fitting.request(state))
    if len(cards) == len(hand) and cards[-1] in plays.barred_finishes:
        return say("Nobody may go out on an action card at this table.")
    return _why_not_call(state, move, plays)


def _why_not_together(state: MakaoState, move: Move, plays: Plays) -> str | None:
    cards = move.cards
    if any(card in JOKERS for card in cards):
        if len(cards) > 1:
            return say("A Joker is played alone.")
        if not move.declared or move.declared in JOKERS:
            return say("Name the card that the Joker is played as.")
    if len({rank_of(card) for card in cards}) == 1:
        if len(cards) == 2 and not plays.pairs:
            return say("Pairs are not played at this table: play one card, or three or more.")
        return None
    if not plays.with_runs:
        return say("Cards played together must be of one rank.")
    if not is_run(cards):
        return say("Play cards of one rank, or three or more of one suit in a row.")
    if state.attack or state.skips or state.demand:
        return say("A run is no answer to an attack, 4s or a demand.")
    return None


def _why_not_call(state: MakaoState, move: Move, plays: Plays) -> str | None:
    rank = rank_of(top_of(move))
    if move.choice in plays.calls(state.demand, rank):
        return None
    if rank == ACE:
        return say("An Ace must call a suit.")
    if move.choice == state.demand:
        return say(
            "{rank:pl} are already demanded: a Jack must make a different call.", rank=rank_name(state.demand)
        )
    if QUEEN in plays.demands:
        return say("A Jack must call a rank from 5 to 10, a Queen or none.")
    return say("A Jack must call a rank from 5 to 10 or none.")
