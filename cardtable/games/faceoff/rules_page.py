"""Face Off's rules page, as the house rules in force make it."""

from cardtable.games.faceoff.rules import FaceOffRules
from cardtable.games.guide import Section
from cardtable.language import joined, say


def rules_page(rules: FaceOffRules) -> list[Section]:
    with_two = say("With two players, your opponent is still next.") if rules.seats == 2 else ""
    decks = Section(say("Decks"), say("Two decks are shuffled together."), "9S > 9S")
    return [
        Section(
            say("Match suit or rank"),
            say(
                "Play one card of the top card's suit or rank. "
                "The first player with no cards wins. "
                "The first seat leads the first round, "
                "and the card that opens the pile has no effect."
            ),
            "7S > 9S > 9D x 6C",
        ),
        *([decks] if rules.options["decks"] == 2 else []),
        Section(
            say("Drawing"),
            say(
                "If a card fits, you must play. "
                "If none does, draw one card: if that fits, you may play it or pass."
            )
            if rules.play_drawn
            else say("If a card fits, you must play. If none does, draw one card and your turn ends."),
            "7S x 4H 9D | ??",
        ),
        Section(say("Aces skip"), say("The next player misses their turn."), "7S > AS"),
        Section(
            say("Kings reverse"),
            joined([say("Play turns round and goes the other way."), with_two]),
            "7H > KH",
        ),
        *(_stacking() if rules.stacking else _nothing_stacks()),
        Section(
            say("When the stock runs out"),
            say("The pile under its top card is shuffled to refill the stock, so somebody always wins.")
            if rules.reshuffle
            else say(
                "If a player must draw more cards than the stock holds, the game is a draw. "
                "Choose “Play to a finish” to refill the stock instead."
            ),
            "4H 9H 9D > ?? ?? ??" if rules.reshuffle else "JC x ?? ??",
        ),
    ]


def _nothing_stacks() -> list[Section]:
    return [
        Section(
            say("Queens: draw two"), say("The next player draws two cards and is skipped."), "QD | ?? ??"
        ),
        Section(
            say("Jacks: draw four"),
            say("The next player draws four cards and is skipped."),
            "JC | ?? ?? ?? ??",
        ),
        Section(
            say("Nothing stacks"),
            say(
                "The victim has no move, so cannot answer. "
                "Afterwards the action card is an ordinary top card."
            ),
            "QD > 5D",
        ),
    ]


def _stacking() -> list[Section]:
    return [
        Section(
            say("Queens: draw two"),
            say("Each Queen adds two cards for the next player to take."),
            "QD | ?? ??",
        ),
        Section(
            say("Jacks: draw four"),
            say("Each Jack adds four cards for the next player to take."),
            "JC | ?? ?? ?? ??",
        ),
        Section(
            say("Stacking"),
            say(
                "Play one card of the same rank to pass the total on, or take it all, which ends your turn. "
                "A Jack does not answer a Queen, nor a Queen a Jack."
            ),
            "QD > QS x JS",
        ),
    ]
