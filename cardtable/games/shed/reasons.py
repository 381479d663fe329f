"""What separates two moves in Shed and Please."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from cardtable.ai.coach.reasons import (
    DAWDLING,
    EASY_ON_THEM,
    ENDING,
    SPENDING,
    TAKING,
    After,
    Fact,
    Finder,
    Habit,
    Reasons,
    some_of,
    without,
)
from cardtable.games.shed.effects import Burned, MagicalFinish
from cardtable.games.shed.moves import CHANCE, FLIP, PASS, PICKUP, UP
from cardtable.games.shed.powers import Ability
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.language import joined, say, say_count, term
from cardtable.model.card import CLUBS, Card, card_label, cards_label, is_known, make_card, rank_name, rank_of
from cardtable.model.move import Move

WEAK_UPCARDS = Habit(
    "upcards",
    say("Choosing the wrong upcards"),
    say("Upcards are played last and in full view, so they should be cards that go on almost anything."),
)
FIGHTING_ON = Habit(
    "fighting on",
    say("Fighting for a pile worth taking"),
    say("Picking up a small or strong pile can cost less than the card you would spend on it."),
)
BIG_HAND = 10
Made = After[ShedState]
_NAMES = {
    PICKUP: term("picking up|A=Picking up"),
    CHANCE: term("taking a chance|A=Taking a chance"),
    PASS: term("adding nothing|A=Adding nothing"),
}
_USES = {
    Ability.TRANSPARENT: say("to pass a hard card on to the next player"),
    **dict.fromkeys(
        [Ability.BELOW, Ability.AT_MOST], say("to force a low card from a player who holds only high ones")
    ),
    Ability.SKIPS: say("to skip a rival who is about to go out"),
    Ability.AGAIN: say("to give you a second turn when you need one"),
}


class ShedReasons(Reasons[ShedRules, ShedState]):
    habits = (*Reasons.habits, WEAK_UPCARDS, FIGHTING_ON)

    def finders(self, good: Made, bad: Made) -> Sequence[Finder[ShedState]]:
        if good.move.verb == UP:
            return (self.upcards,)
        # What follows a blind card is not known, so nothing is said of it.
        if CHANCE in (good.move, bad.move):
            return (self.gambles,)
        if good.move.verb == FLIP:
            return ()
        if good.move.verb == PICKUP.verb:
            return self.gains, self.keeps, self.spares
        stops, denials = ([self.blocks], [self.narrows]) if self.pressed(good, bad) else ([], [])
        first = self.goes_out, self.finishes, *stops, self.takes, self.blocks, self.burns, self.again
        hand = self.sheds, self.keeps, self.sets
        last = self.spares, self.tricks, self.hoards, self.follows
        return *first, *denials, *hand, self.costs_magic, self.narrows, *last

    def name(self, move: Move) -> str:
        if move.verb == UP:
            return say("{cards} face up", cards=cards_label(move.cards))
        if move.verb == PICKUP.verb and move.cards:
            return say("{card} taken with the pile", card=cards_label(move.cards))
        return _NAMES.get(move) or super().name(move)

    def likeness(self, move: Move) -> object:
        return move.verb, *sorted(map(rank_of, move.cards))

    def forced(self, move: Move) -> str:
        if move.verb == FLIP:
            return say("Only downcards are left, and nobody knows what they are.")
        stuck = move.verb == PICKUP.verb
        return say("Nothing you can play fits, so you must pick up.") if stuck else super().forced(move)

    def held(self, state: ShedState, seat: int) -> list[Card]:
        return state.playable(seat) or state.downs[seat]

    def fitting(self, state: ShedState) -> Collection[Card]:
        ranks = self.rules.fitting.ranks(state)
        return {card for card in self.rules.deck if rank_of(card) in ranks}

    def _strength(self, card: Card) -> int:
        return self.rules.powers.strength(rank_of(card))

    def _goes_on(self, card: Card) -> set[int]:
        """The plain ranks that a card may be played on."""
        powers = self.rules.powers
        return {rank for rank in powers.plain if rank_of(card) in powers.fitting([make_card(rank, CLUBS)])}

    def _traded(self, good: Made, bad: Made) -> tuple[list[Card], list[Card]]:
        """What only the better move lays, and only the worse, strongest first. Suits do not count."""

        def beyond(cards: Sequence[Card], others: Sequence[Card]) -> list[Card]:
            extra = Counter(map(rank_of, cards)) - Counter(map(rank_of, others))
            return sorted((c for c in without(cards, others) if extra[rank_of(c)]), key=self._strength)[::-1]

        return beyond(good.move.cards, bad.move.cards), beyond(bad.move.cards, good.move.cards)

    def _compared(self, strong: Card, weak: Card) -> str | None:
        """Why one card is easier to play than another, if it is."""
        powers, names = self.rules.powers, {"strong": card_label(strong), "weak": card_label(weak)}
        if rank_of(strong) in powers.burning and rank_of(weak) not in powers.burning:
            return say("{strong} can burn a pile and give you another turn, which {weak} cannot.", **names)
        if rank_of(strong) in powers.magical and rank_of(weak) in powers.plain:
            return say("{strong} is magical and goes on almost anything, which {weak} does not.", **names)
        if (more := len(self._goes_on(strong))) > (fewer := len(self._goes_on(weak))):
            figures = {"more": more, "fewer": fewer, "total": len(powers.plain)}
            return say(
                "{strong} goes on {more} of the {total} plain ranks, and {weak} on only {fewer}.",
                **names,
                **figures,
            )
        return None

    def upcards(self, good: Made, bad: Made) -> Iterator[Fact]:
        laid, kept = self._traded(good, bad)
        if not laid:
            return
        if why := self._compared(laid[0], kept[0]):
            words = say(
                "upcards are played last, when a card that does not fit costs you the pile. {why}", why=why
            )
            yield Fact("face up", WEAK_UPCARDS, words)
        fewer, more = (len(set(map(rank_of, each.move.cards))) for each in (good, bad))
        if fewer < more:
            words = say_count(
                "upcards of one rank leave together, so these can go in {count} play instead of {more}.",
                "upcards of one rank leave together, so these can go in {count} plays instead of {more}.",
                fewer,
                more=more,
            )
            yield Fact("paired up", WEAK_UPCARDS, words)
        if why := self._compared(kept[0], laid[-1]):
            words = say("it leaves you a stronger hand, to avoid an early pick-up. {why}", why=why)
            yield Fact("in hand", WEAK_UPCARDS, words)

    def gambles(self, good: Made, bad: Made) -> Iterator[Fact]:
        unseen, fitting = self.unseen(self.state.stock[-1:]), self.fitting(self.state)
        figures = {"fit": sum(card in fitting for card in unseen), "total": len(unseen)}
        if bad.move == CHANCE and figures["fit"] < len(unseen):
            words = say(
                "{fit} of the {total} unseen cards would fit, but that is a gamble, "
                "and a miss costs the pile and one card more.",
                **figures,
            )
            yield Fact("no gamble", TAKING, words)
        elif good.move == CHANCE and figures["fit"] and bad.move.verb == PICKUP.verb:
            words = say(
                "{fit} of the {total} unseen cards would fit and save you the pile, "
                "which you otherwise take for certain.",
                **figures,
            )
            yield Fact("gambles", TAKING, words)
        elif good.move == CHANCE and figures["fit"]:
            words = say(
                "{fit} of the {total} unseen cards would fit, and you save {cards} for later.",
                cards=cards_label(bad.move.cards),
                **figures,
            )
            yield Fact("gambles", SPENDING, words)

    def gains(self, good: Made, bad: Made) -> Iterator[Fact]:
        if bad.move.verb == PICKUP.verb:
            return
        pile, spent = self.state.pile, cards_label(bad.move.cards)
        if not good.taken([self.seat]):
            yield Fact(
                "unsticks", FIGHTING_ON, say("the game is stuck, so picking up burns the pile instead.")
            )
        elif prizes := [card for card in pile if rank_of(card) in self.rules.powers.magical]:
            words = say(
                "it costs you the pile of {size}, but that gains you the magical {prizes}, "
                "playable on almost anything. The other move spends {cards} and gains nothing.",
                size=len(pile),
                prizes=some_of(prizes),
                cards=spent,
            )
            rest = say("And while your hand is big, the stock goes to the others.")
            big = self.state.stock and len(good.state.hands[self.seat]) >= BIG_HAND
            yield Fact("gains", FIGHTING_ON, joined([words, rest]) if big else words)

    def finishes(self, good: Made, bad: Made) -> Iterator[Fact]:
        state, seat, plain = self.state, self.seat, self.rules.powers.plain
        last = not (state.stock or state.downs[seat] or (state.hands[seat] and state.ups[seat]))
        barred = MagicalFinish(seat) in bad.events or (bad.kept and plain.isdisjoint(map(rank_of, bad.kept)))
        if self.rules.plain_finish and last and barred and not plain.isdisjoint(map(rank_of, good.kept)):
            words = say(
                "nobody may go out on a magical card here, and only this keeps a plain one to finish on."
            )
            yield Fact("plain finish", ENDING, words)

    def burns(self, good: Made, bad: Made) -> Iterator[Fact]:
        burnt, other = (any(isinstance(event, Burned) for event in each.events) for each in (good, bad))
        if burnt and not other and self.state.pile:
            words = say(
                "it burns the pile, so you can never have to pick it up, "
                "and you play again. The other move leaves it there."
            )
            yield Fact("burns", DAWDLING, words)

    def keeps(self, good: Made, bad: Made) -> Iterator[Fact]:
        spent, saved = self._traded(good, bad)
        if not saved or (spent and self._strength(spent[0]) > self._strength(saved[0])):
            return
        habit = SPENDING if good.move.cards else FIGHTING_ON
        out = [
            slot
            for seat in range(self.rules.seats)
            if seat != self.seat
            for slot in self.state.hands[seat] + self.state.ups[seat]
        ]
        ranks = Counter(map(rank_of, [*filter(is_known, out), *self.unseen([*out, *self.state.stock])]))
        alone = self._goes_on(saved[0]).difference(*map(self._goes_on, bad.kept))
        if len(good.move.cards) <= len(bad.move.cards) and (rank := max(alone & set(ranks), default=0)):
            words = say_count(
                "without {cards} you hold nothing that goes on {rank:a}, and somebody may still play one.",
                "without {cards} you hold nothing that goes on {rank:a}, "
                "and the others may still play {count} of them.",
                ranks[rank],
                cards=cards_label(bad.move.cards),
                rank=rank_name(rank),
            )
            yield Fact("only answer", habit, words)
        if spent and (why := self._compared(saved[0], spent[0])):
            yield Fact(
                "keeps",
                habit,
                say("part with the weaker card while you can, and keep the stronger. {why}", why=why),
            )

    def spares(self, good: Made, bad: Made) -> Iterator[Fact]:
        spent, saved = self._traded(good, bad)
        if saved and not spent:
            figures = {"count": len(self._goes_on(saved[0])), "total": len(self.rules.powers.plain)}
            words = say(
                "you keep {card} for another turn, "
                "and it goes on {count} of the {total} plain ranks. The other move spends it.",
                card=card_label(saved[0]),
                **figures,
            )
            yield Fact("spares", SPENDING if good.move.cards else FIGHTING_ON, words)

    def tricks(self, good: Made, bad: Made) -> Iterator[Fact]:
        (spent, saved), abilities = self._traded(good, bad), self.rules.powers.of
        if spent and saved:
            own = abilities[rank_of(saved[0])] - abilities[rank_of(spent[0])]
            for use in (_USES[ability] for ability in _USES if ability in own):
                words = say(
                    "the other move spends {card}, which is worth keeping {use}.",
                    card=card_label(saved[0]),
                    use=use,
                )
                yield Fact("keeps", SPENDING, words)

    def costs_magic(self, good: Made, bad: Made) -> Iterator[Fact]:
        if (rival := self.rival(good, bad)) is None:
            return
        held = sorted(filter(is_known, self.held(good.state, rival)), key=self._strength)
        plain = [card for card in held if rank_of(card) in self.rules.powers.plain]
        magic, cheap = self.answers_to(good, held), self.answers_to(bad, plain)
        if magic and cheap and not self.answers_to(good, plain):
            words = say(
                "of the next player’s cards that you know, only magical ones follow it, "
                "so it may cost them {magic}. On the other move they could shed {cards} and keep that.",
                magic=card_label(magic[0]),
                cards=card_label(cheap[0]),
            )
            yield Fact("costs magic", EASY_ON_THEM, words)
