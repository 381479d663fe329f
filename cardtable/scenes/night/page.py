"""The party's own screen: the code, everybody who is here or the evening's score, and the next game."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from cardtable.host.wording import headline, progress, total, verdict
from cardtable.language import joined, say, say_count, say_in
from cardtable.model.events import NOBODY
from cardtable.model.scoresheet import Length
from cardtable.modes.night import voting, wording
from cardtable.modes.night.night import Night
from cardtable.phones.door import Door
from cardtable.phones.guests import Guests
from cardtable.scenes.night.invitation import invitation
from cardtable.scenes.night.next_game import game_tiles
from cardtable.scenes.night.overlay import Reactions
from cardtable.scenes.night.parts import serif, sheet
from cardtable.scenes.night.people import Grip, people
from cardtable.scenes.night.scores import scores
from cardtable.scenes.parts.ornament import flourish
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import BODY, BRIGHT_BRASS, CONTROL, CORAL, GAP, LEAD, MIST, PAD, SMALL, TIGHT, TITLE
from cardtable.ui.widgets import Action, Drawing, Label, Widget

_SECONDS_TO_ADVICE = 25.0
_BUTTONS = CONTROL + 6
_DEAL = "deal"


class NightPage(Scene):
    def __init__(self, stage: Stage, guests: Guests, door: Door, open_rules: Action) -> None:
        super().__init__(stage)
        self.night: Night = guests.night
        self._guests, self._door, self._open_rules = guests, door, open_rules
        self._grip, self._reactions = Grip(), Reactions(guests)
        self._seen: object = None
        self._waited = 0.0
        self._shows_score = True
        self.layer.focus = _DEAL

    @property
    def _may_score(self) -> bool:
        """Whoever asks to come back is answered among the seats."""
        night = self.night
        return bool(night.party.games) and not (night.playing or night.guests.knocks)

    @property
    def _scoring(self) -> bool:
        return self._shows_score and self._may_score

    def update(self, seconds: float) -> bool:
        self._waited = self._waited + seconds if self._door.url and not self._guests.server.visited else 0
        now = self.night.changes, self._waited > _SECONDS_TO_ADVICE
        if changed := self._reactions.update(seconds) | (now != self._seen):
            self._seen = now
            self.refresh()
        return changed

    def back(self) -> None:
        if self.night.playing:
            self.stage.pop()
            return
        if not self.night.party.has_begun:
            self.stage.home()
            return
        answers = [
            Answer(say("Keep it for later"), self.stage.home, "home", name="lobby"),
            Answer(
                say("End the night"),
                self.night.show_podium if self.night.party.games else self._end,
                "trophy",
                name="end",
            ),
            CANCEL,
        ]
        text = say("A night that is kept goes on from the lobby, with the same phones and the same score.")
        self.stage.push(Dialog(self.stage, say("Leave the card night?"), text, answers))

    def build(self) -> Iterable[Widget]:
        night, screen = self.night, self.canvas.rect
        top = MARGIN + CONTROL + GAP
        area = FRect(
            MARGIN + TIGHT, top, screen.width - 2 * (MARGIN + TIGHT), screen.bottom - top - MARGIN - TIGHT
        )
        left, right = columns(area, (27, 73), GAP + TIGHT)
        tiles = 0 if night.playing else min(124, area.height * 0.19) + GAP + TIGHT
        lower = right.move_to(height=tiles + _BUTTONS + 2 * PAD).move_to(bottom=right.bottom)
        upper = right.move_to(height=lower.top - right.top - GAP - TIGHT)
        yield from map(sheet, (left, upper, lower))
        yield from self._title(FRect(0, MARGIN, screen.width, CONTROL))
        yield from self._party(upper.inflate(-2 * PAD, -PAD - GAP))
        inner = lower.inflate(-2 * PAD, -2 * PAD)
        if tiles:
            yield from game_tiles(night, inner.move_to(height=tiles - GAP - TIGHT))
        yield from self._buttons(inner.move_to(height=_BUTTONS).move_to(bottom=inner.bottom))
        overdue = self._waited > _SECONDS_TO_ADVICE
        yield from invitation(
            self.stage, self._door, night.party.code, left.inflate(-2 * PAD, -2 * PAD), overdue=overdue
        )
        yield self.corner_button(0, "back", say("Back (Esc)"), self.back, name="back")
        if night.host and not night.playing and len(self.stage.scenes) > 2:
            yield self.corner_button(1, "eye", say("See the table"), self.stage.pop, name="table")
        yield from self._reactions.widgets(self.canvas, {})

    def _title(self, rect: FRect) -> Iterable[Widget]:
        yield Label(rect, wording.TITLE, TITLE, align="center")
        words = rect.move_to(width=self.canvas.text_width(wording.TITLE, TITLE) + 2 * PAD).move_to(
            center=rect.center
        )
        yield Drawing(words, lambda canvas, place: flourish(canvas, place, 90))

    def _party(self, rect: FRect) -> Iterable[Widget]:
        night, stack = self.night, Stack(rect)
        size = min(30, rect.width / 24)
        head, (heading, detail) = stack.take(size * 1.35, 0), self._headings()
        if self._may_score:
            views = ((True, say("Score")), (False, say("Seats")))
            place = FRect(0, 0, 190, CONTROL - TIGHT).move_to(midright=head.midright)
            yield Choice(place, views, self._shows_score, partial(setattr, self, "_shows_score"), name="view")
            head.width -= place.width + GAP
        yield Label(head, heading, serif(size), BRIGHT_BRASS)
        yield Label(stack.take(24), detail, BODY, MIST)
        warning = self._warning()
        height = self.canvas.text_height(warning, rect.width, SMALL) if warning else 0
        body = stack.take(stack.room - height, 0)
        if self._scoring:
            yield from scores(night, night.party.standings, body)
        else:
            yield from people(self.stage, night, body, self._grip)
        yield Label(stack.take(height), warning, SMALL, CORAL, "center", wrap=True)

    def _headings(self) -> tuple[str, str]:
        night, party = self.night, self.night.party
        if party.ballot:
            return voting.question(party), say("Vote on your phones. It closes when everybody has voted.")
        if not self._scoring:
            drag = say("Drag to change the order of the seats. Press somebody for more.")
            return wording.waiting(night) or say("Who is here"), drag if party.present else say(
                "Scan the code with a phone, or add a player."
            )
        after = say_count(
            "The evening after {count} game", "The evening after {count} games", len(party.games)
        )
        if night.host is None:
            return after, wording.waiting(night) or wording.ready_line(night)
        update = night.host.update(NOBODY)
        score, match = update.score, ""
        last = joined([night.host.game.title, headline(update)], ": ")
        if score.over:
            return verdict(score, update.names), wording.waiting(night) or last
        if score.scoresheet.terms.length is not Length.ENDLESS:
            totals = (joined([name, total(score, seat)]) for seat, name in enumerate(update.names))
            match = joined([progress(score, len(score.rounds)), joined(totals, ", ")], ": ")
        return last, wording.waiting(night) or match or after

    def _warning(self) -> str:
        present = [member.player for member in self.night.party.present if member.playing]
        mixed = any(each.at_screen for each in present) and any(each.on_phone for each in present)
        fixed = wording.notice(self.night)
        return joined([wording.SEEN_BY_THE_ROOM if mixed and not self._scoring else "", fixed])

    def _buttons(self, rect: FRect) -> Iterable[Widget]:
        *others, main = self._ways()
        widths = [Button.width_for(self.canvas, way.label, way.icon) for way in others]
        *cells, last = columns(
            rect, [*widths, Button.width_for(self.canvas, main.label, main.icon, LEAD) + 3 * PAD]
        )
        for cell, way in zip(cells, others, strict=True):
            yield way.button(cell, primary=False)
        enabled = main.name != _DEAL or self.night.can_deal
        yield Button(last, main.label, main.action, main.icon, True, LEAD, name=main.name, enabled=enabled)

    def _ways(self) -> list[Answer]:
        night, party = self.night, self.night.party
        if night.playing:
            stop = Answer(say("Stop this game"), night.put_aside, "flag", name="stop")
            text = say("It counts for nothing, and you choose the next one.")
            return [
                self._after_asking(stop, say("Stop this game?"), text),
                Answer(say("Back to the game"), self.back, "play", name="resume"),
            ]
        if party.ballot:
            cancel = Answer(CANCEL.label, partial(night.plan, party.plan), "close", name="cancel")
            return [cancel, Answer(say("Close the vote"), night.close_ballot, "check", name="close vote")]
        ways = [
            Answer(
                wording.rules_name(night)
                if party.games
                else say("Rules: {rules}", rules=wording.rules_name(night)),
                self._open_rules,
                "rules",
                name="rules",
            )
        ]
        if any(member.token for member in party.members):
            ways.append(
                Answer(say_in("let the phones", "Vote"), self._ask_what_to_vote_on, "phone", name="vote")
            )
        if party.games:
            ways.append(Answer(say("End the night"), night.show_podium, "trophy", name="end"))
        label = wording.next_deal(night) if party.games else say_in("deal the cards", "Deal")
        return [
            *ways,
            Answer(say("Deal without them") if party.expected else label, night.deal, "play", name=_DEAL),
        ]

    def _after_asking(self, answer: Answer, question: str, text: str) -> Answer:
        ask: Callable[[], Scene] = partial(Dialog, self.stage, question, text, [answer, CANCEL])
        return Answer(answer.label, lambda: self.stage.push(ask()), answer.icon, name=answer.name)

    def _ask_what_to_vote_on(self) -> None:
        night, game = self.night, self.night.game
        answers = [Answer(say("The next game"), night.open_ballot, "cards", name="game")]
        if len(game.presets) > 1:
            rules = say("The rules of {game}", game=game.title)
            answers.append(Answer(rules, partial(night.open_ballot, game.id), "rules", name="rules"))
        self.stage.push(
            Dialog(self.stage, say("Let the phones vote on"), "", [*answers, CANCEL], stacked=True)
        )

    def _end(self) -> None:
        self.night.end()
        self.stage.home()
