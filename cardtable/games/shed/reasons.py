"""What speaks for a move in Shed and Please, from facts that the player can check."""

from collections.abc import Iterator, Sequence

from cardtable.ai.coach.facts import Fact, Habit, Kind
from cardtable.games.common_reasons import (
    AGAIN,
    DAWDLING,
    EASY_ON_THEM,
    FORCED,
    GOES_OUT,
    KEEPS,
    KEEPS_A_FINISH,
    NEARLY_OUT,
    REVERSES,
    SHEDS,
    SKIPS,
    SPENDING,
    TAKING,
    shutting_out,
    unseen_in,
    without,
)
from cardtable.games.shed.effects import Burned, MagicalFinish
from cardtable.games.shed.moves import CHANCE, FLIP, PICKUP, UP
from cardtable.games.shed.refusals import next_card_must_be
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.language import say, say_count
from cardtable.model.card import Card, cards_label, is_known, rank_name, rank_of
from cardtable.model.events import Event, Reversed, Skipped
from cardtable.model.move import PLAY, Move
from cardtable.model.view import View

WEAK_UPCARDS = Habit(
    say("Choosing the wrong upcards"),
    say("Upcards are played last and in full view, so they should be cards that go on almost anything."),
)
FIGHTING_ON = Habit(
    say("Fighting for a pile worth taking"),
    say("Picking up a small or strong pile can cost less than the card you would spend on it."),
)

FACE_UP = Kind("face up", WEAK_UPCARDS)
PAIRED_UP = Kind("paired up", WEAK_UPCARDS)
IN_HAND = Kind("in hand", WEAK_UPCARDS)
NO_PICKUP = Kind("no pick-up", TAKING)
GAMBLES = Kind("gambles", TAKING)
NO_GAMBLE = Kind("no gamble", TAKING)
GAINS = Kind("gains", FIGHTING_ON)
UNSTICKS = Kind("unsticks", FIGHTING_ON)
UPCARD_STAYS = Kind("upcard stays", SPENDING)
BURNS = Kind("burns", DAWDLING)
EMPTIES = Kind("empties", DAWDLING)
BLOCKS = Kind("blocks", EASY_ON_THEM)
DEMANDS = Kind("demands", EASY_ON_THEM)
COSTS_MAGIC = Kind("costs magic", EASY_ON_THEM)
BLOCKS_KNOWN = Kind("blocks known", EASY_ON_THEM)


def facts(rules: ShedRules, view: View, move: Move) -> Iterator[Fact]:
    """Everything that is true of a move and in its favour, the most telling first."""
    state = rules.masked(view)
    if move.verb == UP:
        yield from _for_upcards(rules, state, move.cards)
    elif move.verb == FLIP:
        yield Fact(FORCED, say("Only downcards are left, and nobody knows what they are."))
    elif move == CHANCE:
        yield from _for_chance(rules, view, state)
    elif move.verb == PICKUP.verb:
        yield from _for_pickup(rules, state, move)
    else:
        yield from _for_play(rules, view, state, move)
    if rules.may_chance(state) and move != CHANCE:
        yield Fact(NO_GAMBLE, say("Takes no chance: one that fails costs the pile and one card more."))


def _by_rank(rules: ShedRules, cards: Sequence[Card]) -> Iterator[tuple[int, list[Card]]]:
    """The strongest first."""
    for rank in sorted(set(map(rank_of, cards)), key=rules.powers.strength, reverse=True):
        yield rank, [card for card in cards if rank_of(card) == rank]


def _for_upcards(rules: ShedRules, state: ShedState, chosen: tuple[Card, ...]) -> Iterator[Fact]:
    six = state.hands[state.to_act] + state.ups[state.to_act]
    laid, kept = dict(_by_rank(rules, chosen)), dict(_by_rank(rules, without(six, chosen)))
    for rank, cards in laid.items():
        if len(cards) > 1 and rank in rules.powers.plain:
            words = say("{cards} face up can leave together in one play.", cards=cards_label(cards))
            yield Fact(PAIRED_UP, words, rank, len(cards))
    for rank, _ in _by_rank(rules, six):
        if cards := laid.get(rank, []):
            yield Fact(
                FACE_UP, say("Saves {cards} for the endgame.", cards=cards_label(cards)), rank, len(cards)
            )
        if cards := kept.get(rank, []):
            words = say("Keeps {cards} in hand for the opening.", cards=cards_label(cards))
            yield Fact(IN_HAND, words, rank, len(cards))


def _keeping(rules: ShedRules, kept: Sequence[Card], ranks: frozenset[int]) -> Iterator[Fact]:
    for rank, cards in _by_rank(rules, kept):
        if rank in ranks & rules.powers.magical:
            words = say("Keeps {cards} for when nothing else fits.", cards=cards_label(cards))
            yield Fact(KEEPS, words, rank, len(cards))
        elif rank in ranks:
            yield Fact(KEEPS, say("Keeps {cards} for later.", cards=cards_label(cards)), rank, len(cards))


def _for_chance(rules: ShedRules, view: View, state: ShedState) -> Iterator[Fact]:
    unseen, fitting = unseen_in(view, state.stock[-1:]), rules.powers.fitting(state.pile)
    yield from _keeping(rules, state.playable(view.seat), rules.powers.magical)
    if count := sum(rank_of(card) in fitting for card in unseen):
        words = say(
            "The stock's card may fit: {count} of the {unseen} unseen cards would.",
            count=count,
            unseen=len(unseen),
        )
        yield Fact(GAMBLES, words)
    yield from _keeping(rules, state.playable(view.seat), rules.powers.plain)


def _for_pickup(rules: ShedRules, state: ShedState, move: Move) -> Iterator[Fact]:
    held, powers = state.playable(state.to_act), rules.powers
    if state.stale >= rules.stale_limit:
        yield Fact(UNSTICKS, say("The game is stuck, so picking up burns the pile instead."))
    elif not rules.plays(state) and not rules.may_chance(state):
        yield Fact(FORCED, say("Nothing you can play fits, so you must pick up."))
    elif (prize := max(map(rank_of, state.pile), key=powers.strength)) in powers.magical and rules.plays(
        state
    ):
        words = say("The pile gains you {rank:a}, which is magical.", rank=rank_name(prize))
        yield Fact(GAINS, words)
    for fact in _keeping(rules, held, powers.magical | powers.plain):
        yield fact._replace(lesson=FIGHTING_ON)
    if move.cards:
        for rank, cards in _by_rank(rules, without(held, move.cards)):
            yield Fact(
                UPCARD_STAYS, say("Leaves {cards} face up.", cards=cards_label(cards)), rank, len(cards)
            )


def _for_play(rules: ShedRules, view: View, state: ShedState, move: Move) -> Iterator[Fact]:
    seat, powers, after = view.seat, rules.powers, state.copy()
    events: list[Event] = []
    rules.apply(after, move, list.sort, events)
    if after.places[seat]:
        yield GOES_OUT
        return
    kept = without(state.playable(seat), move.cards)
    if MagicalFinish(seat) in events:
        yield Fact(FORCED, say("You cannot finish on a magical card, so the pile comes back with it."))
        return
    denials = list(_denials(rules, view, after)) if after.to_act != seat else []
    yield from (fact for fact in denials if fact.kind is BLOCKS)
    if state.pile and not state.laid:
        size = len(state.pile)
        spared = say_count(
            "Spares you picking up {count} card.", "Spares you picking up {count} cards.", size
        )
        yield Fact(
            NO_PICKUP, say("Runs no risk of picking up the pile.") if rules.may_chance(state) else spared
        )
    yield from _for_tempo(after, seat, events)
    last_cards = not (state.stock or state.downs[seat] or (state.hands[seat] and state.ups[seat]))
    if rules.plain_finish and last_cards and not powers.plain.isdisjoint(map(rank_of, kept)):
        yield KEEPS_A_FINISH
    if state.hands[seat] and not after.hands[seat]:
        upcards = say("Empties your hand, so your upcards come next.")
        yield Fact(
            EMPTIES, upcards if after.ups[seat] else say("Empties your hand, so your downcards come next.")
        )
    denials = [fact for fact in denials if fact.kind is not BLOCKS]
    if after.cards_left(after.to_act) <= NEARLY_OUT:
        yield from denials
        denials = []
    yield from _keeping(rules, kept, powers.magical)
    if move.verb == PLAY and (state.laid or len(move.cards) > 1):
        words = say_count("Sheds {count} card at once.", "Sheds {count} cards at once.", len(move.cards))
        yield Fact(SHEDS, words, amount=len(move.cards))
    played = max((powers.strength(rank_of(card)) for card in move.cards), default=0)
    stronger = frozenset(rank for rank in powers.plain if powers.strength(rank) >= played)
    yield from _keeping(rules, kept, stronger)
    yield from denials
    if after.to_act != seat and (barred := powers.plain - powers.fitting(after.pile)):
        yield Fact(DEMANDS, next_card_must_be(powers, after.pile), amount=len(barred))
    for fact in _keeping(rules, kept, powers.plain - stronger):
        yield fact._replace(lesson=EASY_ON_THEM)


def _for_tempo(after: ShedState, seat: int, events: list[Event]) -> Iterator[Fact]:
    if any(isinstance(event, Burned) for event in events):
        yield Fact(BURNS, say("Burns the pile, and you play again."))
    if after.to_act == seat:
        yield Fact(AGAIN, say("You play again at once."))
    if skipped := sum(isinstance(event, Skipped) for event in events):
        words = say_count("Skips the next player.", "Skips the next {count} players.", skipped)
        yield Fact(SKIPS, words, amount=skipped)
    if after.places.count(0) > 2 and any(isinstance(event, Reversed) for event in events):
        yield Fact(REVERSES, say("Turns the direction of play."))


def _denials(rules: ShedRules, view: View, after: ShedState) -> Iterator[Fact]:
    rival, powers = after.to_act, rules.powers
    held, fitting = after.playable(rival) or after.downs[rival], powers.fitting(after.pile)
    known = [rank_of(card) for card in held if is_known(card)]
    answers = [rank for rank in known if rank in fitting]
    if len(known) == len(held) and powers.magical.issuperset(answers):
        if not answers:
            seen = say("The cards you saw the next player take cannot follow it.")
            yield Fact(
                BLOCKS, seen if after.hands[rival] else say("The next player's upcards cannot follow it.")
            )
        yield Fact(COSTS_MAGIC, say("No plain card of the next player's can follow it."))
    if count := len(known) - len(answers):
        words = say_count(
            "Shuts out {count} card that you know the next player has.",
            "Shuts out {count} cards that you know the next player has.",
            count,
        )
        yield Fact(BLOCKS_KNOWN, words, amount=count)
    if not answers:
        yield from shutting_out(unseen_in(view, held), lambda card: rank_of(card) in fitting)
