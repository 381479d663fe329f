"""A game on the screen: it shows what the host tells it, and sends the host the moves made here."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import pygame

from cardtable.host.connection import Connection, Screen
from cardtable.host.update import Update
from cardtable.host.wording import headline, losers_title, progress, total
from cardtable.language import joined, message_of, say, say_count
from cardtable.model.cues import Cue
from cardtable.model.events import NOBODY
from cardtable.model.help import Help
from cardtable.model.move import IllegalMove, Move
from cardtable.model.scoresheet import Length
from cardtable.scenes.club.speech import Speech
from cardtable.scenes.coach.hint_panel import (
    contrasted,
    hint_reason,
    hint_room,
    hint_tiles,
    next_hinted,
    picked,
)
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.play.hot_seat import HotSeat
from cardtable.scenes.play.menu import Occasion, open_menu
from cardtable.scenes.play.pass_bar import PassBar
from cardtable.scenes.stage.dialog import Answer, Dialog
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.corners import beside_sort
from cardtable.scenes.table.hand_order import HandOrder
from cardtable.scenes.table.prompt import Prompt, Tone, action_row
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import Seat
from cardtable.ui.canvas import Point
from cardtable.ui.controls import Button
from cardtable.ui.inputs import ENTER_KEYS, Input, Key, Press, Release
from cardtable.ui.widgets import Action, Widget

if TYPE_CHECKING:
    from cardtable.ai.coach.advice import Advice

_TOOL_PLACES = (-2, -3)
_LAST_LOOK, _FORCED_PAUSE = 1.6, 0.35
_NOWHERE: Point = (-1, -1)


class PlayScene(TableScene):
    def __init__(self, stage: Stage, routes: Routes, screen: Screen, occasion: Occasion) -> None:
        opening = screen.connect(NOBODY).update()
        order = HandOrder(*screen.hand_orders(), screen.keep_hand_order)
        table = table_for(screen.rules, _seats(opening), stage.preferences, stage.audio, order)
        super().__init__(stage, routes, table)
        self.screen, self.occasion, self.hot_seat = screen, occasion, HotSeat(screen, table)
        self.speech = Speech(table, opening)
        table.board.browsing = screen.allows(Help.BROWSE)
        table.choosing.on_interrupt = lambda seat, move: self._play(screen.connect(seat), move)
        self._pressed_at = self._turn_ended_at = _NOWHERE
        self._forced_for = 0.0
        self._ended = self._results_seen = self._hint_awaited = False
        self._resumed_at_end = opening.result is not None
        self._last_look = 0 if self._resumed_at_end else _LAST_LOOK
        if not (opening.number or opening.result):
            table.deal()

    @property
    def public(self) -> Update:
        return self.hot_seat.public

    def update(self, seconds: float) -> bool:
        if spoke := self.speech.update(seconds, self.public, covered=bool(self.stage.toasts.messages)):
            self.refresh()
        return super().update(seconds) or spoke

    def build(self) -> Iterable[Widget]:
        controls = list(self._controls())
        return [*self.speech.bubble(self.canvas, controls), *controls]

    def _controls(self) -> Iterable[Widget]:
        called = self.hot_seat.called
        yield from super().build()
        if called is not None:
            yield from self._pass_bar(called).widgets(self.canvas, self.table.geometry)
        if self.hot_seat.can_hide:
            yield Button(
                beside_sort(self.table), "", self._hide, "eye-off", tip=say("Hide my cards"), name="hide"
            )
        yield self.corner_button(0, "menu", say("Menu (Esc)"), self.open_menu, name="menu")
        for place, (tool, enabled) in zip(_TOOL_PLACES, self._tools(), strict=False):
            yield self.corner_button(
                place, tool.icon, tool.label, tool.action, name=tool.name, enabled=enabled
            )

    def _tools(self) -> Iterator[tuple[Answer, bool]]:
        """Each with whether it can be used now. Extras that find no place are still in the menu."""
        screen, at_hand = self.screen, not self.table.geometry.television
        if at_hand and screen.allows(Help.HINT):
            yield Answer(say("Hint (H)"), self.hint, "hint", name="hint"), self.table.accepting
        if at_hand and screen.allows(Help.UNDO):
            yield Answer(say("Undo (Ctrl+Z)"), self.undo, "undo", name="undo"), screen.can_undo
        yield from ((extra, True) for extra in self.occasion.extras)

    def _pass_bar(self, called: int) -> PassBar:
        move = self.hot_seat.unseen_move
        return PassBar(
            self.public.seats[called].player,
            self.hot_seat.recap(called),
            self.hot_seat.show,
            move and Answer(move.label, self._move_unseen, move.icon, name="unseen move"),
            self.undo if self.screen.can_undo else None,
            self._turn_ended_at,
        )

    def prompt(self) -> Prompt:
        table, public = self.table, self.public
        if table.accepting and self.screen.hinting:
            return Prompt(say("Thinking…"), "", Tone.ADVISING, "hint")
        if table.busy and not self._ended:
            return Prompt("", table.log[-1]) if table.log else Prompt(self._opening_words())
        if public.to_act is None:
            return Prompt(headline(public, self._only_person), "", Tone.ASKING)
        name = public.names[table.near if table.accepting else public.to_act]
        if table.accepting:
            return Prompt(name if self.hot_seat.shared else say("Your turn"), table.prompt(), Tone.ASKING)
        if (
            table.geometry.television
            and public.playing
            and table.choosing.offers.arranging(table.board.state)
        ):
            awaited = [name, *(public.names[seat] for seat in public.choosing)]
            few = say("Waiting for {name}", name=joined(awaited, ", "))
            many = say_count(
                "Waiting for {count} more player", "Waiting for {count} more players", len(awaited)
            )
            return Prompt(say("Everybody, arrange your cards"), few if len(awaited) < 3 else many)
        if table.geometry.television and (request := table.wording.request(table.board.state)):
            return Prompt(name, request, Tone.ASKING)
        return Prompt(say("{name}’s turn", name=name))

    def _opening_words(self) -> str:
        score = self.public.score
        return progress(score, len(score.rounds) + 1) if _keeps_score(self.public) else say("Dealing…")

    @property
    def _only_person(self) -> int | None:
        return None if self.hot_seat.shared else next(iter(self.hot_seat.people), None)

    @property
    def _hint(self) -> Advice | None:
        return self.screen.hint if self.table.accepting else None

    def foot_room(self) -> float:
        return hint_room(self.canvas, self._hint) if self._hint else 0

    def prompt_widgets(self) -> Iterable[Widget]:
        table, hint = self.table, self._hint
        if not hint:
            return super().prompt_widgets()
        row, buttons = action_row(self.canvas, table.geometry, self.actions())
        tiles = [*hint_tiles(self.canvas, table, row, hint, self._pick_hint), *buttons]
        said = super().prompt_widgets() if table.choosing.refusal else tiles
        return [*said, *hint_reason(self.canvas, table, hint, self._show_me)]

    def actions(self) -> Sequence[Answer]:
        if self._ended:
            return [Answer(say("Results"), self._show_results, "trophy", name="results")]
        if not (self.public.playing or self.public.result or self.screen.skipping):
            return [Answer(say("Skip to the result"), self._skip, "last", name="skip")]
        return super().actions()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press | Release):
            self._pressed_at = event.at
        super().handle(event)

    def key(self, key: Key) -> None:
        if self.hot_seat.called is not None and key.code in (*ENTER_KEYS, pygame.K_SPACE):
            self.hot_seat.show()
        elif self.hot_seat.called is not None and key.code == pygame.K_p:
            self._move_unseen()
        elif key.code == pygame.K_n and self.occasion.new_deal and not self.public.result:
            self.occasion.new_deal()
        elif key.code == pygame.K_h:
            self.hint()
        elif key.code == pygame.K_w:
            self._show_me()
        elif key.code == pygame.K_z and key.control:
            self.undo()
        else:
            super().key(key)

    def back(self) -> None:
        self._show_results() if self._ended else self.open_menu()

    def open_menu(self) -> None:
        seat = self.hot_seat.viewer if self.hot_seat.called is None else self.hot_seat.called
        self._hide()
        open_menu(self.stage, self.routes, self.screen, self.occasion, seat)

    def look_away(self) -> None:
        if self.hot_seat.can_hide:
            while self.stage.scene is not self and self.stage.scene.veil is not None:
                self.stage.pop()  # A question about a move leaves the hand in sight.
            self._hide()

    def _hide(self) -> None:
        self._turn_ended_at = self._pressed_at
        self.hot_seat.hide()

    def leave(self) -> None:
        self.screen.leave()

    def proceed(self, seconds: float) -> bool:
        preferences = self.stage.preferences
        if self.hot_seat.turn_is_over:
            self.hot_seat.turn_down()
            return True
        if self._follow():
            return True
        if self.public.to_act is None:
            return self._wind_up(seconds / preferences.reading_pace)
        if (seat := self.hot_seat.chooser) is not None:
            return self._await_person(seat, seconds)
        self.screen.rest(seconds / preferences.pace)
        return False

    def _follow(self) -> bool:
        before = self.public
        if not self.hot_seat.follow(cut=self.screen.skipping):
            return False
        # The score waits for the last card to land.
        self.table.seats = _seats(self.public, scored=before)
        for old, new in zip(before.seats, self.public.seats, strict=True):
            if new.conceded and not old.conceded:
                self.table.log.append(say("{name} concedes.", name=new.player.name))
                self.stage.audio.play(Cue.FORFEIT)
        return True

    def _await_person(self, seat: int, seconds: float) -> bool:
        table, hint = self.table, self.screen.hint
        if self.hot_seat.viewer != seat:
            return self.hot_seat.call(seat, seconds)
        if self._is_made_for_you(self.hot_seat.connection.update()):
            return self._make_forced_move(seconds)
        if not table.accepting:
            table.ask(self._move)
        elif self._hint_awaited:
            self._hint_awaited = False
            self.hint()
        elif hint and table.advice is None:
            table.advise(table.rules.read(hint.move))
        else:
            return False
        return True

    def _is_made_for_you(self, update: Update) -> bool:
        """Never in company, where it would tell the others that there was no choice."""
        wanted = self.stage.preferences.settings.forced_moves and not self.hot_seat.shared
        return wanted and len(update.moves) == 1

    def _make_forced_move(self, seconds: float) -> bool:
        self._forced_for += seconds / self.stage.preferences.pace
        if due := self._forced_for >= _FORCED_PAUSE:
            self._forced_for = 0
            (move,) = self.hot_seat.connection.update().moves
            self._move(self.table.rules.read(move))
        return due

    def _move_unseen(self) -> None:
        seat, button = self.hot_seat.answering, self.hot_seat.unseen_move
        if seat is not None and button:
            self._play(self.screen.connect(seat), button.move)

    def _move(self, move: Move) -> None:
        self._play(self.hot_seat.connection, move)

    def _play(self, connection: Connection, move: Move) -> None:
        try:
            connection.play(self.public.number, self.table.rules.write(move))
        except IllegalMove as refusal:
            self.stage.toast(message_of(refusal))
        else:
            self._turn_ended_at = self._pressed_at
        self._follow()

    def _wind_up(self, seconds: float) -> bool:
        """Turns every card up and, after a moment to look at them, shows the results once."""
        if not self._ended:
            self._ended = True
            self.table.seats = _seats(self.public)
            self.table.log.append(say("The game is over: {result}.", result=headline(self.public)))
            if final := self.screen.final_view():
                self.table.reveal(final)
            elif self.hot_seat.shared:
                self.hot_seat.turn_down()
            return True
        self._last_look -= seconds
        if not self._results_seen and (self._last_look <= 0 or self.screen.skipping):
            self._show_results()
            self.stage.ignore_input_briefly()
        return False

    def _show_results(self) -> None:
        self.table.finish()
        self.occasion.show_ending(not (self._results_seen or self._resumed_at_end))
        self._results_seen = True

    def _skip(self) -> None:
        self.screen.skip()
        self.table.finish()

    def hint(self) -> None:
        """Asked again, it goes on to the next of the moves shown. Asked early, it waits for the turn."""
        table, hint = self.table, self.screen.hint
        if hint and table.choosing.enter_follows_advice:
            self._pick_hint(next_hinted(table, hint))
        elif not table.accepting:
            self._hint_awaited = not self.hot_seat.shared
        elif self.screen.allows(Help.HINT):
            self._after_warning(say("Take a hint?"), say("Show the hint"), self._ask_hint)

    def _ask_hint(self) -> None:
        self.screen.ask_hint()
        self.table.await_advice()

    def _pick_hint(self, move: Move) -> None:
        self.table.await_advice()
        self.table.advise(move)

    def _show_me(self) -> None:
        from cardtable.scenes.coach.show_me import ShowMeScene

        if (hint := self._hint) and (moves := contrasted(hint, choice := picked(self.table, hint))):
            players = [seat.player for seat in self.table.seats]
            self.stage.push(
                ShowMeScene(self.stage, self.routes, players, self.table.view, moves, choice.reason)
            )

    def undo(self) -> None:
        if self.screen.can_undo:
            self._after_warning(say("Undo your move?"), say("Undo"), self._undo)

    def _undo(self) -> None:
        self.screen.undo()
        while self._is_made_for_you(self.hot_seat.connection.update()) and self.screen.can_undo:
            self.screen.undo()
        self._follow()

    def _after_warning(self, question: str, label: str, take_help: Action) -> None:
        """Asks first where the help would cost something."""
        if cost := self.occasion.cost_of_help():
            answers = [Answer(say("Play on without"), name="cancel"), Answer(label, take_help, name="help")]
            self.stage.push(Dialog(self.stage, question, cost, answers))
        else:
            take_help()


def _keeps_score(update: Update) -> bool:
    return bool(update.score.rounds) or update.score.scoresheet.terms.length is not Length.ENDLESS


def _seats(update: Update, scored: Update | None = None) -> list[Seat]:
    scored = scored or update
    score = scored.score
    # People who share one screen can only take turns.
    choosing = update.choosing if any(seat.player.on_phone for seat in update.seats) else ()
    return [
        Seat(
            seat.player,
            seat.conceded,
            score=total(score, number) if _keeps_score(scored) else "",
            mark=losers_title(score) if number == score.titled else "",
            away=seat.away,
            choosing=number in choosing,
        )
        for number, seat in enumerate(update.seats)
    ]
