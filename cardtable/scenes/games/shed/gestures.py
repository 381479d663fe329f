"""What gestures mean in Shed and Please."""

from collections.abc import Sequence
from functools import cached_property, partial

import pygame

from cardtable.games.shed.moves import CHANCE, FLIPS, PASS, PICKUP, UP
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.language import say, say_count
from cardtable.model.move import Move
from cardtable.model.pile import PILE, STOCK, hand_name
from cardtable.scenes.games.shed.layout import PILE_COUNT, ROW
from cardtable.scenes.games.shed.upcards import SettingUp, UpcardPicker, changing_place
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.table.gestures import Gestures, SideButton
from cardtable.scenes.table.question import Asking
from cardtable.scenes.table.sprite import Sprite
from cardtable.ui.canvas import Point


class ShedGestures(Gestures[ShedRules, ShedState]):
    @cached_property
    def _set_up(self) -> SettingUp:
        return SettingUp(self.board, self.choosing)

    @property
    def _setting_up(self) -> bool:
        return self.choosing.accepting and self.board.state.setting_up > 0

    @property
    def _downs(self) -> list[Sprite]:
        return self.board.piles[f"down{self.board.near}"]

    @property
    def held(self) -> list[Sprite]:
        return self.board.hand or ((self._set_up.ups or self._downs) if self.choosing.accepting else [])

    @property
    def rows(self) -> list[list[Sprite]]:
        hand = self.board.hand
        rows = (hand, self._set_up.ups) if self._setting_up else (self.held,)
        return [row if row is hand else sorted(row, key=lambda each: each.slot or 0) for row in rows if row]

    @property
    def main_action(self) -> Answer | None:
        if not self._setting_up:
            return super().main_action
        return (
            Answer(say("Ready"), self._set_up.ready, "check", name="ready") if self._set_up.complete else None
        )

    @property
    def fallback_icon(self) -> str:
        return "pass" if self.choosing.fallback == PASS else "pickup"

    def side_buttons(self) -> list[SideButton]:
        chance = SideButton(
            "chance",
            say("Chance"),
            say("Play the top of the stock, unseen (C)"),
            pygame.K_c,
            partial(self.choosing.submit, CHANCE),
            enabled=self.choosing.accepting and self.rules.may_chance(self.board.state),
            advised=self.choosing.advice == CHANCE,
        )
        return [chance] if self.rules.chance else []

    def dimmed(self) -> list[Sprite]:
        return [] if self._setting_up or self.held is self._downs else super().dimmed()

    def advised(self, move: Move) -> list[Sprite]:
        piles, seat = self.board.piles, self.board.view.to_act or 0
        if move.verb == UP:
            return changing_place(piles[hand_name(seat)], piles[f"{UP}{seat}"], move.cards)
        return piles[f"down{seat}"][move.choice : move.choice + 1] if move in FLIPS else super().advised(move)

    def tap(self, sprite: Sprite, *, may_play: bool = True) -> None:
        if self._setting_up:
            self._set_up.tap(sprite)
        elif not self.choosing.plays and (pickup := PICKUP._replace(cards=(sprite.card,))) in self._pickups:
            self.choosing.submit(pickup, [sprite])
        else:
            super().tap(sprite, may_play=may_play)

    def double_tap(self, sprite: Sprite) -> None:
        if not self._setting_up:
            super().double_tap(sprite)

    def enter(self, sprite: Sprite) -> None:
        if self._setting_up and self._set_up.complete:
            self._set_up.ready()
        elif self._setting_up or not self.choosing.plays:
            self.tap(sprite)
        else:
            super().enter(sprite)

    def tap_table(self, target: str | None, point: Point) -> bool:
        choosing, state = self.choosing, self.board.state
        waiting = [each for each in self._set_up.ups + self._downs if each not in self.held]
        if self._setting_up or target is None:
            choosing.select([])
        elif target in (PILE, PILE_COUNT) and choosing.selection:
            self.play_selection()
        elif target == PILE and not choosing.plays:
            self.fall_back()
        elif target == STOCK and self.rules.chance:
            choosing.submit(CHANCE)
        elif target == STOCK and state.stock:
            choosing.refuse(say("You draw back up to three cards after each play."))
        elif target == ROW and waiting:
            self.play([min(waiting, key=lambda each: (each in self._downs, abs(each.pose.x - point[0])))])
        else:
            choosing.select([])
            return False
        return True

    def drop(self, sprites: Sequence[Sprite], point: Point) -> None:
        if self._setting_up:
            self._set_up.drop(sprites[0], point)
        else:
            super().drop(sprites, point)

    def play(self, sprites: Sequence[Sprite]) -> None:
        if sprites[0] in self._downs:
            self.choosing.submit(FLIPS[self._downs.index(sprites[0])], sprites)
        else:
            super().play(sprites)

    @property
    def _pickups(self) -> list[Move]:
        return self.rules.pickups(self.board.state)

    def fall_back(self) -> None:
        choosing = self.choosing
        move, pickups = choosing.fallback or PICKUP, self._pickups
        if not choosing.allows(move):
            return
        if len(pickups) > 1:
            asking = Asking(self.board.geometry, move, choosing.advice, choosing.submit)
            choosing.put(lambda stage: UpcardPicker(stage, asking, pickups))
        elif choosing.plays and move != PASS:
            take = Answer(say("Pick up"), partial(choosing.submit, move), "pickup", name="pick up")
            text = say_count(
                "You have a card that fits. The pile holds {count} card.",
                "You have a card that fits. The pile holds {count} cards.",
                len(self.board.state.pile),
            )
            choosing.put(lambda stage: Dialog(stage, say("Pick up anyway?"), text, [take, CANCEL]))
        else:
            choosing.submit(move)
