"""Makao's master: it makes the move after which its network likes the position best."""

from collections.abc import Sequence

from cardtable.ai.master import LearnedMaster, Master
from cardtable.ai.network import Network
from cardtable.ai.playout import Outlook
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

HOLDING_BACK = 0.02
"""How much better than any play a draw must look. Without it, self-play learns to hoard."""


def _face_down(cards: list[Card]) -> None:
    cards[:] = [~0] * len(cards)


class Judge(LearnedMaster[MakaoRules, MakaoState]):
    """The network, with the clues of one view."""

    def __init__(self, tactics: Tactics[MakaoRules, MakaoState], network: Network, view: View) -> None:
        super().__init__(tactics, network)
        self._clues = Clues(view)
        self._switches = sum(bool(view.options[name]) << number for number, name in enumerate(SWITCHES))

    def choose(self, view: View, seed: int) -> Move:
        """It weighs every play, since its clues may favour a demand that the expert would not think of."""
        state = self.rules.masked(view)
        if self.rules.may_catch(state):
            return CATCH
        moves = [*self.rules.plays(state), self.rules.fallback(state)]
        return moves[0] if len(moves) == 1 else self.best(state, self.move_outlooks(view, seed, moves))

    def foresee(self, state: MakaoState, move: Move) -> list[tuple[MakaoState, float]]:
        after = state.copy()
        self.rules.apply(after, move, _face_down)
        if self.rules.may_catch(after):
            self.rules.apply(after, CATCH, _face_down)
        return [(after, 1.0)]

    def handicap(self, state: MakaoState, move: Move) -> float:
        return HOLDING_BACK if move == self.rules.fallback(state) else 0.0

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


class MakaoMaster(Master):
    def __init__(self, tactics: Tactics[MakaoRules, MakaoState], network: Network) -> None:
        self._tactics = tactics
        self._network = network

    def choose(self, view: View, seed: int) -> Move:
        return self._judge(view).choose(view, seed)

    def move_outlooks(self, view: View, seed: int, moves: Sequence[Move] = ()) -> dict[Move, Outlook]:
        return self._judge(view).move_outlooks(view, seed, moves)

    def outlook(self, view: View, seed: int) -> Outlook:
        return self._judge(view).outlook(view, seed)

    def _judge(self, view: View) -> Judge:
        return Judge(self._tactics, self._network, view)
