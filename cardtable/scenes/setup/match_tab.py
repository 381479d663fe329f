"""How long the match is, who leads each round, the loser's title and the deal number."""

from functools import partial

from cardtable.host.wording import USUAL_TITLE
from cardtable.language import say, say_count
from cardtable.model.player import PHONE
from cardtable.model.result import Scoring
from cardtable.model.round import LONGEST_DEAL
from cardtable.model.scoresheet import LONGEST_TARGET, LONGEST_TITLE, Lead, Length
from cardtable.scenes.parts.form import Form
from cardtable.scenes.setup.tabs import Tab
from cardtable.ui.text_field import TextField
from cardtable.ui.theme import IVORY, STRONG
from cardtable.ui.widgets import Label

DEAL_NUMBER = "deal number"

_FIELD_WIDTH = 260
_LENGTHS = (
    (Length.ENDLESS, say("Endless")),
    (Length.ROUNDS, say("Rounds")),
    (Length.FIRST_TO, say("First to")),
)
_LEADS = ((Lead.ROTATES, say("In turn")), (Lead.LOSER, say("The loser")), (Lead.WINNER, say("The winner")))
_HELP = {
    "hints": say("Hints"),
    "take_backs": say("Taking moves back"),
    "browsing": say("Looking through the pile"),
}
_TIMERS = (0, 15, 30, 60)
_SCORINGS = {
    Scoring.LOSSES: say("Each loss costs a point. Between two, the wins are counted."),
    Scoring.PLACES: say("You score a point for each player who finishes behind you."),
    Scoring.WINS: say("Each win scores a point."),
}


class MatchTab(Tab):
    id, title, icon = "match", say("Match"), "trophy"

    def summary(self) -> str:
        terms, scoring = self.draft.terms, self.draft.game.scoring
        if terms.length is Length.ENDLESS:
            return say("Endless")
        if terms.length is Length.ROUNDS:
            return say_count("{count} round", "{count} rounds", terms.target)
        if scoring is Scoring.LOSSES:
            return say_count("Until {count} loss", "Until {count} losses", terms.target)
        return say_count("First to {count} point", "First to {count} points", terms.target)

    def fill(self, form: Form) -> None:
        draft, terms = self.draft, self.draft.terms
        form.choice(
            say("Length"),
            _SCORINGS[draft.game.scoring],
            _LENGTHS,
            terms.length,
            partial(self._set, "length"),
            name="length",
        )
        if terms.length is not Length.ENDLESS:
            self._target(form)
        form.line()
        self._lead(form)
        if draft.game.scoring is Scoring.LOSSES:
            form.line()
            self._title(form)
        form.line()
        self._deal_number(form)
        self._help(form)

    def _lead(self, form: Form) -> None:
        label, options = say("Who leads the next round"), self.draft.house_rules.options
        for option in self.draft.game.options:
            if option.picks_leader and options[option.name] != option.default:
                place = form.row(
                    label, say("The house rule “{rule}” decides this.", rule=option.label), _FIELD_WIDTH
                )
                form.add(Label(place, option.describe(options[option.name]), STRONG, IVORY, "right"))
                return
        form.choice(label, "", _LEADS, self.draft.terms.lead, partial(self._set, "lead"), name="next lead")

    def _help(self, form: Form) -> None:
        terms = self.draft.terms
        form.heading(say("For the whole table"), "settings")
        for term, label in _HELP.items():
            # With phones there are never hints or take-backs to switch off.
            if term == "browsing" or PHONE not in self.draft.kinds:
                form.toggle(label, "", getattr(terms, term), partial(self._set, term), name=term)
        if PHONE in self.draft.kinds:
            timers = [(each, say("{seconds} s", seconds=each) if each else say("Off")) for each in _TIMERS]
            detail = say("When it runs out, a computer makes that one move.")
            form.choice(
                say("Turn timer"), detail, timers, terms.timer, partial(self._set, "timer"), name="timer"
            )

    def _target(self, form: Form) -> None:
        target = self.draft.terms.target
        if self.draft.terms.length is Length.ROUNDS:
            label = say("Number of rounds")
        elif self.draft.game.scoring is Scoring.LOSSES:
            label = say("Losses that end the match")
        else:
            label = say("Points that win the match")
        fewer, more = (
            partial(self._set, "target", number)
            for number in (max(1, target - 1), min(LONGEST_TARGET, target + 1))
        )
        form.stepper(label, str(target), (say("Fewer"), fewer), (say("More"), more), name="target")

    def _title(self, form: Form) -> None:
        place = form.row(
            say("The loser’s title"), say("Whoever loses a round wears it through the next."), _FIELD_WIDTH
        )
        too_long = say_count(
            "A title has at most {count} character.", "A title has at most {count} characters.", LONGEST_TITLE
        )
        refuse, rename = partial(self.stage.toast, too_long), partial(self._set, "title")
        form.add(
            TextField(place, self.draft.terms.title, rename, USUAL_TITLE, LONGEST_TITLE, refuse, name="title")
        )

    def _deal_number(self, form: Form) -> None:
        draft = self.draft
        if PHONE not in draft.kinds:
            detail, blank = say("The same number deals the same cards."), say("Any")
        else:
            detail, blank = (
                say("Left empty, it is secret. A guest who knows it can work out every hand."),
                say("Secret"),
            )
        too_long = say_count(
            "A deal number has at most {count} digit.",
            "A deal number has at most {count} digits.",
            LONGEST_DEAL,
        )
        place, refuse = (
            form.row(say("Deal number"), detail, _FIELD_WIDTH),
            partial(self.stage.toast, too_long),
        )
        form.add(
            TextField(place, draft.deal_number, self._set_deal, blank, LONGEST_DEAL, refuse, name=DEAL_NUMBER)
        )

    def _set(self, term: str, value: object) -> None:
        self.draft.set_terms(**{term: value})

    def _set_deal(self, text: str) -> None:
        self.draft.deal_number = text.strip()
