"""Which ranks go on which, under one set of Shed's options."""

from cardtable.model.card import ACE, JOKER, RANKS, Card, a_rank, rank_name
from cardtable.model.options import Options

ANYTHING = 0
"""The rank to beat when there is none."""
_MAGIC_ORDER = (7, 3, 8, 2, JOKER, 10)


class Ladder:
    def __init__(self, options: Options) -> None:
        self.after_seven = options["after_seven"]
        see_through = [] if options["transparent"] == "none" else [int(options["transparent"])]
        self.transparent = frozenset([JOKER, *see_through])
        self.magical = self.transparent | ({2, 7, 10} if options["seven_wild"] else {2, 10})
        self.plain = frozenset(RANKS) - self.magical
        order = [*sorted(self.plain), *sorted(self.magical, key=_MAGIC_ORDER.index)]
        self.strength = {rank: place for place, rank in enumerate(order)}.__getitem__
        """Orders ranks by how much they are worth keeping: plain ones upwards, then magical ones."""
        plain_fits = {beat: self._plain_fits(beat) for beat in (ANYTHING, *RANKS)}
        self._fits = {beat: fits | self.magical for beat, fits in plain_fits.items()}
        self._fits_on_joker = {beat: fits | {JOKER} for beat, fits in plain_fits.items()}

    def _plain_fits(self, beat: int) -> frozenset[int]:
        if beat == 7 and self.after_seven != "normal":
            highest = 6 if self.after_seven == "below" else 7
            return frozenset(rank for rank in self.plain if rank <= highest)
        return frozenset(rank for rank in self.plain if rank >= beat)

    def rank_to_beat(self, pile: list[Card]) -> int:
        for card in reversed(pile):
            if card >> 2 not in self.transparent:
                return card >> 2
        return ANYTHING

    def fitting(self, pile: list[Card]) -> frozenset[int]:
        """The ranks that may be played on `pile`."""
        if not pile:
            return self._fits[ANYTHING]
        top = pile[-1] >> 2
        if top not in self.transparent:
            return self._fits[top]
        return (self._fits_on_joker if top == JOKER else self._fits)[self.rank_to_beat(pile)]

    def demand(self, pile: list[Card]) -> str:
        """What a plain card must be, in words: "below 7". Empty when any will do."""
        beat = self.rank_to_beat(pile)
        if beat == 7 and self.after_seven != "normal":
            return "below 7" if self.after_seven == "below" else "7 or lower"
        if beat == ACE:
            return "an Ace"
        return f"{rank_name(beat)} or higher" if beat > 2 else ""

    def why_not(self, rank: int, pile: list[Card]) -> str | None:
        if rank in self.fitting(pile):
            return None
        if rank in self.magical:
            return "A Joker is on top: only another Joker or a plain card may follow it."
        beat, top = self.rank_to_beat(pile), pile[-1] >> 2
        where = "is on top" if beat == top else "is the card to beat"
        other = "another Joker" if top == JOKER else "a magical card"
        named = a_rank(beat)
        return f"{named[0].upper()}{named[1:]} {where}: play {self.demand(pile)} or {other}."
