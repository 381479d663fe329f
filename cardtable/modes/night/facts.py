"""True things to say on the podium, counted from what everybody saw happen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardtable.language import joined, say
from cardtable.model.evening import Played, Showing
from cardtable.model.events import Moved, Why
from cardtable.model.party import Party
from cardtable.model.round import Round

_LARGEST_PICKUP = "largest pickup"
_TITLES = {
    "wins": say("Most games won"),
    "pickups": say("Most piles picked up"),
    _LARGEST_PICKUP: say("Biggest pile picked up"),
    "penalties": say("Most penalty cards taken"),
    "burns": say("Most piles burned"),
    "played": say("Most cards played"),
}


class Fact(NamedTuple):
    title: str
    who: list[int]
    text: str


def played(round_: Round, members: Sequence[int]) -> Played:
    result = round_.result
    assert result, "only a finished game is counted"
    deeds: list[Counter[str]] = [Counter() for _ in members]
    if result.winner is not None:
        deeds[result.winner]["wins"] = 1
    for turn in round_.match.turns:
        moved = [event for event in turn.events if isinstance(event, Moved)]
        for event in moved:
            if event.why is Why.PLAY:
                deeds[event.seat]["played"] += len(event.cards)
            elif event.why is Why.PENALTY:
                deeds[event.seat]["penalties"] += len(event.cards)
        if taken := sum(len(event.cards) for event in moved if event.why is Why.PICKUP):
            deeds[turn.seat]["pickups"] += 1
            deeds[turn.seat][_LARGEST_PICKUP] = max(deeds[turn.seat][_LARGEST_PICKUP], taken)
        if any(event.why is Why.BURN for event in moved):
            deeds[turn.seat]["burns"] += 1
    showings = (Showing(*each) for each in zip(members, result.places, map(dict, deeds), strict=True))
    return Played(round_.id, round_.match.game, tuple(showings))


def facts(party: Party) -> Iterator[Fact]:
    """One that more than two people share says nothing, and is left out."""
    for kind, title in _TITLES.items():
        counts: Counter[int] = Counter()
        for each in (showing for game in party.games for showing in game.showings):
            before, count = counts[each.member], each.deeds.get(kind, 0)
            counts[each.member] = max(before, count) if kind == _LARGEST_PICKUP else before + count
        most = max(counts.values(), default=0)
        who = [member for member, count in counts.items() if count == most]
        if most and len(who) <= 2 and len(who) < len(counts):
            names = joined([party.member(member).name for member in who], ", ")
            yield Fact(title, who, joined([names, str(most)], " · "))
