"""What speaks for a move in Shed and Please, from facts that the player can check."""

from collections.abc import Iterator

from cardtable.games.shed.effects import MagicalFinish
from cardtable.games.shed.moves import CHANCE, FLIP, PASS, PICKUP, UP
from cardtable.games.shed.refusals import next_card_must_be
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.language import joined, say, say_count
from cardtable.model.card import Card, cards_label, is_known, rank_name, rank_of
from cardtable.model.events import Event, Reversed, Skipped
from cardtable.model.move import Move


def reasons(rules: ShedRules, state: ShedState, move: Move) -> Iterator[str]:
    """Everything that is true of a move and in its favour, the most telling first. There is always one."""
    if move.verb == UP:
        yield from _for_upcards(rules, state, move.cards)
    elif move.verb == FLIP:
        yield say("Only downcards are left, and nobody knows what they are.")
    elif move.verb == PICKUP.verb:
        yield from _for_pickup(rules, state, move)
    elif move == CHANCE and _fitting_held(rules, state):
        yield say("If the stock's card fits, you keep every card in your hand.")
    elif move == CHANCE:
        yield say("Nothing you hold fits, but the stock's card may.")
    elif move == PASS:
        yield say("Keeps your {rank} for later.", rank=rank_name(rank_of(state.pile[-1])))
    else:
        yield from _for_play(rules, state, move)


def _for_upcards(rules: ShedRules, state: ShedState, chosen: tuple[Card, ...]) -> Iterator[str]:
    strength = rules.powers.strength
    ranks = sorted(map(rank_of, chosen), key=strength)
    kept = state.hands[state.to_act] + state.ups[state.to_act]
    for card in chosen:
        kept.remove(card)
    if strength(ranks[0]) >= max(strength(rank_of(card)) for card in kept):
        yield say("Your three strongest cards wait face up for the endgame.")
    if ranks.count(ranks[1]) > 1:
        yield say("The {rank:pl} face up can leave together in one play.", rank=rank_name(ranks[1]))
    yield say("Keeps {cards} in hand for the opening.", cards=cards_label(kept))


def _for_pickup(rules: ShedRules, state: ShedState, move: Move) -> Iterator[str]:
    if state.stale >= rules.stale_limit:
        yield say("The game is stuck, so picking up burns the pile instead.")
        return
    if move.cards and len(state.ups[state.to_act]) > 1:
        yield say(
            "Your {card} is easier to play from the hand than as an upcard.", card=cards_label(move.cards)
        )
    fitting, size = _fitting_held(rules, state), len(state.pile)
    if not fitting:
        if rules.may_chance(state):
            yield say("Nothing you hold fits, and a chance that fails costs one more card.")
        else:
            yield say("Nothing you can play fits, so you must pick up.")
        return
    prize = max(map(rank_of, state.pile), key=rules.powers.strength)
    if prize in rules.powers.magical:
        yield say_count(
            "Taking {count} card gains you {rank:a}, which is magical.",
            "Taking {count} cards gains you {rank:a}, which is magical.",
            size,
            rank=rank_name(prize),
        )
    yield say_count(
        "Taking {count} card now saves your {rank} for later.",
        "Taking {count} cards now saves your {rank} for later.",
        size,
        rank=rank_name(fitting[0]),
    )


def _for_play(rules: ShedRules, state: ShedState, move: Move) -> Iterator[str]:
    seat, rank = state.to_act, rank_of(move.cards[0])
    after = state.copy()
    events: list[Event] = []
    rules.apply(after, move, list.sort, events)
    if after.places[seat]:
        yield say("Nothing is left after this: you are out.")
        return
    if MagicalFinish(seat) in events:
        yield say("You cannot finish on a magical card, so the pile comes back with it.")
        return
    if rank in rules.powers.burning:
        yield say("Burns the pile, and you play again.")
    elif not after.pile:
        yield say("Four {rank:pl} burn the pile, and you play again.", rank=rank_name(rank))
    else:
        yield from _for_the_order_of_play(events, again=after.to_act == seat)
    if after.to_act != seat:
        yield from _against_next_seat(rules, after)
    if state.hands[seat] and not after.hands[seat]:
        upcards = say("Empties your hand, so your upcards come next.")
        yield upcards if after.ups[seat] else say("Empties your hand, so your downcards come next.")
    if state.laid:
        yield say("Sheds what you drew at no cost of a turn.")
    else:
        yield from _for_thrift(rules, state, move, after)


def _for_the_order_of_play(events: list[Event], *, again: bool) -> Iterator[str]:
    skipped = sum(isinstance(event, Skipped) for event in events)
    if again and skipped:
        yield say("Skips everybody else, so you play again.")
    elif again:
        yield say("A 2 resets the pile, and you play again.")
    elif skipped:
        yield say_count("Skips the next player.", "Skips the next {count} players.", skipped)
    if any(isinstance(event, Reversed) for event in events):
        yield say("Turns the direction of play.")


def _against_next_seat(rules: ShedRules, after: ShedState) -> Iterator[str]:
    rival = after.to_act
    held = after.playable(rival)
    if held and all(map(is_known, held)) and not _fitting_held(rules, after):
        if after.hands[rival]:
            yield say("The cards you saw them take cannot follow it.")
        else:
            yield say("The next player's upcards cannot follow it.")
    if not held and (demand := next_card_must_be(rules.powers, after.pile)):
        yield joined([say("They must flip blind."), demand])


def _for_thrift(rules: ShedRules, state: ShedState, move: Move, after: ShedState) -> Iterator[str]:
    rank, count = rank_of(move.cards[0]), len(move.cards)
    name, fitting = rank_name(rank), _fitting_held(rules, state)
    cheapest = len(fitting) > 1 and rank == fitting[0]
    thrifty = say("Your cheapest play, and it keeps your {rank} for later.", rank=rank_name(fitting[-1]))
    if cheapest and fitting[-1] in rules.powers.magical:
        yield thrifty
    if count > 1:
        yield say("Sheds {count} {rank:pl} in one turn.", count=count, rank=name)
    if count == 1 < sum(rank_of(card) == rank for card in state.playable(state.to_act)):
        yield say("One {rank} is enough here, and you keep another.", rank=name)
    if len(fitting) == 1:
        yield say("Your {rank} is the only card you can play.", rank=name)
    if cheapest and fitting[-1] not in rules.powers.magical:
        yield thrifty
    if demand := next_card_must_be(rules.powers, after.pile):
        yield demand
    if rank != fitting[0]:
        yield say("Keeps your {rank} for later.", rank=rank_name(fitting[0]))


def _fitting_held(rules: ShedRules, state: ShedState) -> list[int]:
    """The ranks that the seat to act can play, weakest first."""
    fitting = rules.powers.fitting(state.pile).intersection(map(rank_of, state.playable(state.to_act)))
    return sorted(fitting, key=rules.powers.strength)
