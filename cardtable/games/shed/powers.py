"""What each rank does under one set of Shed's options: the table that rules, wording and evaluation read."""

from enum import StrEnum

from cardtable.model.card import JOKER, RANK_LETTERS, RANKS, Card
from cardtable.model.options import Options, OptionValue

ANYTHING = 0
"""The rank to beat when there is none."""
NO_RANK = 0
_NAMED = {"none": NO_RANK, "joker": JOKER} | {letter: rank for rank, letter in RANK_LETTERS.items()}


class Ability(StrEnum):
    WILD = "wild"
    """Need not beat the pile: the rank is magical."""
    TRANSPARENT = "transparent"
    BURNS = "burns"
    AGAIN = "again"
    BELOW = "below"
    """The next plain card must be lower."""
    AT_MOST = "at_most"
    BARS_TENS = "bars_tens"
    BARS_MAGIC = "bars_magic"
    SKIPS = "skips"
    REVERSES = "reverses"


def named_rank(value: OptionValue) -> int:
    """The rank that an option's value names."""
    return _NAMED[str(value)]


def abilities(options: Options) -> dict[int, frozenset[Ability]]:
    """Jokers are listed even when they are out of the deck. A rank that is seen through stops no 10."""
    low, glass = named_rank(options["low_rank"]), named_rank(options["transparent"])
    holders = {
        Ability.WILD: (2, 10, JOKER, glass, low if options["seven_wild"] else NO_RANK),
        Ability.TRANSPARENT: (JOKER, glass),
        Ability.BURNS: (10,),
        Ability.AGAIN: (2,) if options["two_again"] else (),
        Ability.BELOW: (low,) if options["after_seven"] == "below" else (),
        Ability.AT_MOST: (low,) if options["after_seven"] == "at_most" else (),
        Ability.BARS_TENS: () if options["ten_on_low"] or low == glass else (low,),
        Ability.BARS_MAGIC: (JOKER,) if options["jokers"] and options["joker_bars"] else (),
        Ability.SKIPS: (named_rank(options["skip"]),),
        Ability.REVERSES: (named_rank(options["reverse"]),),
    }
    return {rank: frozenset(each for each in holders if rank in holders[each]) for rank in (*RANKS, JOKER)}


class Powers:
    """The abilities of each rank, and which ranks go on which as a result."""

    def __init__(self, options: Options) -> None:
        self.of = abilities(options)
        self.magical = self.ranks(Ability.WILD)
        self.plain = frozenset(self.of) - self.magical
        self.transparent = self.ranks(Ability.TRANSPARENT)
        self.barring = self.ranks(Ability.BARS_MAGIC)
        self.burning = self.ranks(Ability.BURNS)
        self.steering = self.ranks(Ability.AGAIN, Ability.SKIPS, Ability.REVERSES)
        """The ranks after which play does not simply pass on."""
        order = [*sorted(self.plain), *sorted(self.magical, key=self._worth)]
        self.strength = {rank: place for place, rank in enumerate(order)}.__getitem__
        """Orders ranks by how much they are worth keeping: plain ones upwards, then magical ones."""
        self._fits = {beat: self._fitting(beat) for beat in (ANYTHING, *RANKS)}
        self._fits_when_barred = {beat: fits & self.plain | self.barring for beat, fits in self._fits.items()}

    def ranks(self, *wanted: Ability) -> frozenset[int]:
        """The ranks that have any of these abilities."""
        return frozenset(rank for rank, held in self.of.items() if not held.isdisjoint(wanted))

    def _worth(self, magical: int) -> int:
        best = (2, JOKER, 10)
        return 2 + best.index(magical) if magical in best else int(magical in self.transparent)

    def _fitting(self, beat: int) -> frozenset[int]:
        held = self.of.get(beat, ())
        if Ability.BELOW in held:
            span = range(beat)
        elif Ability.AT_MOST in held:
            span = range(beat + 1)
        else:
            span = range(beat, JOKER)
        magical = self.magical - self.burning if Ability.BARS_TENS in held else self.magical
        return magical | self.plain.intersection(span)

    def rank_to_beat(self, pile: list[Card]) -> int:
        for card in reversed(pile):
            if card >> 2 not in self.transparent:
                return card >> 2
        return ANYTHING

    def fitting(self, pile: list[Card]) -> frozenset[int]:
        """The ranks that may be played on `pile`."""
        top = pile[-1] >> 2 if pile else ANYTHING
        if top not in self.transparent:
            return self._fits[top]
        return (self._fits_when_barred if top in self.barring else self._fits)[self.rank_to_beat(pile)]
