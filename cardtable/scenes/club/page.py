"""The eight evenings, how far the player has come among them, and the way to one."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from cardtable.games.catalogue import GAMES
from cardtable.language import joined, say
from cardtable.model.club import EVENINGS, Evening, Finery, Win
from cardtable.model.regulars import REGULARS
from cardtable.modes.club import Club, programme
from cardtable.modes.ratings import computers_ratings
from cardtable.scenes.club.card import EveningCard
from cardtable.scenes.parts.figures import SHORT_TITLES
from cardtable.scenes.parts.finery import draw_finery, sample_place
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BRIGHT_BRASS,
    CONTROL,
    GAP,
    HEADING,
    IVORY,
    LEAD,
    MIST,
    PAD,
    SMALL,
    STORY,
    TIGHT,
    Colour,
    Style,
)
from cardtable.ui.widgets import Drawing, Label, Widget

_PLAY = "evening"
_ACROSS = 4
_SIDE, _PRIZE = 190, 54
_PAGE_EDGES = 146
"""The height that a page's title, margins and rules take."""


class ClubPage(Page):
    title = PageLink.CLUB.title
    widest = 1020.0

    def __init__(self, stage: Stage, routes: Routes, store: Store) -> None:
        super().__init__(stage)
        self._routes, self._store, self.career = routes, store, store.career
        saved = store.saved_games()
        self._under_way = {each: saved[each.slot] for each in EVENINGS.values() if each.slot in saved}
        self._choose(next(iter(self._under_way), self.career.next or [*EVENINGS.values()][-1]))
        self.layer.focus = _PLAY

    def build(self) -> Iterable[Widget]:
        """The foot is as high as any evening needs, so that choosing one moves nothing."""
        height = partial(self.canvas.text_height, width=self.inner_width - _SIDE - PAD)
        needs = (
            sum(height(words, style=style) + TIGHT for words, style, _ in self._lines(evening))
            for evening in EVENINGS.values()
        )
        self.footer_height = max(*needs, _PRIZE + 2 * (CONTROL + GAP))
        return super().build()

    def content(self, stack: Stack) -> Iterable[Widget]:
        evenings, room = list(EVENINGS.values()), self.canvas.rect.height - self.footer_height - _PAGE_EDGES
        height = max(room / 2 - GAP, EveningCard.least_height(self.canvas))
        for start in range(0, len(evenings), _ACROSS):
            for cell, each in zip(columns(stack.take(height), [1] * _ACROSS), evenings[start:], strict=False):
                choose, chosen = partial(self._pick, each), each == self.chosen
                yield EveningCard(
                    cell,
                    each.host.name,
                    choose,
                    name=each.id,
                    evening=each,
                    career=self.career,
                    chosen=chosen,
                )

    def footer(self, rect: FRect) -> Iterable[Widget]:
        evening, words = self.chosen, Stack(rect.move_to(width=rect.width - _SIDE - PAD))
        for text, style, colour in self._lines(evening):
            place = words.take(self.canvas.text_height(text, words.width, style), TIGHT)
            yield Label(place, text, style, colour, wrap=True)
        side = Stack(rect.move_to(width=_SIDE).move_to(right=rect.right))
        sample, caption = columns(side.take(_PRIZE), (1, 3.4))
        yield Drawing(sample_place(sample), partial(draw_finery, evening.prize))
        prize = evening.prize.title
        won = evening in self.career.won
        text = say("You won {prize}", prize=prize) if won else say("Win {prize}", prize=prize)
        caption.inflate_ip(0, self.canvas.text_height(text, caption.width, SMALL) - caption.height)
        if won and getattr(self._store.settings, evening.prize.setting) != evening.prize.id:
            use = partial(self._use, evening.prize)
            place = caption.move_to(height=CONTROL, centery=caption.centery)
            yield Button(place, say("Use the prize"), use, tip=text, name="prize")
        else:
            yield Label(caption, text, SMALL, BRIGHT_BRASS, wrap=True)
        begun = evening in self._under_way
        yield Button(
            side.take(CONTROL),
            say("Continue") if begun else say("Sit down"),
            partial(self._routes.play, Club(self._store, evening)),
            "pass" if begun else "play",
            True,
            LEAD,
            name=_PLAY,
            enabled=begun or self.career.is_open(evening),
        )
        learn = partial(self._routes.open_page, PageLink.LESSONS, evening.game)
        yield Button(side.take(CONTROL), say("Learn the game"), learn, "learn", name="learn")

    def _use(self, prize: Finery) -> None:
        self.stage.preferences.change(**{prize.setting: prize.id})
        self.stage.toast(say("It is on the table. The settings have all your felts and card backs."))
        self.layer.focus = _PLAY

    def _lines(self, evening: Evening) -> list[tuple[str, Style, Colour]]:
        host, rating = evening.host, computers_ratings(evening.game).get(evening.id)
        who = joined([host.name, host.job, say("rated {rating}", rating=rating) if rating else ""], " · ")
        rules = (
            say("{rules}: {about}", rules=preset.label, about=preset.about)
            for preset in {each.id: each for each in programme(evening)}.values()
        )
        return [
            (who, HEADING, BRIGHT_BRASS),
            (host.about, STORY, IVORY),
            (joined([_table(evening), self._standing(evening)]), SMALL, IVORY),
            (joined(rules, "\n"), SMALL, MIST),
        ]

    def _standing(self, evening: Evening) -> str:
        if (saved := self._under_way.get(evening)) and saved.game != evening.game:
            return say("First finish your match of {game}.", game=SHORT_TITLES[saved.game])
        if trophies := self.career.trophies(evening):
            return say("Trophies: {games}.", games=joined((SHORT_TITLES[game] for game in trophies), ", "))
        if self.career.win_at(evening) is Win.ASSISTED:
            return say("Win without help for the trophy.")
        return (
            say("Finish top to win.")
            if self.career.is_open(evening)
            else say("Win the earlier evenings first.")
        )

    def _choose(self, evening: Evening) -> None:
        self.chosen, self.cloth = evening, GAMES[evening.game].felt

    def _pick(self, evening: Evening) -> None:
        if evening == self.chosen and self.stage.using_keys and self.career.is_open(evening):
            self.layer.focus = _PLAY
        self._choose(evening)


def _table(evening: Evening) -> str:
    game, guests = SHORT_TITLES[evening.game], joined((REGULARS[each].name for each in evening.guests), ", ")
    if guests:
        return say("Three rounds of {game}. Also at the table: {guests}.", game=game, guests=guests)
    return say("Three rounds of {game}, one against one.", game=game)
