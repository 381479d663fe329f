"""A whole position as plain values, and the checks that it is a possible one."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from cardtable.language import say
from cardtable.model.card import card_text
from cardtable.model.events import EVERYONE, NOBODY
from cardtable.model.memory import Memory, Piles
from cardtable.model.pile import is_hand
from cardtable.model.rules import OVER, Rules, S, State
from cardtable.model.view import Effects


@dataclass(frozen=True)
class Position:
    piles: Piles
    effects: Effects
    to_act: int | None
    places: tuple[int, ...]
    shuffles: int
    memories: tuple[Memory, ...]
    """What each seat knows, then what an onlooker knows."""

    @classmethod
    def of(cls, rules: Rules[S], state: S, shuffles: int, memories: tuple[Memory, ...]) -> "Position":
        to_act = None if state.to_act == OVER else state.to_act
        return cls(_piles_of(state), rules.effects(state), to_act, tuple(state.places), shuffles, memories)

    @classmethod
    def opening(cls, rules: Rules[S], state: S, shuffles: int, *, open_hands: bool) -> "Position":
        """A position with no past, where each observer knows only what it sees."""

        def glance(observer: int) -> Memory:
            def sees(pile: str) -> bool:
                witness = rules.witness(pile)
                return witness == EVERYONE or witness == observer != NOBODY or (open_hands and is_hand(pile))

            return Memory.at_a_glance(observer, _piles_of(state), sees, rules.suspects(observer))

        return cls.of(rules, state, shuffles, tuple(map(glance, observers(rules.seats))))

    def state(self, rules: Rules[S]) -> S:
        return rules.restore(self.piles, self.effects, self.to_act, self.places)

    def check(self, rules: Rules[Any]) -> None:
        """Raises `ValueError`, naming the cause, unless the position is possible."""
        check_piles(rules, self.piles)
        check_seat(rules, 0 if self.to_act is None else self.to_act)
        _check_effects(rules, self.effects)
        if len(self.places) != rules.seats or not all(0 <= place <= rules.seats for place in self.places):
            raise ValueError(
                say(
                    "{places} are not the places of {seats} seats.",
                    places=list(self.places),
                    seats=rules.seats,
                )
            )
        if self.to_act is not None:
            rules.check(self.state(rules))
        elif 0 in self.places:
            raise ValueError(say("The game is over, yet a seat has no place."))
        if [memory.observer for memory in self.memories] != observers(rules.seats):
            raise ValueError(say("What the players know is not given for {seats} seats.", seats=rules.seats))
        if not all(memory.fits(_piles_of(self.state(rules))) for memory in self.memories):
            raise ValueError(say("What the players know does not fit the cards on the table."))


def observers(seats: int) -> list[int]:
    return [*range(seats), NOBODY]


def check_seat(rules: Rules[Any], seat: object) -> None:
    if type(seat) is not int or not 0 <= seat < rules.seats:
        raise ValueError(
            say("There is no seat {seat!r}: seats count from 0 to {last}.", seat=seat, last=rules.seats - 1)
        )


def check_piles(rules: Rules[Any], piles: Piles) -> None:
    names = rules.blank().piles()
    for name in piles:
        if name not in names:
            raise ValueError(
                say("Unknown pile {name!r}: choose from {names}.", name=name, names=", ".join(names))
            )
    for card, count in Counter(card for cards in piles.values() for card in cards).items():
        if card not in rules.deck:
            raise ValueError(say("{card} is not in this game's deck.", card=card_text(card)))
        if count > rules.deck.count(card):
            raise ValueError(
                say("Duplicate card: {card} appears {times} times.", card=card_text(card), times=count)
            )


def _check_effects(rules: Rules[Any], effects: Effects) -> None:
    blank = rules.effects(rules.blank())
    for name, value in effects.items():
        if name not in blank:
            raise ValueError(say("Unknown effect {name!r}.", name=name))
        model = blank[name]
        values = value if isinstance(value, tuple) else (value,)
        same_shape = type(value) is type(model) and len(values) == (
            len(model) if isinstance(model, tuple) else 1
        )
        if not same_shape or not all(each in rules.effect_ranges[name] for each in values):
            raise ValueError(say("The effect {name!r} cannot be {value}.", name=name, value=value))


def _piles_of(state: State) -> Piles:
    return {name: tuple(cards) for name, cards in state.piles().items()}
