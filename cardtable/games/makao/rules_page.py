"""Makao's rules page, as the house rules in force make it."""

from cardtable.games.guide import Section
from cardtable.games.makao.rules import MakaoRules


def rules_page(rules: MakaoRules) -> list[Section]:
    wild_queens = rules.fitting.wild_queens
    cut = "is always a plain one" if rules.options["plain_start"] else "has no effect"
    return [
        Section(
            "Match suit or rank",
            "Play a card of the top card's suit or rank. The first player with no cards wins. "
            f"The card that opens the pile {cut}.",
            "7S > 9S > 9D x 6C",
        ),
        Section(
            "Several at once",
            f"You may play {'several cards' if rules.pairs else 'three or four cards, but never two,'} "
            "of one rank. The first must fit, and the last ends on top.",
            "7S > 5S 5D 5H",
        ),
        _drawing(rules),
        _attacks(rules),
        _kings(rules),
        Section(
            "4s cost a turn",
            "Each 4 makes the next player miss a turn. They may add 4s and pass the total on, or wait. "
            "A waiting player still takes any attack.",
            "7S > 4S > 4D",
        ),
        Section(
            "Jacks demand",
            f"A Jack demands a rank from 5 to 10{'' if wild_queens else ', Queens'} or nothing. "
            "For one round, ending with you, each player plays that rank, draws, "
            "or changes the demand with another Jack.",
            "JS | 9D 9C",
        ),
        Section(
            "Aces call a suit",
            "An Ace must fit like any card, and then calls a suit. "
            f"Only that suit{', a Queen' if wild_queens else ''} or another Ace may cover it.",
            "AS | 6H 9H",
        ),
        *([_WILD_QUEENS] if wild_queens else []),
        Section(
            "Macao!",
            "When a play leaves you one card, call Macao. Forget, and you draw five.",
            "8C | ?? ?? ?? ?? ??",
        ),
    ]


_WILD_QUEENS = Section(
    "Wild Queens",
    "A Queen goes on anything, and anything goes on a Queen. She is no help under an attack, 4s or a demand.",
    "7S > QD > 9C",
)


def _drawing(rules: MakaoRules) -> Section:
    then = "If it fits, you may play it alone or pass." if rules.play_drawn else "That ends your turn."
    text = f"Instead of playing, you may draw one card. {then} An empty stock is refilled from the pile."
    return Section("Drawing", text, "??")


def _attacks(rules: MakaoRules) -> Section:
    mixed = rules.fitting.mixed_attacks
    answer = "the same rank, or a 2, 3, K♥ or K♠ of the top card's suit," if mixed else "the same rank"
    return Section(
        "2s and 3s attack",
        "Each 2 or 3 makes the next player take that many cards. "
        f"They may answer with {answer} and pass the whole total on.",
        "7S > 2S > 2H > 3H" if mixed else "7S > 2S > 2H x 3H",
    )


def _kings(rules: MakaoRules) -> Section:
    targets = (
        "K♥ attacks the next player for five cards, and K♠ the previous one."
        if rules.seats > 2
        else "K♥ and K♠ each attack for five cards; at a bigger table K♠ strikes backwards."
    )
    return Section(
        "Kings at war",
        f"{targets} Answer with the other to make it ten, or with K♦ or K♣ to cancel the attack.",
        "KH KS | KD KC",
    )
