"""What each card of Makao does: the one table that rules, wording and evaluation read."""

from dataclasses import dataclass

from cardtable.games.powers import Power, PowerSwitch, RankPowers
from cardtable.language import say
from cardtable.model.card import ACE, JACK, JOKER, QUEEN, RANKS, SUITS, Card, make_card, parse_cards, rank_of
from cardtable.model.deck import JOKERS
from cardtable.model.options import Options


@dataclass(frozen=True)
class Attack(Power):
    cards: int
    backward: bool = False


TAKE_TWO = Attack("take_2", say("Take 2"), "bolt", say("The next player takes two cards"), 2)
TAKE_THREE = Attack("take_3", say("Take 3"), "bolt", say("The next player takes three cards"), 3)
TAKE_FIVE = Attack("take_5", say("♥ Take 5"), "bolt", say("The next player takes five cards"), 5)
STRIKE_BACK = Attack(
    "take_5_back", say("♠ Back 5"), "reverse", say("The previous player takes five cards"), 5, backward=True
)
CANCEL = Power("cancel", say("♦♣ Cancel"), "skip", say("Cancels a King's attack"))
DELAY = Power("delay", say("Miss a turn"), "wait", say("The next player misses a turn"))
DEMAND = Power("demand", say("Demands"), "flag", say("Demands a rank"))
CALL = Power("call", say("Calls a suit"), "pencil", say("Calls a suit"))
WILD = Power("wild_queen", say("Wild"), "star", say("Goes on anything, and anything goes on it"))
WILD_ACE = Power("wild_ace", say("Wild"), "star", say("Goes on anything but an attack, 4s or a demand"))
"""An Ace has this beside its call."""
ANY_CARD = Power("any_card", say("Any card"), "star", say("Is played alone, as any card that you name"))

PLAIN_RANKS = (5, 6, 7, 8, 9, 10, QUEEN)
"""The ranks that a Jack may demand, and that a plain start cuts for."""


def _of_rank(rank: int) -> list[Card]:
    return [make_card(rank, suit) for suit in SUITS]


# Each power with its cards, and the option that turns it on if it is a house rule.
_TABLE: tuple[tuple[Power, list[Card], str | None], ...] = (
    (TAKE_TWO, _of_rank(2), None),
    (TAKE_THREE, _of_rank(3), None),
    (DELAY, _of_rank(4), None),
    (DEMAND, _of_rank(JACK), None),
    (WILD, _of_rank(QUEEN), "wild_queens"),
    (TAKE_FIVE, parse_cards("KH"), None),
    (STRIKE_BACK, parse_cards("KS"), None),
    (CANCEL, parse_cards("KD KC"), "kings_cancel"),
    (CALL, _of_rank(ACE), None),
    (ANY_CARD, list(JOKERS), "jokers"),
)


class CardPowers:
    def __init__(self, options: Options) -> None:
        self.of = {
            card: power for power, cards, option in _TABLE if not option or options[option] for card in cards
        }
        """The action cards. All others are plain."""
        self.attacks = {card: power.cards for card, power in self.of.items() if isinstance(power, Attack)}
        """How many cards each battle card adds to an attack."""
        self.backward = frozenset(
            card for card, power in self.of.items() if isinstance(power, Attack) and power.backward
        )
        self.cancelling = self.cards(CANCEL)
        self.wild_aces = self.cards(CALL) if options["wild_aces"] else frozenset()
        self.jokers = self.cards(ANY_CARD)

    def cards(self, power: Power) -> frozenset[Card]:
        return frozenset(card for card, its in self.of.items() if its is power)


def rank_powers(options: Options) -> RankPowers:
    switches: dict[int, list[PowerSwitch]] = {rank: [] for rank in (*RANKS, JOKER)}
    for power, cards, option in (*_TABLE, (WILD_ACE, _of_rank(ACE), "wild_aces")):
        on = not option or bool(options[option])
        switches[rank_of(cards[0])].append(
            PowerSwitch(power, on, {option: not on} if option else None, cards)
        )
    return switches
