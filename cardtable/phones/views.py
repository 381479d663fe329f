"""The `view` message. All that a seat learns of the cards comes, from its own update or an onlooker's."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from cardtable.games.catalogue import find_game
from cardtable.games.tabletop import Lane, Spot
from cardtable.games.wording import Badge, Wording, ordinal
from cardtable.host.update import Update
from cardtable.host.wording import (
    headline,
    is_worth_showing,
    losers_title,
    progress,
    score_heading,
    total,
    verdict,
)
from cardtable.language import say, say_count
from cardtable.model.card import JOKER, RANKS, Card, card_text, is_known, make_card
from cardtable.model.events import Effect, Event, Moved, Why
from cardtable.model.result import Outcome
from cardtable.model.rules import Rules, State
from cardtable.model.scoresheet import Length
from cardtable.phones.offers import IDLE, Json, turn_json

_LOGGED_EVENTS = 600
"""How far back the log goes for a phone that returns."""
_HEAPED = 3

AnyWording = Wording[Any, Any]


class Views:
    def __init__(self, rules: Rules[Any]) -> None:
        game = find_game(rules.game)
        self.rules = rules
        self._offers, self._tabletop = game.offers(rules), game.make_tabletop(rules)
        self._wording = self._offers.wording
        self._note = cache(self._wording.card_note)
        ranks = sorted((*RANKS, JOKER), key=self._tabletop.strength)
        self._ranks = "".join("X" if rank == JOKER else card_text(make_card(rank, 0))[0] for rank in ranks)

    def public_part(self, update: Update) -> Json:
        """The fields that are the same for every seat."""
        state = self.rules.masked(update.view)
        piles = state.piles()
        return {
            "seats": [self._seat(state, update, each) for each in range(update.view.seats)],
            "spots": [_spot(spot, piles[spot.pile]) for spot in self._tabletop.spots(state)],
            "badges": [] if update.result else list(map(vars, self._wording.badges(state))),
        }

    def own_part(self, game: str, update: Update, since: int | None, calling: str) -> Json:
        """`since` is how much of the history this socket has had, or None for one that has had nothing.

        `calling` is the table's setting for the call on a last card.
        """
        view, wording, offers, names = update.view, self._wording, self._offers, update.names
        state, seat = self.rules.masked(view), view.seat
        events = view.history[-_LOGGED_EVENTS:] if since is None else view.history[since:]
        remarks = [(event, remark) for event in events if (remark := wording.remark(event, names))]
        held, playing = offers.held(state, seat) if seat >= 0 else "", seat in update.playing
        cards = set(filter(is_known, state.piles().get(held, ())))
        # An early choice stays in sight, and may be changed, until it is made.
        asked = bool(update.moves or update.early)
        turn = offers.turn(state, seat, calling, asked=asked) if playing else IDLE
        return {
            "type": "view",
            "game": game,
            "seat": seat if seat >= 0 else None,
            "number": update.number,
            "to_act": update.to_act,
            "piles": view.piles,
            "moves": update.moves if update.to_act == seat else (),
            "early": update.early,
            "places": update.result and update.result.places,
            "whole": since is None,
            "log": [remark.line for _, remark in remarks if remark.line],
            "shouts": [
                {"seat": event.seat, "text": remark.shout, "icon": remark.icon}
                for event, remark in remarks
                if remark.shout and since is not None and isinstance(event, Effect | Moved)
            ],
            "flights": [] if since is None else _flights(events),
            "prompt": _prompt(wording, (update.moves and offers.ahead(state, seat)) or state, update),
            "held": held,
            "ranks": self._ranks,
            "notes": {card_text(card): note for card in cards if (note := self._note(card))},
            "lanes": list(map(_lane, self._tabletop.lanes(state, max(seat, 0), names))),
            "turn": turn_json(offers, state, turn),
            "can_concede": playing,
            "results": _results(wording, state, update),
        }

    def _seat(self, state: State, update: Update, seat: int) -> Json:
        badges = [] if update.result else self._wording.seat_badges(state, seat)
        if update.seats[seat].conceded:
            badges.append(Badge(say("Conceded"), "flag"))
        elif place := (update.result.places if update.result else state.places)[seat]:
            badges.append(Badge(ordinal(place), "trophy" if place == 1 else ""))
        elif seat == update.score.titled:
            badges.append(Badge(losers_title(update.score)))
        count, piles = len(state.hands[seat]), state.piles()
        return {
            "count": count,
            "holding": say_count("{count} card", "{count} cards", count),
            "badges": list(map(vars, badges)),
            "rows": [
                {"pile": row.pile, "label": row.label, "cards": _faces(piles[row.pile])}
                for row in self._tabletop.rows(state, seat)
            ],
        }


def _faces(cards: Sequence[Card]) -> list[str | None]:
    return [card_text(card) if is_known(card) else None for card in cards]


def _spot(spot: Spot, cards: Sequence[Card]) -> Json:
    shown = _faces(cards[-spot.spread - _HEAPED :]) if spot.spread else [None] * min(len(cards), _HEAPED)
    return spot._asdict() | {"cards": shown, "spread": min(spot.spread, len(cards))}


def _lane(lane: Lane) -> Json:
    sides = [side._asdict() | {"cards": _faces(side.cards)} for side in lane.sides]
    return lane._asdict() | {"marker": card_text(lane.marker), "sides": sides}


def _flights(events: Sequence[Event]) -> list[Json]:
    return [
        {
            "source": each.source,
            "target": each.target,
            "cards": _faces(each.cards),
            "linger": each.why is Why.FLIP,
        }
        for each in events
        if isinstance(each, Moved)
    ]


def _headline(update: Update) -> str:
    return headline(update, update.view.seat if update.view.seat >= 0 else None)


def _prompt(wording: AnyWording, state: State, update: Update) -> Json:
    if update.to_act is None:
        return {"heading": _headline(update), "text": ""}
    if update.moves:
        return {"heading": say("Your turn"), "text": wording.prompt(state)}
    return {"heading": say("{name}’s turn", name=update.names[update.to_act]), "text": ""}


def _results(wording: AnyWording, state: State, update: Update) -> Json | None:
    result, score = update.result, update.score
    if result is None:
        return None
    places = score.places if score.over else result.places
    finished, endless = update.view.result, score.scoresheet.terms.length is Length.ENDLESS
    lines = [
        wording.draw_reason() if finished and finished.winner is None else "",
        wording.final_score(state, update.names) if finished else "",
        _headline(update) if score.over else progress(score, len(score.rounds)),
        say("Deal {deal}", deal=update.deal) if is_worth_showing(update.deal) else "",
    ]
    return {
        "headline": verdict(score, update.names) if score.over else _headline(update),
        "lines": list(filter(None, lines)),
        "scoring": score_heading(score),
        "again": say("Rematch") if endless or score.over else say("Next round"),
        "rows": [
            {
                "seat": each,
                "place": "–"
                if update.seats[each].outcome is Outcome.DRAWN and not score.over
                else ordinal(places[each]),
                "fate": say("Conceded") if update.seats[each].conceded else "",
                "score": total(score, each),
                "first": places[each] == 1 and places.count(1) == 1,
            }
            for each in sorted(range(len(places)), key=places.__getitem__)
        ],
    }
