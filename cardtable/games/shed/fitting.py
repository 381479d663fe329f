"""Which ranks the seat to act may play in Shed, and how to say so."""

from cardtable.games.shed.powers import Ability, Powers
from cardtable.games.shed.refusals import next_card_must_be
from cardtable.games.shed.state import ShedState
from cardtable.language import joined, say
from cardtable.model.card import ACE, rank_name, rank_of
from cardtable.model.options import Options


class Fitting:
    def __init__(self, powers: Powers, options: Options, dealt_stock: int) -> None:
        self._powers = powers
        self._opening_stock = dealt_stock if options["lead"] == "lowest_card" else None

    def ranks(self, state: ShedState) -> frozenset[int]:
        if not state.pile and (lowest := self._must_open(state)):
            return frozenset([lowest])
        return self._powers.fitting(state.pile)

    def opening(self, state: ShedState) -> bool:
        """Whether the lead is bound. A first play always draws, so a whole stock means none yet."""
        return len(state.stock) == self._opening_stock and not state.pile

    def _must_open(self, state: ShedState) -> int | None:
        """The rank that the leader must play."""
        if not self.opening(state):
            return None
        return min(self._powers.plain.intersection(map(rank_of, state.hands[state.to_act])), default=None)

    def request(self, state: ShedState) -> str:
        """What is asked of a seat that holds a plain card that fits, without a full stop."""
        if lowest := self._must_open(state):
            return say("Open with your {rank}", rank=rank_name(lowest))
        pile = state.pile
        beat, barred = (
            self._powers.rank_to_beat(pile),
            bool(pile) and rank_of(pile[-1]) in self._powers.barring,
        )
        if beat <= 2:
            return say("Play a plain card, no magical cards") if barred else say("Play any card")
        rank, abilities = rank_name(beat), self._powers.of[beat]
        if Ability.BELOW in abilities:
            usual = say("Play below {rank}", rank=rank)
            return say("Play below {rank}, no magical cards", rank=rank) if barred else usual
        if Ability.AT_MOST in abilities:
            usual = say("Play {rank} or lower", rank=rank)
            return say("Play {rank} or lower, no magical cards", rank=rank) if barred else usual
        if beat == ACE:
            return say("Play an Ace, no magical cards") if barred else say("Play an Ace")
        usual = say("Play {rank} or higher", rank=rank)
        return say("Play {rank} or higher, no magical cards", rank=rank) if barred else usual

    def why_not(self, state: ShedState, rank: int) -> str | None:
        if rank in self.ranks(state):
            return None
        if lowest := self._must_open(state):
            return say(
                "You hold the lowest plain card, so you must open with {rank:a}.", rank=rank_name(lowest)
            )
        powers, pile = self._powers, state.pile
        beat, top = powers.rank_to_beat(pile), rank_of(pile[-1])
        name = rank_name(beat) if beat else ""
        if rank in powers.magical:
            if top in powers.barring:
                return say("A Joker is on top: only another Joker or a plain card may follow it.")
            return say("A 10 may not be played while {rank:a} is the card to beat.", rank=name)
        if top in powers.barring:
            where = say("{rank:A} is the card to beat, under a Joker.", rank=name)
            return joined([where, next_card_must_be(powers, pile)])
        if beat != top:
            return joined([say("{rank:A} is the card to beat.", rank=name), next_card_must_be(powers, pile)])
        if Ability.BELOW in powers.of[beat]:
            return say("{rank:A} is on top: play below {rank} or a magical card.", rank=name)
        if Ability.AT_MOST in powers.of[beat]:
            return say("{rank:A} is on top: play {rank} or lower or a magical card.", rank=name)
        if beat == ACE:
            return say("An Ace is on top: play an Ace or a magical card.")
        return say("{rank:A} is on top: play {rank} or higher or a magical card.", rank=name)
