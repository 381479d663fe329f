"""The tables of Shed and Please."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from cardtable.games.shed.moves import FLIPS, PICKUP, UP
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import BURNED, ShedState
from cardtable.games.shed.wording import deadlock_warning
from cardtable.model.card import Card, counted, rank_of
from cardtable.model.events import Moved, Why
from cardtable.model.move import Move
from cardtable.model.pile import PILE, STOCK, hand_name, is_hand
from cardtable.scenes.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.table import spreads
from cardtable.scenes.table.geometry import Proportions
from cardtable.scenes.table.painter import draw_count, draw_spot
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.scenes.table.table import Table
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.pill import Pill
from cardtable.ui.theme import CORAL, WINE

_PILE_SPACING = 1.8
"""From the pile to the stock, in card widths."""


class ShedTable(Table[ShedRules, ShedState]):
    felt = (22, 108, 72)
    proportions = Proportions(far_hand=0.42, far_row=0.55, pile=0.86, near_row=0.68, spare=-0.04)
    discards = BURNED

    @property
    def deck_pose(self) -> Pose:
        return self.geometry.pile.moved(-_PILE_SPACING * self.geometry.pile.width, 0)

    @property
    def _burned_pose(self) -> Pose:
        return self.geometry.pile.moved(_PILE_SPACING * self.geometry.pile.width, 0)

    def _row_pose(self, seat: int, slot: int) -> Pose:
        row = self.geometry.seats[seat].row
        return row.moved((slot - 1) * row.width * 1.14, 0)

    def settled(self) -> None:
        """Gives each card on the table the spot that it has had all game, also after an undo or a resume."""
        left = [
            event
            for event in self.view.history
            if isinstance(event, Moved) and event.why in (Why.PLAY, Why.FLIP) and not is_hand(event.source)
        ]
        for seat in range(self.rules.seats):
            ups, downs = self.piles[f"{UP}{seat}"], self.piles[f"down{seat}"]
            played = [card for event in left if event.source == f"{UP}{seat}" for card in event.cards]
            order = sorted(played + [sprite.card for sprite in ups])
            for sprite in ups:
                sprite.slot = order.index(sprite.card)
            flips = [event.index or 0 for event in left if event.source == f"down{seat}"]
            slots = list(range(len(flips) + len(downs)))
            for index in flips:
                del slots[index]
            for sprite, slot in zip(downs, slots, strict=True):
                sprite.slot = slot

    def place(self, kind: str, number: int | None, sprites: Sequence[Sprite]) -> list[Placement]:
        if kind == PILE:
            return self._place_pile([sprite.card for sprite in sprites])
        if number is None:
            return spreads.stack(self.deck_pose if kind == STOCK else self._burned_pose, len(sprites))
        free = (slot for slot in count() if all(sprite.slot != slot for sprite in sprites))
        placements = []
        for sprite in sprites:
            sprite.slot = next(free) if sprite.slot is None else sprite.slot
            pose = self._row_pose(number, min(sprite.slot, 2))
            shift = pose.height * (-0.025 if kind == UP else 0.035)
            placements.append(Placement(pose.moved(shift * 0.6, shift), face_up=kind == UP))
        return placements

    def _place_pile(self, cards: Sequence[Card]) -> list[Placement]:
        """A heap, with the card to beat and the run of equal ranks on top spread out to be read."""
        misfit = len(cards) > 1 and rank_of(cards[-1]) not in self.rules.powers.fitting(list(cards[:-1]))
        ranks = [rank_of(card) for card in (cards[:-1] if misfit else cards)]
        start = max(0, len(ranks) - 1)
        while start and ranks[start] in self.rules.powers.transparent:
            start -= 1
        while start and ranks[start - 1] == ranks[-1] and len(set(ranks[start:])) == 1:
            start -= 1
        pile = self.geometry.pile
        spread = spreads.row(pile, len(cards) - start, pile.width * 2.4, 0.27)
        return spreads.heap(pile, cards[:start], showing=3) + [
            Placement(pose, face_up=True) for pose in spread
        ]

    def holding(self, seat: int) -> str:
        lying = len(self.piles[f"{UP}{seat}"]) + len(self.piles[f"down{seat}"])
        return f"{lying} on table" if lying and not self.piles[hand_name(seat)] else super().holding(seat)

    def draw_ground(self, canvas: Canvas) -> None:
        inviting = bool(self.selection or self.carried) and self.accepting and not self.state.setting_up
        draw_spot(canvas, self.deck_pose)
        draw_spot(canvas, self.geometry.pile, "spade", inviting=inviting)
        draw_spot(canvas, self._burned_pose, "flame")

    def draw_badges(self, canvas: Canvas) -> None:
        for name, pose in ((STOCK, self.deck_pose), (PILE, self.geometry.pile), (BURNED, self._burned_pose)):
            draw_count(canvas, pose, name.capitalize(), len(self.piles[name]))
        if warning := deadlock_warning(self.rules, self.state):
            # Over the stock, which has run out or is not being drawn from.
            Pill(warning, "warning", fill=WINE, border=CORAL).draw(
                canvas, self.deck_pose.rect.midright, "midright"
            )

    @property
    def _ups(self) -> list[Sprite]:
        return self.piles[f"up{self.near}"]

    @property
    def _downs(self) -> list[Sprite]:
        return self.piles[f"down{self.near}"]

    @property
    def _choosing(self) -> bool:
        return self.accepting and self.state.setting_up > 0

    @property
    def held(self) -> list[Sprite]:
        return self.hand or ((self._ups or self._downs) if self.accepting else [])

    @property
    def rows(self) -> list[list[Sprite]]:
        rows = (self.hand, self._ups) if self._choosing else (self.held,)
        return [
            row if row is self.hand else sorted(row, key=lambda each: each.slot or 0) for row in rows if row
        ]

    @property
    def main_action(self) -> Answer | None:
        if self._choosing:
            return Answer("Ready", self._ready, "check") if len(self._ups) == 3 else None
        return super().main_action

    @property
    def fallback_icon(self) -> str:
        return "pickup"

    def dims(self, sprite: Sprite) -> bool:
        return not self._choosing and super().dims(sprite) and sprite not in self._downs

    def tap(self, sprite: Sprite, *, may_play: bool = True) -> None:
        if not self._choosing:
            super().tap(sprite, may_play=may_play)
        elif self.selection and self.selection[0].pile != sprite.pile:
            self._swap(self.selection[0], sprite)
        elif not self._lay_or_lift(sprite):
            self.select([] if sprite in self.selection else [sprite])

    def double_tap(self, sprite: Sprite) -> None:
        if not self._choosing:
            super().double_tap(sprite)

    def enter(self, sprite: Sprite) -> None:
        if not self._choosing:
            super().enter(sprite)
        elif len(self._ups) == 3:
            self._ready()
        else:
            self.tap(sprite)

    def tap_table(self, point: Point) -> None:
        on_pile = self.geometry.pile.rect.inflate(self.geometry.pile.width, 8).collidepoint(point)
        row = self._row_pose(self.near, 0).rect.union(self._row_pose(self.near, 2).rect)
        if self._choosing:
            self.select([])
        elif on_pile and self.selection:
            self.play_selection()
        elif on_pile and not self.can_play:
            self.fall_back()
        elif self.deck_pose.rect.collidepoint(point) and self.state.stock:
            self.refuse("You draw back up to three cards after each play.")
        elif row.collidepoint(point) and (
            waiting := [each for each in self._ups + self._downs if each not in self.held]
        ):
            self.play(
                [min(waiting, key=lambda sprite: (sprite in self._downs, abs(sprite.pose.x - point[0])))]
            )
        else:
            self.select([])

    def drop(self, sprites: Sequence[Sprite], point: Point) -> None:
        if not self._choosing:
            super().drop(sprites, point)
            return
        sprite = sprites[0]
        others, zone = (
            self._ups,
            self.geometry.seats[self.near].row.rect.inflate(self.geometry.unit * 1.6, 20),
        )
        if sprite in self._ups:
            others, zone = self.hand, self.geometry.hand
        if zone.collidepoint(point) and not self._lay_or_lift(sprite):
            self._swap(sprite, min(others, key=lambda other: abs(other.pose.x - point[0])))

    def play(self, sprites: Sequence[Sprite]) -> None:
        if sprites[0] in self._downs:
            self.submit(FLIPS[self._downs.index(sprites[0])], sprites)
        else:
            super().play(sprites)

    def fall_back(self) -> None:
        if not self.allows(PICKUP):
            return
        take = Answer("Pick up", partial(self.submit, PICKUP), "pickup")
        if self.can_play:
            text = f"You have a card that fits. The pile holds {counted(len(self.state.pile))}."
            self.open(lambda stage: Dialog(stage, "Pick up anyway?", text, [take, CANCEL]))
        else:
            self.submit(PICKUP)

    def _lay_or_lift(self, sprite: Sprite) -> bool:
        """Moves a card between the hand and the upcards without a swap, where the rules leave room to."""
        laid = sprite in self._ups
        if self.rules.swap_upcards or (not laid and len(self._ups) == 3):
            return False
        self._stage_move(sprite, hand_name(self.near) if laid else f"up{self.near}")
        self.decision += 1
        self.select([])
        return True

    def _swap(self, first: Sprite, second: Sprite) -> None:
        for sprite, (pile, slot) in ((first, (second.pile, second.slot)), (second, (first.pile, first.slot))):
            self._stage_move(sprite, pile)
            sprite.slot = slot
        self.select([])

    def _stage_move(self, sprite: Sprite, pile: str) -> None:
        """Upcards are chosen on the screen alone. The rules hear of it as one move, on Ready."""
        self.animator.relocate(sprite, pile)
        sprite.launch(0)
        self.hovered = None

    def _ready(self) -> None:
        self.submit(Move(UP, tuple(sprite.card for sprite in self._ups)))


class PleaseTable(ShedTable):
    felt = (124, 34, 52)
