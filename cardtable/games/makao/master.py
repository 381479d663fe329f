"""The master of Makao."""

from functools import partial

from cardtable.ai.master import MOST_CLOSE, LearnedMaster, Reader, close_calls, favourite
from cardtable.ai.search import Search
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

HOLDING_BACK = 0.03
"""How much better than any play a draw must look. Without it, self-play learns to hoard."""
TRUST = 0.6
"""How much the playouts count beside the network, where both are asked."""


def _face_down(cards: list[Card]) -> None:
    cards[:] = [~0] * len(cards)


class MakaoMaster(LearnedMaster[MakaoRules, MakaoState]):
    def reader(self, view: View) -> Reader[MakaoState]:
        return partial(self._features, Clues(view))

    def moves(self, state: MakaoState) -> list[Move]:
        """Every play, unless there is somebody to catch or a way to go out."""
        if self.rules.may_catch(state):
            return [CATCH]
        plays = self.rules.plays(state)
        going_out = [move for move in plays if len(move.cards) == len(state.hands[state.to_act])]
        return going_out[:1] or [*plays, self.rules.fallback(state)]

    def foresee(self, state: MakaoState, move: Move) -> list[tuple[MakaoState, float]]:
        after = state.copy()
        self.rules.apply(after, move, _face_down)
        if self.rules.may_catch(after):
            self.rules.apply(after, CATCH, _face_down)
        return [(after, 1.0)]

    def handicap(self, state: MakaoState, move: Move) -> float:
        return 0.0 if move.cards or move == CATCH else HOLDING_BACK

    def choose(self, view: View, seed: int) -> Move:
        """At a bigger table the network alone finishes behind the expert, so playouts settle close calls."""
        if view.seats == 2:
            return super().choose(view, seed)
        state = self.rules.masked(view)
        likings = self.likings(self.reader(view), state, self.moves(state))
        close = close_calls(likings)
        if len(close) == 1:
            return close[0]
        trials = Search(self.tactics, view, seed).compare(close, max(self.tactics.playouts // MOST_CLOSE, 1))
        return favourite(
            {each.move: TRUST * each.worth + (1 - TRUST) * likings[each.move] for each in trials}
        )

    def _features(self, clues: Clues, state: MakaoState, seat: int) -> list[int]:
        hands, acting, fitting = state.hands, state.to_act, self.rules.fitting
        after, before = neighbour(state, seat), neighbour(state, seat, -1)
        turns = {before: features.PREVIOUS_TURN, after: features.NEXT_TURN, seat: features.OWN_TURN}
        rival = after if acting == seat else acting
        rival_sizes = [len(hand) for other, hand in enumerate(hands) if hand and other != seat]
        switches = sum(bool(self.rules.options[name]) << number for number, name in enumerate(SWITCHES))
        held, held_twice = masks_of(hands[seat])
        piled, piled_twice = masks_of(state.pile)
        return features_of(
            Glance(
                decks=int(self.rules.options["decks"]),
                switches=switches,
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
                rival_asked=clues.asked[rival],
                rival_lacks=tuple(clues.lacks[rival]),
            )
        )
