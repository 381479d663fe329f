"""The base of the pydantic models that saved games are read with, and the fields that they share."""

from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)

from cardtable.language import message_of
from cardtable.storage.checks import drawable, known_kind, missing_field, unknown_field, wrong_field
from cardtable.storage.documents import folded
from cardtable.storage.formats import Document

AnyCase = BeforeValidator(folded)
Name = Annotated[str, Field(max_length=100), AfterValidator(drawable)]
Kind = Annotated[str, BeforeValidator(known_kind)]
Count = Annotated[int, Field(strict=True, ge=0)]
RoundId = Annotated[str, StringConstraints(pattern=r"^[0-9A-Za-z_-]{1,64}$", to_lower=True)]
"""It can name a file, so it holds no path."""
OptionValues = dict[str, Annotated[Any, AnyCase]]
"""Checked against the game's own declaration, which words its refusals better."""


class Stored(BaseModel):
    # Validators are built on first use, so a model that a run never needs costs it nothing.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def read(cls, document: Document) -> Self:
        """Checks the shape alone. Raises `ValueError` with a sentence on the first fault."""
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            raise ValueError(_first_fault(error)) from error

    @classmethod
    def prepare(cls) -> None:
        """Builds every model's validator now."""
        for model in Stored.__subclasses__():
            model.model_rebuild()

    def written(self) -> Document:
        return self.model_dump(mode="json")


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    field = ".".join(map(str, fault["loc"]))
    match fault["type"]:
        case "value_error":
            return message_of(fault["ctx"]["error"])
        case "missing":
            return missing_field(field)
        case "extra_forbidden" | "unexpected_keyword_argument":
            return unknown_field(field)
    return wrong_field(field, fault["input"])
