"""Everything chosen on the set-up screen. Each change is remembered at once."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from cardtable.games.game import Game
from cardtable.language import say
from cardtable.model.options import Options
from cardtable.model.player import HUMAN, PEOPLE, PHONE, Player
from cardtable.model.round import Round, fresh_seed
from cardtable.model.rules import Rules
from cardtable.model.score import Score
from cardtable.model.scoresheet import Lead, Length, Scoresheet, Terms
from cardtable.modes.seating import Roster, as_regulars, regular_like, seat_names, with_faces, with_roster
from cardtable.scenes.setup.house_rules import HouseRules
from cardtable.scenes.stage.preferences import Preferences
from cardtable.storage.portraits import handed_on, portrait_for
from cardtable.storage.settings import SeatChoice, Setup

_USUAL = Setup([SeatChoice(kind=HUMAN), SeatChoice(kind="pip")])


class Draft:
    def __init__(self, game: Game, preferences: Preferences, saved: Round | None) -> None:
        self.game, self._preferences = game, preferences
        going = (
            saved and saved.scoresheet_so_far.rounds and not Score(saved.scoresheet_so_far, game.scoring).over
        )
        self.under_way = saved if going else None
        """The latest round of a match that can be carried on."""
        self.carries_on = self.under_way is not None
        setup = _last_left(preferences.settings.setups.get(game.id, _USUAL), self.under_way)
        self.terms = _terms_of(setup.sitting)
        self.kinds = as_regulars([seat.kind for seat in setup.seats])
        self._kept_names = [seat.name if seat.kind in PEOPLE else "" for seat in setup.seats]
        self._roster = Roster.of(preferences.settings)
        for seat, name in enumerate(self._kept_names):
            if name:
                self._roster.rename(self.kinds, seat, name)
        self.house_rules = HouseRules(game, len(self.kinds), setup.options)
        self._first, self._first_is_new = setup.first, bool(self.under_way) and setup.first is not None
        self.deal_number = ""
        self._unnamed: dict[int, str] = {}
        """Seats whose portrait was chosen before their name was typed, and the name that now holds it."""

    @property
    def typed(self) -> list[str]:
        """Blank for a seat that goes by its usual name."""
        return self._roster.typed(self.kinds)

    @property
    def names(self) -> list[str]:
        return seat_names(self.kinds, self.typed, self._preferences.language)

    @property
    def players(self) -> list[Player]:
        players = [
            Player(name, kind, fresh_seed()) for name, kind in zip(self.names, self.kinds, strict=True)
        ]
        return with_faces(players, self._preferences.settings)

    @property
    def rules(self) -> Rules[Any]:
        return self.game.rules(len(self.kinds), self.house_rules.playable)

    @property
    def score(self) -> Score | None:
        """The score that these players would carry into the next round."""
        if not (self.under_way and self.carries_on):
            return None
        scoresheet = replace(self.under_way.scoresheet_so_far, terms=self.terms)
        return Score(scoresheet.seated(self.players), self.game.scoring)

    @property
    def first(self) -> int | None:
        """The seat to lead, where that is a choice. Leading is harder, so a computer does it by default."""
        if not self.game.lead_matters:
            return None
        if (score := self.score) and score.scoresheet.next_leader is not None and not self._first_is_new:
            return score.scoresheet.next_leader
        computers = (seat for seat, kind in enumerate(self.kinds) if kind not in PEOPLE)
        return next(computers, 0) if self._first is None else self._first

    @property
    def deal_is_sound(self) -> bool:
        return not self.deal_number or self.deal_number.isdecimal()

    @property
    def problem(self) -> str:
        """Why these choices cannot be dealt, if they cannot."""
        if not self.deal_is_sound:
            return say("“{text}” is not a deal number: use digits, or leave it empty.", text=self.deal_number)
        if (score := self.score) and score.over:
            return say("This match has got that far already. Make it longer, or start a new match.")
        return self.house_rules.problem

    def round(self) -> Round:
        deal = int(self.deal_number) if self.deal_number else None
        # The timer is offered only beside phones, so it must not outstay them unseen.
        terms = self.terms if PHONE in self.kinds else replace(self.terms, timer=0)
        if self.under_way and self.carries_on:
            return self.under_way.next_round(self.rules, self.players, terms, deal, self.first)
        return Round.dealt(self.rules, self.players, Scoresheet(terms), deal, self.first)

    def rename(self, seat: int, name: str) -> None:
        self._roster.rename(self.kinds, seat, name)
        settings, new = self._preferences.settings, self.names[seat]
        if seat in self._unnamed and not portrait_for(settings, new):
            self._preferences.change(portraits=handed_on(settings, self._unnamed[seat], new))
            self._unnamed[seat] = new
        self._reseat()

    def portrait_chosen(self, seat: int) -> None:
        self._unnamed.pop(seat, None)
        if not self.typed[seat].strip():
            self._unnamed[seat] = self.names[seat]

    def set_kind(self, seat: int, kind: str) -> None:
        somebody_else = (kind in PEOPLE) != (self.kinds[seat] in PEOPLE)
        if somebody_else:
            self._roster.get_up(self.kinds, seat)
        self.kinds[seat] = kind
        self._unnamed.clear()
        if somebody_else:
            self._roster.sit_down(self.kinds, seat)
        self._reseat()

    def add_seat(self) -> None:
        """A group of people most likely wants another like its last."""
        last = self.kinds[-1]
        self.kinds.append(last if last in PEOPLE else regular_like(last, self.kinds))
        self._reseat()

    def remove_seat(self, seat: int) -> None:
        self._roster.get_up(self.kinds, seat)
        del self.kinds[seat]
        if self._first is not None and self._first >= len(self.kinds):
            self._first = None
        self._unnamed.clear()
        self._reseat()

    def set_first(self, seat: int) -> None:
        self._first, self._first_is_new = seat, True
        self._remember()

    def set_terms(self, **changes: Any) -> None:
        self.terms = replace(self.terms, **changes)
        self._remember()

    def change_rules(self, changes: Options) -> None:
        self.house_rules.change(changes)
        self._remember()

    def start_from(self, preset: Options) -> None:
        self.house_rules.start_from(preset)
        self._remember()

    def _reseat(self) -> None:
        preferences = self._preferences
        self.house_rules.seat(len(self.kinds))
        self._kept_names = _group_names(self.kinds, self.typed) if self.under_way else []
        preferences.change(**with_roster(preferences.settings, self._roster, preferences.language))
        self._remember()

    def _remember(self) -> None:
        kept = dict(enumerate(self._kept_names))
        seats = [SeatChoice(kept.get(seat, ""), kind) for seat, kind in enumerate(self.kinds)]
        follows = self.under_way.id if self.under_way else ""
        setup = Setup(seats, dict(self.house_rules.playable), self._first, asdict(self.terms), follows)
        self._preferences.change(setups=self._preferences.settings.setups | {self.game.id: setup})


def _last_left(setup: Setup, under_way: Round | None) -> Setup:
    """The choices to start from: a match's own, unless they have been changed since its latest round."""
    if not under_way:
        seats = [SeatChoice(kind=seat.kind) for seat in setup.seats] if setup.follows else setup.seats
        return replace(setup, seats=seats)
    if setup.follows == under_way.id:
        return setup
    kinds = [player.kind for player in under_way.players]
    seats = list(map(SeatChoice, _group_names(kinds, under_way.names), kinds))
    return Setup(seats, dict(under_way.match.rules.options), None, asdict(under_way.scoresheet.terms))


def _group_names(kinds: Sequence[str], names: Sequence[str]) -> list[str]:
    """A group keeps its names, whoever has played another game since. All else follows the one list."""
    group = sum(kind in PEOPLE for kind in kinds) > 1
    return [name if group and kind in PEOPLE else "" for kind, name in zip(kinds, names, strict=True)]


def _terms_of(kept: dict[str, Any]) -> Terms:
    with suppress(KeyError, TypeError, ValueError):
        return replace(Terms(**kept), length=Length(kept["length"]), lead=Lead(kept["lead"]))
    return Terms()
