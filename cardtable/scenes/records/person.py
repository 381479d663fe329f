"""One person's record: their ratings, how they stand against each friend, and their card nights."""

from collections.abc import Iterable
from functools import partial

from cardtable.games.wording import ordinal
from cardtable.language import joined, say, say_count
from cardtable.language.dates import full_date
from cardtable.modes.ratings import ratings_of
from cardtable.scenes.parts.figures import SHORT_TITLES
from cardtable.scenes.parts.form import Form
from cardtable.scenes.records.charts import draw_bar
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.nights import head_to_head, nights_of
from cardtable.storage.statistics import Person
from cardtable.storage.store import Store
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.theme import BODY, BRIGHT_BRASS, LEAD, MIST, PAD, SMALL, WIDE
from cardtable.ui.widgets import Drawing, Label, Widget

_FIGURE = 150
_MOST_NIGHTS = 50


class PersonPage(Page):
    def __init__(self, stage: Stage, store: Store, person: Person) -> None:
        super().__init__(stage)
        self.title = person.name
        self._ratings = ratings_of(store.finished.statistics(), person.name)
        self._nights = nights_of(store, person.id)
        rivals = sorted(head_to_head(store, person.id).items(), key=lambda rival: -sum(rival[1]))
        self._rivals = [(store.people.name(who), score) for who, score in rivals]

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        if self._ratings:
            form.heading(say("Ratings"), "chart")
            for game, rating in self._ratings.items():
                _figure(form, SHORT_TITLES[game], "", str(rating))
        if self._rivals:
            form.heading(say("Head to head"), "person")
        for name, (ahead, level, behind) in self._rivals:
            bar, figure = columns(form.row(name, width=stack.width * 0.68, height=WIDE), (1, 1.3), PAD)
            score = say(
                "{ahead} ahead, {level} level, {behind} behind", ahead=ahead, level=level, behind=behind
            )
            form.add(
                Drawing(bar, partial(draw_bar, ahead, level, behind)),
                Label(figure, score, SMALL, MIST, "right"),
            )
        form.heading(say("Card nights"), "calendar")
        for night, own in self._nights[:_MOST_NIGHTS]:
            games = say_count("{count} game", "{count} games", len(night.games))
            company = joined((each.name for each in night.people), ", ")
            place = say("{place} of {number}", place=ordinal(own.place), number=len(night.people))
            _figure(form, full_date(night.began), joined([games, company], " · "), place)
        if earlier := len(self._nights[_MOST_NIGHTS:]):
            form.note(say_count("And {count} earlier night.", "And {count} earlier nights.", earlier))
        if not self._nights:
            form.note(say("None yet. Each one will be listed here, with a score against every friend."), BODY)
        return form.widgets


def _figure(form: Form, label: str, detail: str, figure: str) -> None:
    form.add(Label(form.row(label, detail, _FIGURE, WIDE), figure, LEAD, BRIGHT_BRASS, "right"))
