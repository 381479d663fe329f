"""A game on the screen: it shows what the host tells it, and sends the host the moves made here."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import FRect

from cardtable.ai.coach.advice import Advice
from cardtable.host.connection import Screen
from cardtable.host.update import Update
from cardtable.host.wording import headline, losers_title, progress
from cardtable.language import message_of, say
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
from cardtable.scenes.coach.show_me import ShowMeScene
from cardtable.scenes.games.catalogue import table_for
from cardtable.scenes.play.hot_seat import HotSeat
from cardtable.scenes.play.menu import Occasion, open_menu
from cardtable.scenes.play.pass_bar import pass_bar
from cardtable.scenes.stage.dialog import Answer, Dialog
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.hand_order import HandOrder
from cardtable.scenes.table.prompt import Prompt, Tone, action_row
from cardtable.scenes.table.scene import TableScene
from cardtable.scenes.table.seats import Seat
from cardtable.ui.inputs import ENTER_KEYS, Key
from cardtable.ui.widgets import Action, Widget

_LAST_LOOK = 1.6


class PlayScene(TableScene):
    def __init__(self, stage: Stage, routes: Routes, screen: Screen, occasion: Occasion) -> None:
        opening = screen.connect(NOBODY).update()
        order = HandOrder(*screen.hand_orders(), screen.keep_hand_order)
        table = table_for(screen.rules, _seats(opening), stage.preferences, stage.audio, order)
        super().__init__(stage, routes, table)
        self.screen, self.occasion, self.hot_seat = screen, occasion, HotSeat(screen, table)
        self.speech = Speech(table, opening)
        self._ended = self._results_seen = False
        self._resumed_at_end = opening.result is not None
        self._last_look = 0 if self._resumed_at_end else _LAST_LOOK
        if not (opening.number or opening.result):
            table.deal()

    @property
    def public(self) -> Update:
        return self.hot_seat.public

    def update(self, seconds: float) -> bool:
        if spoke := self.speech.update(seconds, self.public):
            self.refresh()
        return super().update(seconds) or spoke

    def build(self) -> Iterable[Widget]:
        controls = list(self._controls())
        return [*self.speech.bubble(self.canvas, controls), *controls]

    def _controls(self) -> Iterable[Widget]:
        screen, called = self.screen, self.hot_seat.called
        yield from super().build()
        if called is not None:
            player, recap = self.public.seats[called].player, self.hot_seat.recap(called)
            take_back = self.undo if screen.can_undo else None
            yield from pass_bar(
                self.canvas, self.table.geometry, player, recap, self.hot_seat.show, take_back
            )
        yield self.corner_button(0, "menu", say("Menu (Esc)"), self.open_menu, name="menu")
        for extra in self.occasion.extras:
            yield self.corner_button(-2, extra.icon, extra.label, extra.action, name=extra.name)
        if screen.allows(Help.HINT):
            accepting = self.table.accepting
            yield self.corner_button(-2, "hint", say("Hint (H)"), self.hint, name="hint", enabled=accepting)
        if screen.allows(Help.UNDO):
            possible = screen.can_undo
            yield self.corner_button(
                -3, "undo", say("Undo (Ctrl+Z)"), self.undo, name="undo", enabled=possible
            )

    def prompt(self) -> Prompt:
        table, public = self.table, self.public
        if table.accepting and self.screen.hinting:
            return Prompt(say("Thinking…"), "", Tone.ADVISING, "hint")
        if table.busy and not self._ended:
            return Prompt("", table.log[-1]) if table.log else Prompt(self._opening_words())
        if public.to_act is None:
            return Prompt(headline(public, self._only_person), "", Tone.ASKING)
        name = public.names[public.to_act]
        if table.accepting:
            return Prompt(name if self.hot_seat.shared else say("Your turn"), table.prompt(), Tone.ASKING)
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

    def table_area(self) -> FRect:
        area = self.canvas.rect
        return area.move_to(height=area.height - hint_room(self.canvas, self._hint)) if self._hint else area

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

    def key(self, key: Key) -> None:
        if self.hot_seat.called is not None and key.code in (*ENTER_KEYS, pygame.K_SPACE):
            self.hot_seat.show()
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
        open_menu(self.stage, self.routes, self.screen, self.occasion, seat)

    def leave(self) -> None:
        self.screen.leave()

    def proceed(self, seconds: float) -> bool:
        seconds /= self.stage.preferences.pace
        if self.hot_seat.turn_is_over:
            self.hot_seat.turn_down()
            return True
        if self._follow():
            return True
        seat = self.public.to_act
        if seat is None:
            return self._wind_up(seconds)
        if seat in self.hot_seat.people and seat in self.public.playing:
            return self._await_person(seat, seconds * self.stage.preferences.pace)
        self.screen.rest(seconds)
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
        if not table.accepting:
            table.ask(self._move)
        elif hint and table.advice is None:
            table.advise(table.rules.read(hint.move))
        else:
            return False
        return True

    def _move(self, move: Move) -> None:
        try:
            self.hot_seat.connection.play(self.public.number, self.table.rules.write(move))
        except IllegalMove as refusal:
            self.stage.toast(message_of(refusal))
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
        """Asked again, it goes on to the next of the moves shown."""
        table, hint = self.table, self.screen.hint
        if hint and table.choosing.enter_follows_advice:
            self._pick_hint(next_hinted(table, hint))
        elif table.accepting and self.screen.allows(Help.HINT):
            self._after_warning(say("Take a hint?"), say("Show the hint"), self._ask_hint)

    def _ask_hint(self) -> None:
        self.screen.ask_hint()
        self.table.await_advice()

    def _pick_hint(self, move: Move) -> None:
        self.table.await_advice()
        self.table.advise(move)

    def _show_me(self) -> None:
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
    return [
        Seat(
            seat.player,
            seat.conceded,
            score=str(score.totals[number]) if _keeps_score(scored) else "",
            mark=losers_title(score) if number == score.titled else "",
            away=seat.away,
        )
        for number, seat in enumerate(update.seats)
    ]
