"""The player's choices, and the file that keeps them."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, field_validator

from cardtable.games.catalogue import GAMES, find_game
from cardtable.model.player import HUMAN, LONGEST_NAME
from cardtable.storage.documents import (
    AnyCase,
    Document,
    Name,
    OptionValues,
    Stored,
    cause_of,
    encode,
    read_document,
)
from cardtable.storage.records import Kind

SETTINGS_FORMAT = "cardtable/settings"
MOST_SEATS = max(game.seats[-1] for game in GAMES.values())


def _fitting_a_seat(name: str) -> str:
    if not name.strip() or len(name) > LONGEST_NAME:
        raise ValueError(f"A name has 1 to {LONGEST_NAME} characters, so it cannot be {name!r}.")
    return name


Volume = Annotated[float, Field(ge=0, le=1)]
Pixels = Annotated[int, Field(ge=1, le=16384)]


class SeatChoice(Stored):
    name: Name
    kind: Kind = HUMAN


class Setup(Stored):
    """The set-up screen as it was last left."""

    seats: list[SeatChoice]
    options: OptionValues = Field(default_factory=dict)


class Settings(Stored):
    names: list[Annotated[Name, AfterValidator(_fitting_a_seat)]] = Field(
        default=[f"Player {seat + 1}" for seat in range(MOST_SEATS)],
        min_length=MOST_SEATS,
        max_length=MOST_SEATS,
    )
    language: Annotated[str, AnyCase] = ""
    """Empty to follow the system."""
    auto_sort: bool = True
    sort_by: Annotated[Literal["rank", "suit"], AnyCase] = "rank"
    sort_descending: bool = False
    animation_speed: Annotated[Literal["slow", "normal", "fast"], AnyCase] = "normal"
    macao_call: Annotated[Literal["button", "automatic", "strict"], AnyCase] = "button"
    muted: bool = False
    music_volume: Volume = 0.6
    effects_volume: Volume = 0.8
    window_size: tuple[Pixels, Pixels] = (1280, 800)
    full_screen: bool = False
    four_colour: bool = False
    card_back: Annotated[Literal["crimson", "midnight", "emerald", "onyx"], AnyCase] = "crimson"
    large_text: bool = False
    reduced_motion: bool = False
    card_memory: bool = False
    sounds_offer_dismissed: bool = False
    setups: dict[str, Setup] = Field(default_factory=dict)

    @field_validator("setups")
    @classmethod
    def _playable(cls, setups: dict[str, Setup]) -> dict[str, Setup]:
        for game_id, setup in setups.items():
            find_game(game_id).rules(len(setup.seats), setup.options)
        return {find_game(game_id).id: setup for game_id, setup in setups.items()}

    def changed(self, changes: Document) -> Self:
        """Raises `ValueError`, naming the cause, if a change is not allowed."""
        try:
            return self.model_validate(dict(self) | changes)
        except ValueError as error:
            raise ValueError(cause_of(error)) from error

    def encoded(self) -> bytes:
        return encode(SETTINGS_FORMAT, self.model_dump(mode="json"))


def read_settings(path: Path) -> tuple[Settings, list[str]]:
    """Every sound setting in the file, and a sentence for each that is not."""
    document = read_document(path, SETTINGS_FORMAT)
    with suppress(ValueError):
        return Settings.model_validate(document), []
    settings, faults = Settings(), []
    # Each game's set-up stands or falls alone, like any other setting.
    setups = document.pop("setups") if isinstance(document.get("setups"), dict) else {}
    for name, value in document.items():
        try:
            settings = settings.changed({name: value})
        except ValueError as error:
            faults.append(str(error))
    for game_id, setup in setups.items():
        try:
            settings = settings.changed({"setups": settings.setups | {game_id: setup}})
        except ValueError as error:
            faults.append(str(error))
    return settings, faults
