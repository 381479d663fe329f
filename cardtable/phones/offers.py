"""A seat's `Turn` as the page takes it: see page/types.d.ts."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardtable.games.offers import AnyOffers
from cardtable.games.turn import Choice, Form, Offer, Turn, blind
from cardtable.language import joined, say
from cardtable.model.card import SUIT_NAMES, SUIT_SYMBOLS, card_text, cards_text, is_known, suit_of
from cardtable.model.move import Move
from cardtable.model.pile import PILE
from cardtable.model.rules import State

Json = dict[str, Any]

IDLE = Turn("", (), None, ())


def turn_json(offers: AnyOffers, state: State, turn: Turn) -> Json:
    choices: dict[Choice, int] = {}

    def written(offer: Offer) -> Json:
        moves = {"move": offer.move, "called": offer.called, "late": offer.late}
        return {
            **{name: offers.rules.write(move) for name, move in moves.items() if move},
            "cards": [card_text(card) if is_known(card) else f"?{blind(card)}" for card in offer.cards],
            "steps": [choices.setdefault(step, len(choices)) for step in _for_a_small_screen(offer.steps)],
        }

    piles = {move.verb: pile for pile, move in turn.taps.items() if isinstance(move, Move)}
    tray = turn.arranging
    return {
        "offers": list(map(written, turn.plays)),
        "actions": [
            {
                "label": button.label,
                "icon": button.icon,
                "pile": piles.get(button.move.verb, ""),
                "main": button.main,
                "offers": list(map(written, behind)),
            }
            for button in turn.buttons
            if (behind := turn.behind(button.move))
        ],
        "choices": list(map(_choice, choices)),
        "refusals": _refusals(offers, state, turn) if turn.taps or turn.plays else {},
        "incomplete": _incomplete(offers, state, turn),
        "confirm": say("Ready") if tray else say("Play"),
        "onto": PILE,
        "call": turn.switch.word if turn.switch else "",
        "arrange": tray and {"pile": tray.pile, "label": tray.label, "count": tray.size, "swap": tray.swap},
    }


def _for_a_small_screen(steps: Sequence[Choice]) -> Iterator[Choice]:
    """The whole pack does not fit, so its suit is asked first."""
    for step in steps:
        if step.question.form is Form.PACK:
            suit, question = suit_of(step.card), step.question._replace(detail="")
            yield Choice(question, "", SUIT_NAMES[suit], SUIT_SYMBOLS[suit])
            yield step._replace(question=question, caption="")
        else:
            yield step


def _choice(choice: Choice) -> Json:
    """A caption under a sign names it already."""
    question, named = choice.question, choice.sign and (choice.caption or choice.sign == choice.label)
    return {
        "question": joined([question.detail, question.text]) if question.detail else question.text,
        "label": choice.sign if named else joined([choice.sign, choice.label]),
        "caption": choice.caption,
        "card": card_text(choice.card) if choice.card else "",
        "pile": choice.pile,
        "seconds": question.seconds,
    }


def _incomplete(offers: AnyOffers, state: State, turn: Turn) -> dict[str, str]:
    """Why two cards that begin a longer play are no play yet, by their text in the order of play."""
    begun = {offer.cards[:2] for offer in turn.plays if len(offer.cards) > 2 and not turn.arranging}
    reasons = {
        cards: offers.rules.why_not(state, offers.attempt(state, cards))
        for cards in sorted(begun)
        if not turn.laying(cards)
    }
    return {cards_text(cards): reason for cards, reason in reasons.items() if reason}


def _refusals(offers: AnyOffers, state: State, turn: Turn) -> dict[str, str]:
    """Why a tap on a card or a pile does nothing."""
    if turn.arranging:
        return {}
    idle = [card for card in state.piles()[turn.held] if is_known(card) and card not in turn.openers]
    tried = {card_text(card): offers.attempt(state, [card]) for card in idle} | dict(turn.taps)
    reasons = {
        name: move if isinstance(move, str) else not turn.behind(move) and offers.rules.why_not(state, move)
        for name, move in tried.items()
    }
    return {name: reason for name, reason in reasons.items() if reason}
