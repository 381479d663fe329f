"""What a tap, a drag or a key means, given what the game offers."""

from collections.abc import Sequence
from functools import partial

import pygame

from cardtable.games.turn import Choice, Form, Offer, Question, answers, blind
from cardtable.language import say, say_in
from cardtable.model.card import is_known, rank_of
from cardtable.model.move import Move
from cardtable.model.pile import PILE, hand_name, is_hand
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.table.arranging import Tray, changing_place
from cardtable.scenes.table.board import AnyBoard, holding
from cardtable.scenes.table.choosing import AnyChoosing
from cardtable.scenes.table.layout import PILE_COUNT, ROW, AnyLayout
from cardtable.scenes.table.question import Asking, question_scene
from cardtable.scenes.table.sprite import Sprite
from cardtable.ui.canvas import Point
from cardtable.ui.inputs import ARROWS, ENTER_KEYS, Key

_WHO = Question(Form.WORDS, say("Who pressed it?"))


class Gestures:
    def __init__(self, board: AnyBoard, layout: AnyLayout, choosing: AnyChoosing) -> None:
        self.board, self.layout, self.choosing, self.offers = board, layout, choosing, choosing.offers

    @property
    def held(self) -> list[Sprite]:
        """The cards that the player plays from just now."""
        return self.board.piles[self.choosing.turn.held] if self.choosing.accepting else self.board.hand

    @property
    def rows(self) -> list[list[Sprite]]:
        """The cards that can be touched, nearest row first."""
        rows = [self.held, tray.cards] if (tray := self._tray) else [self.held]
        return [
            row if is_hand(row[0].pile) else sorted(row, key=lambda each: each.slot or 0)
            for row in rows
            if row
        ]

    @property
    def _tray(self) -> Tray | None:
        arranging = self.choosing.accepting and self.choosing.turn.arranging
        return Tray(self.board, self.choosing, arranging) if arranging else None

    @property
    def main_action(self) -> Answer | None:
        """The button beside the prompt."""
        if tray := self._tray:
            return Answer(say("Ready"), tray.ready, "check", name="ready") if tray.complete else None
        selection = self.choosing.selection
        play = Answer(say_in("cards", "Play"), partial(self.play, selection), "play", name="play")
        return play if selection and not self._places(selection) else None

    def prompt(self) -> str:
        places = self._places(self.choosing.selection)
        return next(iter(places)).question.text if places else self.board.wording.prompt(self.choosing.state)

    def dimmed(self) -> list[Sprite]:
        """The held cards that cannot be played, and one's own cards that lie face down."""
        choosing = self.choosing
        dimmed = [each for each in self.board.sprites() if each.secret_of is not None and is_known(each.card)]
        if not choosing.accepting or self._tray:
            return dimmed
        chosen, openers = choosing.selection, choosing.turn.openers
        joining = [*chosen, *self._fellows(chosen, self.held)] if chosen else []
        return dimmed + [
            each for each in self.held if self._card(each) not in openers and each not in joining
        ]

    def advised(self, move: Move) -> list[Sprite]:
        """The cards to point out for a move of the seat that is choosing."""
        piles, state = self.board.piles, self.choosing.state
        seat, arranging = max(state.to_act, 0), self.offers.arranging(state)
        if arranging and move.verb == arranging.verb:
            return changing_place(piles[hand_name(seat)], piles[arranging.pile], move.cards)
        held, cards = piles[self.offers.held(state, seat)], move.cards or self.offers.selects(move)
        if all(map(is_known, cards)):
            return holding(held[::-1], cards)
        return [each for index, each in enumerate(held) if blind(index) in cards]

    def follow(self, advice: Move) -> None:
        self.choosing.submit(advice, self.choosing.advised)

    def tap(self, sprite: Sprite, *, may_play: bool = True) -> None:
        choosing, held = self.choosing, self.held
        selection = choosing.selection
        if tray := self._tray:
            tray.tap(sprite)
        elif sprite in selection:
            choosing.select([other for other in selection if other is not sprite])
        elif places := self._places([sprite]):
            choosing.select([sprite])
            choosing.place = None if may_play else len(places) // 2
        elif selection and sprite in self._fellows(selection, held):
            choosing.select(_in_playing_order([*selection, sprite]))
            if may_play and not self._fellows(choosing.selection, held):
                self.play(choosing.selection)
        elif self._card(sprite) not in choosing.turn.openers or (
            may_play and not selection and not self._fellows([sprite], held)
        ):
            self.play([sprite])
        else:
            choosing.select([sprite])

    def double_tap(self, sprite: Sprite) -> None:
        if self._tray:
            return
        alike = [each for each in self.held if rank_of(each.card) == rank_of(sprite.card)]
        chosen = [sprite]
        while fellows := self._fellows(chosen, alike):
            chosen.append(fellows[0])
        self.play(chosen)

    def enter(self, sprite: Sprite) -> None:
        """Enter was pressed with the keyboard's cursor on this card."""
        tray = self._tray
        if tray and tray.complete:
            tray.ready()
        elif tray or self._places([sprite]):
            self.tap(sprite, may_play=False)
        else:
            self.play(self.choosing.selection or [sprite])

    def would_play(self, key: Key, sprite: Sprite) -> bool:
        if self._tray or self.choosing.selection:
            return False
        places = self._places([sprite])
        return 0 <= key.code - pygame.K_1 < len(places) if places else key.code in ENTER_KEYS

    def key(self, key: Key, sprite: Sprite) -> bool:
        """Where a card has a choice of places, the cursor moves along those. True if the key was used."""
        choosing, (across, down) = self.choosing, ARROWS.get(key.code, (0, 0))
        sprites = choosing.selection or [sprite]
        if not (places := list(self._places(sprites).values())):
            return False
        place = len(places) // 2 if choosing.place is None else choosing.place
        if 0 <= key.code - pygame.K_1 < len(places):
            self._pursue(places[key.code - pygame.K_1], 1, sprites)
        elif down:
            choosing.select([sprite] if down < 0 else [])
            choosing.place = place
        elif choosing.selection and across:
            choosing.place = (place + across) % len(places)
        elif choosing.selection and key.activates:
            self._pursue(places[place], 1, sprites)
        else:
            return False
        return True

    def tap_table(self, target: str | None, point: Point) -> bool:
        """A tap on one of the layout's targets, or on the felt. False if it meant nothing."""
        choosing = self.choosing
        selection, meaning = choosing.selection, choosing.turn.taps.get(target or "")
        if self._tray or target is None:
            choosing.select([])
        elif self._places(selection):
            choosing.select([])
            self.drop(selection, point)
        elif selection and target in (PILE, PILE_COUNT):
            self.play(selection)
        elif isinstance(meaning, Move):
            self.press(meaning)
        elif meaning:
            choosing.refuse(meaning)
        elif target == ROW and (waiting := self._waiting()):
            self.play([min(waiting, key=lambda each: abs(each.pose.x - point[0]))])
        else:
            choosing.select([])
            return False
        return True

    def drop(self, sprites: Sequence[Sprite], point: Point) -> None:
        """Cards were let go outside the hand. Unless they are played, they glide back."""
        if tray := self._tray:
            tray.drop(sprites[0], point)
        elif places := self._places(sprites):
            target = self.layout.target_at(point)
            if offers := next((offers for place, offers in places.items() if place.pile == target), None):
                self._pursue(offers, 1, sprites)
        elif self.board.geometry.middle.collidepoint(point):
            self.play(sprites)

    def play(self, sprites: Sequence[Sprite]) -> None:
        choosing, cards = self.choosing, list(map(self._card, sprites))
        turn = choosing.turn
        offers = turn.laying(cards) if sprites[0] in self.held else []
        if not turn.plays:
            # With nothing to play, a tap on a card answers a button's question about it.
            offers = [each._replace(steps=()) for each in turn.offers if each.move.cards == tuple(cards)]
        if self._places(sprites):
            choosing.select(sprites)
        elif not offers:
            choosing.submit(self.offers.attempt(choosing.state, cards), sprites)
        elif choosing.allows(offers[0].move, sprites):
            self._pursue(offers, 0, sprites)

    def press(self, move: Move) -> None:
        """The button for this move, or what stands for it."""
        choosing = self.choosing
        offers = choosing.turn.behind(move)
        if not choosing.accepting:
            if offers and choosing.interrupters and choosing.allows(move):
                self._interrupt(move, choosing.interrupters)
        elif offers:
            self._pursue(offers, 0, ())
        else:
            choosing.submit(move)

    def _interrupt(self, move: Move, seats: Sequence[int]) -> None:
        """Several people may share the screen, and the log will name the one who pressed."""
        choosing = self.choosing
        people = {Choice(_WHO, f"by {seat}", self.board.names[seat]): seat for seat in seats}

        def go_on(choice: Choice | None) -> None:
            if choice and choosing.on_interrupt:
                choosing.on_interrupt(people[choice], move)

        if len(people) == 1:
            go_on(*people)
        else:
            choosing.put(partial(question_scene, asking=Asking(self.board.geometry, list(people), go_on)))

    def _pursue(self, offers: Sequence[Offer], depth: int, sprites: Sequence[Sprite]) -> None:
        """Asks the questions that lie between these offers and one move, then makes it."""
        choosing, groups, first = self.choosing, answers(offers, depth), offers[0]
        if not groups:
            choosing.submit((choosing.calling and first.called) or first.move, sprites)
            return

        def go_on(choice: Choice | None) -> None:
            if choice:
                self._pursue(groups[choice], depth + 1, sprites)
            elif first.late:
                choosing.submit(first.late, sprites)

        if sprites:
            choosing.select(sprites)
        steps = self.offers.steps(choosing.state, choosing.advice) if choosing.advice else []
        wanted = {(step.question, step.id) for step in steps}
        advised = next((choice for choice in groups if (choice.question, choice.id) in wanted), None)
        penalty = self.offers.call.penalty if self.offers.call else 0
        asking = Asking(self.board.geometry, list(groups), go_on, advised, penalty)
        choosing.put(partial(question_scene, asking=asking))

    def _card(self, sprite: Sprite) -> int:
        """A card as the offers name it."""
        pile = self.board.piles[sprite.pile]
        return blind(pile.index(sprite)) if self.offers.is_blind(sprite.pile) else sprite.card

    def _fellows(self, chosen: Sequence[Sprite], held: Sequence[Sprite]) -> list[Sprite]:
        wanted = self.choosing.turn.fellows(list(map(self._card, chosen)))
        return [each for each in held if each not in chosen and wanted[each.card]]

    def _places(self, sprites: Sequence[Sprite]) -> dict[Choice, list[Offer]]:
        """The piles that these cards can go to, if they have a choice."""
        offers = self.choosing.turn.laying(list(map(self._card, sprites))) if sprites else []
        return {each: left for each, left in answers(offers, 0).items() if each.question.form is Form.PLACE}

    def _waiting(self) -> list[Sprite]:
        """The uppermost of the player's cards on the table whose time has not come."""
        piles = (self.board.piles[f"{kind}{self.board.near}"] for kind in self.offers.sources)
        return next((pile for pile in piles if pile and pile is not self.held), [])


def _in_playing_order(sprites: list[Sprite]) -> list[Sprite]:
    """A set stays as it was tapped. A run leads away from its first card."""
    return sorted(sprites, key=lambda sprite: abs(rank_of(sprite.card) - rank_of(sprites[0].card)))
