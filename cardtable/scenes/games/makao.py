"""Makao's table."""

from collections.abc import Sequence
from functools import partial

from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_SUIT, MakaoState
from cardtable.model.card import SUIT_NAMES, SUIT_SYMBOLS, counted, rank_name, rank_of
from cardtable.model.move import DRAW, NO_CHOICE, PLAY, Move
from cardtable.scenes.games.makao_calls import CallPicker, MacaoButton
from cardtable.scenes.games.matching import MatchingTable
from cardtable.scenes.table.sprite import Sprite
from cardtable.ui.pill import Pill
from cardtable.ui.theme import BRASS, CORAL, INK, IVORY, LEAD, WINE


class MakaoTable(MatchingTable[MakaoRules, MakaoState]):
    felt = (88, 48, 128)

    @property
    def fallback_icon(self) -> str:
        """The icons are named for the moves: draw, wait and pass."""
        return self.fallback.verb if self.fallback else DRAW

    def badge(self) -> Pill | None:
        state = self.state
        if state.attack:
            return Pill(f"Attack: take {state.attack}", "bolt", LEAD, WINE, border=CORAL)
        if state.skips:
            return Pill(f"Miss {counted(state.skips, 'turn')}", "wait", LEAD, WINE, border=CORAL)
        if state.demand:
            return Pill(f"Jack demands {rank_name(state.demand)}s", "", LEAD, IVORY, INK, BRASS)
        if (suit := state.called_suit) != NO_SUIT:
            return Pill(f"{SUIT_SYMBOLS[suit]} {SUIT_NAMES[suit]} called", "", LEAD, IVORY, INK, BRASS)
        return None

    def seat_badges(self, seat: int) -> list[Pill]:
        badges = []
        if missing := self.state.missing[seat]:
            badges.append(Pill(f"Misses {counted(missing, 'turn')}", "wait", fill=WINE, border=CORAL))
        if len(self.state.hands[seat]) == 1:
            badges.append(Pill("Macao!", "star", fill=IVORY, ink=INK))
        return badges

    def play(self, sprites: Sequence[Sprite]) -> None:
        """Asks for the call and then for "Macao!", where the play needs them."""
        cards = tuple(sprite.card for sprite in sprites)
        calls = self.rules.calls(self.state, rank_of(cards[0]))
        move = Move(PLAY, cards, calls[0])
        if not self.allows(move, sprites):
            return
        left = [sprite.card for sprite in self.hand if sprite not in sprites]
        announce = partial(self._announce_and_play, sprites, len(left))
        if move.choice == NO_CHOICE or not left:
            announce(move)
        else:
            self._hold_up(sprites)
            self.open(lambda stage: CallPicker(stage, self.geometry, move, calls, left, announce))

    def _announce_and_play(self, sprites: Sequence[Sprite], cards_left: int, move: Move) -> None:
        if cards_left != 1:
            self.submit(move)
        elif self.preferences.settings.macao_call == "automatic":
            self.submit(move._replace(announced=True))
        else:
            self._hold_up(sprites)
            self.open(lambda stage: MacaoButton(stage, self.geometry, move, self.submit))

    def _hold_up(self, sprites: Sequence[Sprite]) -> None:
        """Shows which cards a question is about."""
        self.select(sprites)
        self.animator.land()
