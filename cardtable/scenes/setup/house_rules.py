"""The house rules being chosen, which may for the moment be an impossible mix."""

from collections.abc import Iterator

from cardtable.games.game import Game
from cardtable.language import message_of
from cardtable.model.options import ImpossibleMixError, Options, resolve_options


class HouseRules:
    def __init__(self, game: Game, seats: int, options: Options) -> None:
        self.game = game
        self.seat(seats)
        # What the seats called for is given up again when they are removed.
        chosen = {name: value for name, value in options.items() if name not in self.forced}
        self._wanted = resolve_options(game.options, chosen)
        self._last_possible = resolve_options(game.options, {}) if self.problem else self._wanted

    @property
    def options(self) -> Options:
        return {**self._wanted, **self.forced}

    @property
    def playable(self) -> Options:
        """The options, or the last that could be played."""
        return {**self._last_possible, **self.forced}

    @property
    def problem(self) -> str:
        return self._refusal(self.options, self._seats)

    def seat(self, seats: int) -> None:
        self._seats = seats
        usual = resolve_options(self.game.options, {})
        enough = (each for each in self._single_changes() if not self._refusal({**usual, **each}, seats))
        self.forced: Options = next(enough, {}) if self._refusal(usual, seats) else {}
        """What so many seats leave no choice in, such as a second deck."""

    def change(self, changes: Options) -> None:
        self._wanted = {**self._wanted, **changes}
        if not self.problem:
            self._last_possible = self._wanted

    def undo(self) -> None:
        self._wanted = self._last_possible

    def start_from(self, preset: Options) -> None:
        self.change(self._completed(preset))

    def matches(self, preset: Options) -> bool:
        return {**self._completed(preset), **self.forced} == self.options

    def _completed(self, preset: Options) -> Options:
        """A level is no house rule, so a preset leaves it alone where the rules allow."""
        options, level = resolve_options(self.game.options, preset), self.game.level_option
        at_this_level = {**options, level: self._wanted[level]} if level else options
        return options if self._refusal(at_this_level, self.game.seats[0]) else at_this_level

    def _single_changes(self) -> Iterator[Options]:
        return ({option.name: value} for option in self.game.options for value in option.values)

    def _refusal(self, options: Options, seats: int) -> str:
        try:
            self.game.rules(seats, options)
        except ValueError as error:
            return error.reason if isinstance(error, ImpossibleMixError) else message_of(error)
        return ""
