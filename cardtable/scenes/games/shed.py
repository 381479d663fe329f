"""The table of Shed and Please: three piles in the middle, and a row of three in front of each seat."""

from collections.abc import Sequence
from itertools import count

from pygame import FRect

from cardtable.games.shed.moves import CHANCE, UP
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import BURNED, ShedState
from cardtable.games.wording import Badge
from cardtable.language import say, say_count
from cardtable.model.card import Card, rank_of
from cardtable.model.events import Moved, Why
from cardtable.model.pile import PILE, STOCK, hand_name
from cardtable.scenes.table import spreads
from cardtable.scenes.table.choosing import Choosing
from cardtable.scenes.table.layout import PILE_COUNT, ROW, Browsable, Layout
from cardtable.scenes.table.rim import Proportions
from cardtable.scenes.table.spots import count_room, draw_spot
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.ui.canvas import Canvas

_PILE_SPACING = 1.8
"""From the pile to the stock, in card widths."""


class ShedLayout(Layout[ShedRules, ShedState]):
    proportions = Proportions(far_hand=0.42, far_row=0.55, pile=0.86, near_row=0.68, piles_width=5)
    discards = BURNED

    @property
    def deck_pose(self) -> Pose:
        pile = self.board.geometry.pile
        return pile.moved(-_PILE_SPACING * pile.width, 0)

    @property
    def _burned_pose(self) -> Pose:
        pile = self.board.geometry.pile
        return pile.moved(_PILE_SPACING * pile.width, 0)

    def settled(self) -> None:
        """Gives each card on the table the spot that it has had all game, also after an undo or a resume."""
        moves = [event for event in self.board.view.history if isinstance(event, Moved)]
        begun = next(
            (number for number, event in enumerate(moves) if event.why is not Why.ARRANGE), len(moves)
        )
        gone: dict[str, list[Moved]] = {}
        for event in moves[begun:]:
            gone.setdefault(event.source, []).append(event)
        for seat in range(len(self.board.seats)):
            up, down = f"{UP}{seat}", f"down{seat}"
            self._slot_upcards(
                self.board.piles[up], [card for event in gone.get(up, ()) for card in event.cards]
            )
            slots = list(range(len(gone.get(down, ())) + len(self.board.piles[down])))
            for event in gone.get(down, ()):
                del slots[event.index or 0]
            for sprite, slot in zip(self.board.piles[down], slots, strict=True):
                sprite.slot = slot

    @staticmethod
    def _slot_upcards(ups: Sequence[Sprite], gone: Sequence[Card]) -> None:
        free = dict(enumerate(sorted([*gone, *(sprite.card for sprite in ups)])))
        # A twin that already lies on one of its two spots keeps it.
        for sprite in sorted(ups, key=lambda each: each.slot is None or free.get(each.slot) != each.card):
            spots = [slot for slot, card in free.items() if card == sprite.card]
            sprite.slot = sprite.slot if sprite.slot in spots else spots[0]
            del free[sprite.slot]

    def place(self, kind: str, number: int | None, sprites: Sequence[Sprite]) -> list[Placement]:
        if kind == PILE:
            return self._place_pile([sprite.card for sprite in sprites])
        if number is None:
            return spreads.stack(self.deck_pose if kind == STOCK else self._burned_pose, len(sprites))
        free = (slot for slot in count() if all(sprite.slot != slot for sprite in sprites))
        for sprite in sprites:
            sprite.slot = next(free) if sprite.slot is None else sprite.slot
        face_up = kind == UP or self.board.all_up
        return [Placement(self._row_pose(number, kind, each.slot or 0), face_up) for each in sprites]

    def _row_pose(self, seat: int, kind: str, slot: int) -> Pose:
        """With all cards up, a downcard shows its index beside the upcard that lies on it."""
        row = self.board.geometry.seats[seat].row
        pose, side = row.moved((min(slot, 2) - 1) * row.width * 1.16, 0), 1 if kind == UP else -1
        if self.board.all_up:
            return pose._replace(height=row.height * 0.88).moved(side * row.width * 0.115, 0)
        return pose.moved(-side * row.height * 0.018, -side * row.height * 0.025)

    def _place_pile(self, cards: Sequence[Card]) -> list[Placement]:
        """A heap, with the card to beat and the run of equal ranks on top spread out to be read."""
        powers, pile = self.board.rules.powers, self.board.geometry.pile
        misfit = len(cards) > 1 and rank_of(cards[-1]) not in powers.fitting(list(cards[:-1]))
        ranks = [rank_of(card) for card in (cards[:-1] if misfit else cards)]
        start = max(0, len(ranks) - 1)
        while start and ranks[start] in powers.transparent:
            start -= 1
        while start and ranks[start - 1] == ranks[-1] and len(set(ranks[start:])) == 1:
            start -= 1
        spread = spreads.row(pile, len(cards) - start, pile.width * 2.4, 0.27)
        return spreads.heap(pile, cards[:start], showing=3) + [
            Placement(pose, face_up=True) for pose in spread
        ]

    def targets(self) -> dict[str, FRect]:
        geometry = self.board.geometry
        row = geometry.seats[geometry.near].row
        return {
            PILE_COUNT: count_room(geometry, geometry.pile).inflate(0, 8),
            PILE: geometry.pile.rect.inflate(geometry.pile.width, 8),
            STOCK: self.deck_pose.rect.inflate(8, 8),
            ROW: row.rect.inflate(row.width * 2.4, 8),
        }

    def browsable(self) -> list[Browsable]:
        targets, size = self.targets(), len(self.board.piles[PILE])
        caption = say_count("{count} card, the top one last", "{count} cards, the top one last", size)
        return [Browsable(say("The pile"), caption, PILE, targets[PILE].union(targets[PILE_COUNT]))]

    def holding(self, seat: int) -> Badge:
        piles = self.board.piles
        lying = len(piles[f"{UP}{seat}"]) + len(piles[f"down{seat}"])
        if lying and not piles[hand_name(seat)]:
            return Badge(say("{total} on table", total=lying), short=str(lying))
        return super().holding(seat)

    def draw_ground(self, canvas: Canvas, choosing: Choosing[ShedRules, ShedState]) -> None:
        inviting = choosing.inviting and not self.board.state.setting_up
        draw_spot(canvas, self.deck_pose, advised=choosing.advice == CHANCE)
        draw_spot(canvas, self.board.geometry.pile, "spade", inviting=inviting)
        draw_spot(canvas, self._burned_pose, "flame")

    def draw_labels(self, canvas: Canvas) -> None:
        stock, pile, burned = (len(self.board.piles[name]) for name in (STOCK, PILE, BURNED))
        self.draw_count(canvas, self.deck_pose, say("Stock {total}", total=stock))
        self.draw_count(
            canvas,
            self.board.geometry.pile,
            say("Pile {total}", total=pile),
            "eye" if pile else "",
        )
        self.draw_count(canvas, self._burned_pose, say("Burned {total}", total=burned))
