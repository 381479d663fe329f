"""A match as it is written down: cards as text, so that a person can read a save."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from cardtable.games.catalogue import find_game
from cardtable.language import joined, message_of, say, say_count
from cardtable.model.card import Card, card_text, cards_text, is_known, parse_card, parse_cards
from cardtable.model.events import NOBODY
from cardtable.model.match import Match
from cardtable.model.memory import Memory, Piles
from cardtable.model.position import Position, check_piles
from cardtable.model.rules import Rules
from cardtable.storage.fields import OWN_FORMS, Count, Word, read, written
from cardtable.storage.names import OptionValues

HIDDEN = "?"
"""Begins a hidden slot: `?2` is some card of pool 2."""


@dataclass(frozen=True, kw_only=True)
class KnowledgeData:
    seat: Count | None
    """None for an onlooker."""
    piles: dict[Word, str]
    pools: list[str]

    @classmethod
    def of(cls, memory: Memory) -> Self:
        return cls(
            seat=None if memory.observer == NOBODY else memory.observer,
            piles={name: " ".join(map(_slot_text, slots)) for name, slots in memory.slots.items()},
            pools=[cards_text(sorted(pool)) for pool in memory.pools],
        )

    def memory(self, rules: Rules[Any]) -> Memory:
        slots = {name: tuple(map(_parse_slot, text.split())) for name, text in self.piles.items()}
        pools = tuple(tuple(sorted(parse_cards(text))) for text in self.pools)
        for pool in pools:
            _check_in_deck(rules, pool)
        return Memory(NOBODY if self.seat is None else self.seat, every_pile(rules, slots), pools)


@dataclass(frozen=True, kw_only=True)
class PositionData:
    piles: dict[Word, str]
    effects: dict[Word, int | tuple[int, ...]]
    to_act: int | None
    places: tuple[int, ...]
    shuffles: Count
    knowledge: list[KnowledgeData]

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(
            piles={name: cards_text(cards) for name, cards in position.piles.items()},
            effects=dict(position.effects),
            to_act=position.to_act,
            places=position.places,
            shuffles=position.shuffles,
            knowledge=[KnowledgeData.of(memory) for memory in position.memories],
        )

    def position(self, rules: Rules[Any], out_of_play: list[Card]) -> Position:
        piles = {name: tuple(parse_cards(text)) for name, text in self.piles.items()}
        check_piles(rules, piles)
        _check_whole_deck(rules, piles, out_of_play)
        memories = tuple(knowledge.memory(rules) for knowledge in self.knowledge)
        position = Position(piles, self.effects, self.to_act, self.places, self.shuffles, memories)
        position.check(rules)
        # An effect or a pile that the file is too old to have starts as in a blank state.
        return replace(position, piles=every_pile(rules, piles))


@dataclass(frozen=True, kw_only=True)
class MatchData:
    game: Word
    options: OptionValues
    seats: int
    deal: Count
    out_of_play: str = ""
    """Cards that a position made by hand left out. A dealt game has none."""
    opening: PositionData
    moves: list[str]
    current: PositionData

    @classmethod
    def of(cls, match: Match) -> Self:
        return cls(
            game=match.game,
            options=dict(match.rules.options),
            seats=match.seats,
            deal=match.deal,
            out_of_play=cards_text(_absent(match.rules, match.opening.piles)),
            opening=PositionData.of(match.opening),
            moves=match.moves,
            current=PositionData.of(match.position()),
        )

    def match(self) -> Match:
        """Raises `ValueError`, naming the cause, unless both positions are possible."""
        rules = find_game(self.game).rules(self.seats, self.options)
        out_of_play = parse_cards(self.out_of_play)
        _check_in_deck(rules, out_of_play)
        current = self.current.position(rules, out_of_play)
        try:
            opening = self.opening.position(rules, out_of_play)
        except ValueError as error:
            raise ValueError(joined([say("The opening position is wrong."), message_of(error)])) from error
        return Match.resumed(rules, self.deal, opening, self.moves, current)


OWN_FORMS[Match] = lambda match: written(MatchData.of(match)), lambda fields: read(MatchData, fields).match()


def _slot_text(slot: Card) -> str:
    return card_text(slot) if is_known(slot) else f"{HIDDEN}{~slot}"


def _parse_slot(word: str) -> Card:
    return ~int(word[1:]) if word.startswith(HIDDEN) and word[1:].isdecimal() else parse_card(word)


def every_pile(rules: Rules[Any], piles: Mapping[str, tuple[Card, ...]]) -> Piles:
    """The piles in the game's own order, whatever order the file has them in."""
    return {**dict.fromkeys(rules.blank().piles(), ()), **piles}


def _absent(rules: Rules[Any], piles: Piles) -> list[Card]:
    present = Counter(card for cards in piles.values() for card in cards)
    return list((Counter(rules.deck) - present).elements())


def _check_in_deck(rules: Rules[Any], cards: Iterable[Card]) -> None:
    if strangers := sorted(set(cards).difference(rules.deck)):
        raise ValueError(say("{card} is not in this game's deck.", card=card_text(strangers[0])))


def _check_whole_deck(rules: Rules[Any], piles: Piles, out_of_play: list[Card]) -> None:
    absent = _absent(rules, piles)
    if missing := list((Counter(absent) - Counter(out_of_play)).elements()):
        raise ValueError(
            say_count(
                "Missing card: {cards}.", "Missing cards: {cards}.", len(missing), cards=cards_text(missing)
            )
        )
    for card in out_of_play:
        if card not in absent:
            raise ValueError(
                say("Duplicate card: {card} is both in a pile and out of play.", card=card_text(card))
            )
