"""The `view` message. All that a seat learns of the cards comes, from its own update or an onlooker's."""

from collections.abc import Sequence

from cardtable.games.wording import Badge, ordinal
from cardtable.host.update import Update
from cardtable.host.wording import SCORE_HEADINGS, headline, losers_title, progress, verdict
from cardtable.language import say
from cardtable.model.card import card_text, is_known
from cardtable.model.events import Effect, Event, Moved, Why
from cardtable.model.result import Outcome
from cardtable.model.rules import State
from cardtable.model.scoresheet import Length
from cardtable.phones.layouts.catalogue import AnyLayout
from cardtable.phones.layouts.layout import Json, faces
from cardtable.phones.offers import turn

_LOGGED_EVENTS = 600
"""How far back the log goes for a phone that returns."""


def public_part(layout: AnyLayout, update: Update) -> Json:
    """The fields that are the same for every seat."""
    state = layout.rules.masked(update.view)
    return {
        "seats": [_seat(layout, state, update, each) for each in range(update.view.seats)],
        "spots": layout.spots(state),
        "badges": [] if update.result else list(map(vars, layout.wording.badges(state))),
    }


def own_part(layout: AnyLayout, game: str, update: Update, since: int | None) -> Json:
    """`since` is how much of the history this socket has had, or None for one that has had nothing."""
    view, wording, names = update.view, layout.wording, update.names
    state, seat = layout.rules.masked(view), view.seat
    events = view.history[-_LOGGED_EVENTS:] if since is None else view.history[since:]
    remarks = [(event, remark) for event in events if (remark := wording.remark(event, names))]
    held, playing = layout.held(state, seat), seat in update.playing
    notes = {card_text(card): layout.note(card) for card in set(state.piles()[held]) if is_known(card)}
    return {
        "type": "view",
        "game": game,
        "number": update.number,
        "to_act": update.to_act,
        "piles": view.piles,
        "moves": update.moves,
        "places": update.result and update.result.places,
        "whole": since is None,
        "log": [remark.line for _, remark in remarks if remark.line],
        "shouts": [
            {"seat": event.seat, "text": remark.shout, "icon": remark.icon}
            for event, remark in remarks
            if remark.shout and since is not None and isinstance(event, Effect | Moved)
        ],
        "flights": [] if since is None else _flights(events),
        "prompt": _prompt(layout, state, update),
        "held": held,
        "ranks": layout.ranks,
        "notes": {card: note for card, note in notes.items() if note},
        "lanes": layout.lanes(state, seat, names),
        "turn": turn(layout, state, seat, playing=playing),
        "can_concede": playing,
        "results": _results(layout, state, update),
    }


def _flights(events: Sequence[Event]) -> list[Json]:
    return [
        {
            "source": each.source,
            "target": each.target,
            "cards": faces(each.cards),
            "linger": each.why is Why.FLIP,
        }
        for each in events
        if isinstance(each, Moved)
    ]


def _prompt(layout: AnyLayout, state: State, update: Update) -> Json:
    seat = update.view.seat
    if update.to_act is None:
        return {"heading": headline(update, seat), "text": ""}
    if update.moves:
        return {"heading": say("Your turn"), "text": layout.wording.prompt(state)}
    return {"heading": say("{name}’s turn", name=update.names[update.to_act]), "text": ""}


def _seat(layout: AnyLayout, state: State, update: Update, seat: int) -> Json:
    badges = [] if update.result else layout.wording.seat_badges(state, seat)
    if update.seats[seat].conceded:
        badges.append(Badge(say("Conceded"), "flag"))
    elif place := (update.result.places if update.result else state.places)[seat]:
        badges.append(Badge(ordinal(place), "trophy" if place == 1 else ""))
    elif seat == update.score.titled:
        badges.append(Badge(losers_title(update.score)))
    return {
        "count": len(state.hands[seat]),
        "holding": layout.holding(state, seat),
        "badges": list(map(vars, badges)),
        "rows": layout.rows(state, seat),
    }


def _results(layout: AnyLayout, state: State, update: Update) -> Json | None:
    result, score, seat = update.result, update.score, update.view.seat
    if result is None:
        return None
    finished, endless = update.view.result, score.scoresheet.terms.length is Length.ENDLESS
    lines = [
        layout.wording.draw_reason() if finished and finished.winner is None else "",
        layout.wording.final_score(state, update.names) if finished else "",
        verdict(score, update.names) if score.over else progress(score, len(score.rounds)),
        "" if update.deal is None else say("Deal {deal}", deal=update.deal),
    ]
    return {
        "headline": headline(update, seat),
        "lines": list(filter(None, lines)),
        "scoring": SCORE_HEADINGS[score.scoring],
        "again": say("Rematch") if endless or score.over else say("Next round"),
        "rows": [
            {
                "seat": each,
                "place": "–" if update.seats[each].outcome is Outcome.DRAWN else ordinal(result.places[each]),
                "fate": say("Conceded") if update.seats[each].conceded else "",
                "score": str(score.totals[each]),
                "first": each == result.winner,
            }
            for each in sorted(range(len(result.places)), key=result.places.__getitem__)
        ],
    }
