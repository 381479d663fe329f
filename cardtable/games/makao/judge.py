"""What the master's network makes of a position of Makao, and of the moves in it."""

from cardtable.ai.master import LearnedMaster
from cardtable.ai.network import Network
from cardtable.ai.tactics import Tactics
from cardtable.games.makao import features
from cardtable.games.makao.clues import Clues, mask_of, masks_of
from cardtable.games.makao.features import SWITCHES, Glance, features_of
from cardtable.games.makao.notation import CATCH
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.games.makao.turns import neighbour
from cardtable.model.card import Card
from cardtable.model.move import Move
from cardtable.model.view import View

HOLDING_BACK = 0.05
"""How much better than any play a draw must look. Without it, self-play learns to hoard."""
HASTE = 0.01
"""What each further card in a play is worth for the time that it saves."""


def _face_down(cards: list[Card]) -> None:
    cards[:] = [~0] * len(cards)


class Judge(LearnedMaster[MakaoRules, MakaoState]):
    """The network, with the clues of one view."""

    def __init__(self, tactics: Tactics[MakaoRules, MakaoState], network: Network, view: View) -> None:
        super().__init__(tactics, network)
        self._clues = Clues(view)
        self._switches = sum(bool(view.options[name]) << number for number, name in enumerate(SWITCHES))

    def foresee(self, state: MakaoState, move: Move) -> list[tuple[MakaoState, float]]:
        after = state.copy()
        self.rules.apply(after, move, _face_down)
        if self.rules.may_catch(after):
            self.rules.apply(after, CATCH, _face_down)
        return [(after, 1.0)]

    def handicap(self, state: MakaoState, move: Move) -> float:
        if move.cards:
            return HASTE * (1 - len(move.cards))
        return 0.0 if move == CATCH else HOLDING_BACK

    def features(self, state: MakaoState, seat: int) -> list[int]:
        hands, acting, fitting = state.hands, state.to_act, self.rules.fitting
        after, before = neighbour(state, seat), neighbour(state, seat, -1)
        turns = {before: features.PREVIOUS_TURN, after: features.NEXT_TURN, seat: features.OWN_TURN}
        rival = after if acting == seat else acting
        rival_sizes = [len(hand) for other, hand in enumerate(hands) if hand and other != seat]
        held, held_twice = masks_of(hands[seat])
        piled, piled_twice = masks_of(state.pile)
        return features_of(
            Glance(
                decks=int(self.rules.options["decks"]),
                switches=self._switches,
                held=held,
                held_twice=held_twice,
                size=len(hands[seat]),
                piled=piled,
                piled_twice=piled_twice,
                top=state.top,
                called_suit=state.called_suit,
                fitting=mask_of(fitting.cards(state)),
                matching=mask_of(fitting.matching(state)),
                attack=state.attack,
                skips=state.skips,
                demand=state.demand,
                demand_turns=state.demand_turns,
                drawn=int(state.drawn and acting == seat),
                turn=turns.get(acting, features.FAR_TURN),
                rivals=len(rival_sizes),
                out=len(hands) - 1 - len(rival_sizes),
                missing=state.missing[seat],
                next_size=len(hands[after]),
                next_missing=state.missing[after],
                previous_size=len(hands[before]),
                previous_missing=state.missing[before],
                least_size=min(rival_sizes),
                rival_size=len(hands[rival]),
                rival_asked=self._clues.asked[rival],
                rival_lacks=tuple(self._clues.lacks[rival]),
            )
        )
