"""Piles are lists of cards, bottom first. These are their names and the moves all games make on them."""

from collections.abc import Sequence

from cardtable.model.card import Card
from cardtable.model.deck import Shuffle
from cardtable.model.events import Log, Moved, Shuffled, Why

STOCK = "stock"
PILE = "pile"


def hand_name(seat: int) -> str:
    return f"hand{seat}"


def is_hand(pile: str) -> bool:
    return pile.startswith("hand")


def split_name(pile: str) -> tuple[str, int | None]:
    """`"up2"` is `("up", 2)` and `"stock"` is `("stock", None)`."""
    return (pile[:-1], int(pile[-1])) if pile[-1].isdigit() else (pile, None)


def numbered(kind: str, piles: Sequence[list[Card]]) -> dict[str, list[Card]]:
    return {f"{kind}{number}": pile for number, pile in enumerate(piles)}


def take_top(pile: list[Card], count: int) -> list[Card]:
    """Removes up to `count` cards, top first."""
    taken = pile[: -count - 1 : -1]
    del pile[len(pile) - len(taken) :]
    return taken


def draw(stock: list[Card], hand: list[Card], seat: int, count: int, why: Why, log: Log) -> None:
    """Draws `count` cards, or what there is."""
    drawn = [stock.pop()] if count == 1 and stock else take_top(stock, count)
    hand += drawn
    if log is not None and drawn:
        log.append(Moved(seat, why, STOCK, hand_name(seat), tuple(drawn), witness=seat))


def restock(stock: list[Card], pile: list[Card], shuffle: Shuffle, log: Log) -> None:
    """Shuffles the pile under its top card and puts it beneath the stock."""
    cards = pile[:-1]
    if not cards:
        return
    if log is not None:
        log.append(Shuffled(PILE, STOCK, tuple(sorted(cards))))
    del pile[:-1]
    shuffle(cards)
    stock[:0] = cards
