"""What every way of playing answers. As it stands, it is a game that is counted and never saved."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cardtable.games.game import Game
from cardtable.host.wording import losers_title, progress
from cardtable.host.worker import Job, Worker
from cardtable.language import Language, joined, say
from cardtable.model.help import Help
from cardtable.model.player import Player
from cardtable.model.replay import Replay
from cardtable.model.result import Scoring
from cardtable.model.round import Round
from cardtable.model.score import Score
from cardtable.model.scoresheet import Length
from cardtable.modes.seating import with_faces
from cardtable.storage.store import Store


@dataclass(frozen=True)
class Bookmark:
    """A place in the review of a game."""

    replay: Replay
    seat: int
    position: int


@dataclass(frozen=True)
class Way:
    """Something to do next, for a screen to offer as a button."""

    name: str
    label: str
    icon: str
    to: "Callable[[], Round] | Mode | Bookmark | str"
    """What deals this mode's next round, another mode, a review, or the id of one of this game's pages."""


class Mode(ABC):
    counts = True
    """Whether its games go on anybody's record."""

    def __init__(self, store: Store, game: Game) -> None:
        self.store, self.game = store, game

    # Who sits down

    @abstractmethod
    def deal(self, language: Language) -> Round:
        """The first round. Somebody who has given no name gets one in `language`."""

    def sit_down(self, round_: Round) -> None:
        """The round is about to be played, newly dealt or continued."""
        _reseat(round_, with_faces(round_.players, self.store.settings))
        if self.counts:
            self.store.once_open(partial(self.consult_records, round_))

    def consult_records(self, round_: Round) -> None:
        """The part of sitting down that needs the database. At a launch the cards may be out before it."""
        identified = self.store.people.identified
        _reseat(round_, [identified([each])[0] if each.at_screen else each for each in round_.players])
        if not self.goes_on(round_):
            self.keep(round_)

    def briefing(self, round_: Round) -> str:
        """What to tell the player as they sit down to it, if anything."""
        return ""

    def reply(self, round_: Round, worker: Worker) -> Job[str] | None:
        """The move of the computer to act, or None to leave it to that seat's own bot."""
        return None

    # What help is allowed

    def allows(self, round_: Round, help_: Help) -> bool:
        """Little with phones at the table, because their owners could not see it being taken."""
        if help_ in (Help.NEW_DEAL, Help.PLAY_ON):
            return False
        return help_ is Help.BROWSE or not round_.has_phones

    def cost_of_help(self, round_: Round) -> str:
        """What to say before help that would make this round assisted, if that loses anything."""
        return ""

    # Which save is its own

    @property
    def slot(self) -> str | None:
        return None

    def saved(self) -> Round | None:
        saved = self.store.load_game(self.slot) if self.slot else None
        if saved and saved.result and self.counts:
            self.store.once_open(partial(self._count_if_missed, saved))
        return saved

    def _count_if_missed(self, round_: Round) -> None:
        if not self.store.finished.holds(round_.id):
            self.count(round_)

    def keep(self, round_: Round) -> None:
        """After every change. A finished round stays saved, with its score, while its match goes on."""
        goes_on = self.goes_on(round_)
        in_slot = goes_on or self._is_saved(round_)
        # The end is saved, then counted, then discarded, so that a kill leaves no game to be ended twice.
        if self.slot and in_slot:
            self.store.saves[self.slot] = round_
        if round_.result and self.counts:
            self.count(round_)
        if in_slot and not goes_on:
            self.discard()

    def _is_saved(self, round_: Round) -> bool:
        saved = self.slot and self.store.saved_games().get(self.slot)
        return bool(saved and saved.id == round_.id)

    def goes_on(self, round_: Round) -> bool:
        return not (round_.result and self.score(round_).over)

    def discard(self) -> None:
        if self.slot:
            del self.store.saves[self.slot]

    # What a result counts for

    def count(self, round_: Round) -> None:
        """May be called again for the same round."""
        self.store.finished.add(round_)

    def rating_change(self, round_: Round) -> str:
        """What a round just counted did to its player's rating. It reads every result, so it is slow."""
        from cardtable.modes.ratings import change_from

        people = [each for each in round_.players if each.is_human]
        if not self.counts or len(people) != 1:
            return ""
        name = self.store.people.name(people[0].person) or people[0].name
        if not (change := change_from(self.store.finished.statistics(), name, self.game.id, round_.id)):
            return ""
        points = f"{change[1]:+}".replace("-", "\N{MINUS SIGN}")
        return say("rating {rating} ({points})", rating=str(change[0]), points=points)

    def score(self, round_: Round) -> Score:
        return Score(round_.scoresheet_so_far, self.game.scoring)

    def about(self, round_: Round) -> str:
        """Where this round stands, in a line."""
        return progress(self.score(round_), len(round_.scoresheet.rounds) + 1)

    def news(self, round_: Round) -> str:
        """What the match that `round_` ended has brought, in a line."""
        score = self.score(round_)
        if score.scoring is not Scoring.LOSSES or not score.last:
            return ""
        losers = joined([round_.names[seat] for seat in score.last], ", ")
        return say("{title} of the match: {names}", title=losers_title(score), names=losers)

    # What comes next

    def ways_on(self, round_: Round) -> list[Way]:
        """After a round of a match that goes on. The first is what Enter does."""
        endless = round_.scoresheet.terms.length is Length.ENDLESS
        return [Way("rematch", say("Rematch") if endless else say("Next round"), "replay", round_.rematch)]

    def after_match(self, round_: Round) -> list[Way]:
        return [Way("new match", say("New match"), "replay", partial(round_.rematch, afresh=True))]

    def ways_out(self) -> list[Way]:
        """What the menu offers during a game, beside the lobby."""
        return []

    def way_back(self) -> Way:
        """To where such games are chosen."""
        return Way("change", say("Rules and seats"), "pencil", "setup")


def _reseat(round_: Round, players: Sequence[Player]) -> None:
    for seat, player in enumerate(players):
        if player != round_.players[seat]:
            round_.seat(seat, player)
