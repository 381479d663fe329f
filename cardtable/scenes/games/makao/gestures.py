"""A play in Makao may need a Joker's declaration, a call and "Macao!". A missed call may be caught."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from cardtable.games.makao.notation import CATCH
from cardtable.games.makao.plays import without
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.language import say
from cardtable.model.card import JOKER, rank_of
from cardtable.model.move import NO_CHOICE, PLAY, Move
from cardtable.scenes.games.makao.calls import CallPicker, MacaoButton
from cardtable.scenes.games.makao.jokers import JokerPicker
from cardtable.scenes.games.matching import MatchingGestures
from cardtable.scenes.table.gestures import SideButton
from cardtable.scenes.table.question import Asking
from cardtable.scenes.table.sprite import Sprite


class MakaoGestures(MatchingGestures[MakaoRules, MakaoState]):
    _calling: int | None = None
    """Who has pressed the quiet "Makao!" for their next play."""

    def side_buttons(self) -> list[SideButton]:
        """Where players do the catching, nothing here reminds anybody or tells who called."""
        board, advice = self.board, self.choosing.advice
        if not self.rules.catching:
            return []
        call = SideButton(
            "makao",
            say("Makao!"),
            say("Press before you play down to one card (K)"),
            pygame.K_k,
            self._toggle_call,
            enabled=bool(board.hand),
            lit=self._calling == board.view.seat,
            advised=advice is not None and advice.announced,
        )
        catch = SideButton(
            "stop makao",
            say("Stop makao!"),
            say("Catch a missed call, before your move (C)"),
            pygame.K_c,
            partial(self.choosing.submit, CATCH),
            enabled=self.choosing.accepting,
            advised=advice == CATCH,
        )
        on_one_card = any(len(hand) == 1 for seat, hand in enumerate(board.state.hands) if seat != board.near)
        return [call, catch] if on_one_card else [call]

    def _toggle_call(self) -> None:
        self._calling = None if self._calling == self.board.view.seat else self.board.view.seat

    def follow(self, advice: Move) -> None:
        self._submit(self.choosing.advised, advice)

    def play(self, sprites: Sequence[Sprite]) -> None:
        move, state = Move(PLAY, tuple(sprite.card for sprite in sprites)), self.board.state
        if len(sprites) > 1 or rank_of(move.cards[0]) != JOKER:
            self._call(sprites, move)
            return
        disguises = self.rules.playable.disguises(state)
        sample = self._with_any_call(move._replace(declared=disguises[0])) if disguises else move
        if not self.choosing.allows(sample, sprites):
            return
        if self.rules.ends_game(state, move.cards):
            self._submit(sprites, sample)
        else:
            asking = self._asking(sprites, move, partial(self._call, sprites))
            self.choosing.put(
                lambda stage: JokerPicker(stage, asking, disguises, self.board.wording.card_note)
            )

    def _with_any_call(self, move: Move) -> Move:
        return move._replace(choice=self._calls(move)[0])

    def _calls(self, move: Move) -> Sequence[int]:
        return self.rules.calls(self.board.state, rank_of(move.declared or move.cards[-1]))

    def _call(self, sprites: Sequence[Sprite], move: Move) -> None:
        move, state = self._with_any_call(move), self.board.state
        if not self.choosing.allows(move, sprites):
            return
        if move.choice == NO_CHOICE or self.rules.ends_game(state, move.cards):
            self._announce(sprites, move)
        else:
            asking = self._asking(sprites, move, partial(self._announce, sprites))
            left = without(state.hands[state.to_act], move.cards)
            self.choosing.put(lambda stage: CallPicker(stage, asking, self._calls(move), left))

    def _announce(self, sprites: Sequence[Sprite], move: Move) -> None:
        if len(self.board.hand) - len(sprites) != 1:
            self._submit(sprites, move)
        elif self.preferences.settings.macao_call == "automatic":
            self._submit(sprites, move._replace(announced=True))
        elif self.rules.catching:
            self._submit(sprites, move._replace(announced=self._calling == self.board.view.seat))
        else:
            asking = self._asking(sprites, move, partial(self._submit, sprites))
            self.choosing.put(lambda stage: MacaoButton(stage, asking))

    def _submit(self, sprites: Sequence[Sprite], move: Move) -> None:
        if move.cards:
            self._calling = None
        self.choosing.submit(move, sprites)

    def _asking(self, sprites: Sequence[Sprite], move: Move, then: Callable[[Move], None]) -> Asking:
        """Holds up the cards that a question is about."""
        self.choosing.select(sprites)
        return Asking(self.board.geometry, move, self.choosing.advice, then)
