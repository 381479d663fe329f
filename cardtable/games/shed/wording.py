"""What Shed and Please say."""

from collections.abc import Sequence

from cardtable.games.shed.effects import (
    Burned,
    Deadlocked,
    HoldsLowest,
    MagicalFinish,
    Misfit,
    PlaysAgain,
    Ready,
)
from cardtable.games.shed.moves import CHANCE, FLIP, PASS, PICKUP, UP
from cardtable.games.shed.powers import Ability
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.games.wording import Badge, Remark, Wording
from cardtable.language import joined, say, say_count
from cardtable.model.card import Card, card_label, cards_label, rank_name, rank_of
from cardtable.model.events import Effect, Moved, Why
from cardtable.model.move import Move
from cardtable.model.pile import STOCK, is_hand

DEADLOCK_WARNING_MOVES = 10


def deadlock_warning(rules: ShedRules, state: ShedState) -> str:
    left = rules.stale_limit - state.stale
    if left > DEADLOCK_WARNING_MOVES:
        return ""
    if left > 0:
        return say_count("Deadlock in {count} move", "Deadlock in {count} moves", left)
    return say("Deadlock: the next pick-up burns")


class ShedWording(Wording[ShedRules, ShedState]):
    def prompt(self, state: ShedState) -> str:
        seat, powers = state.to_act, self.rules.powers
        if state.setting_up:
            if self.rules.swap_upcards:
                return say("To swap, tap a card in hand and an upcard")
            return say("Tap three cards to lay face up for the end")
        if state.laid and not state.addable():
            return say("You drew nothing to add to your play: pass")
        if state.laid:
            return say("You drew {cards}: add to your play, or pass", cards=cards_label(state.addable()))
        if not (held := state.playable(seat)):
            return say("Flip a downcard")
        fitting = self.rules.fitting.ranks(state)
        ranks = [rank for rank in map(rank_of, held) if rank in fitting]
        if not ranks:
            return self._nothing_fits(state)
        if not powers.plain.isdisjoint(ranks):
            return self.rules.fitting.request(state)
        if self.rules.plain_finish and state.cards_left(seat) == 1 and not state.stock:
            return say("You cannot finish on a magical card: it comes back with the pile")
        if len(ranks) == len(held):
            return say("Play any of your cards")
        if len(set(ranks)) > 1:
            return say("Only magical cards fit")
        return say_count(
            "Only your {rank} fits", "Only your {rank:pl} fit", len(ranks), rank=rank_name(ranks[0])
        )

    def request(self, state: ShedState) -> str:
        if state.laid:
            return say("Add to your play, or pass")
        if not state.playable(state.to_act):
            return say("Flip a downcard")
        if self.rules.fitting.opening(state):
            return say("Open with your lowest plain card")
        return self.rules.fitting.request(state)

    def _nothing_fits(self, state: ShedState) -> str:
        if self.rules.may_chance(state):
            return say("Nothing fits: pick up, or take a chance")
        if self.rules.failed_upcard and not state.hands[state.to_act]:
            return say("Nothing fits: choose an upcard to pick up with the pile")
        return say("Nothing fits: pick up the pile")

    def card_note(self, card: Card) -> str:
        rank = rank_of(card)
        abilities, name = self.rules.powers.of[rank], rank_name(rank)
        role: str
        if Ability.BARS_MAGIC in abilities:
            role = say("Goes on anything, is seen through, and bars magical cards")
        elif Ability.BURNS in abilities:
            role = say("Burns the pile, and you play again")
        elif Ability.TRANSPARENT in abilities:
            role = say("Transparent: the card beneath is still the one to beat")
        elif Ability.AGAIN in abilities:
            role = say("Resets the pile, and you play again")
        elif rank == 2:
            role = say("Resets the pile")
        else:
            role = say("Magical") if Ability.WILD in abilities else ""
        further = {
            Ability.BELOW: say("The next play must be below {rank}", rank=name),
            Ability.AT_MOST: say("The next play must be {rank} or lower", rank=name),
            Ability.BARS_TENS: say("Stops a 10"),
            Ability.REVERSES: say("Turns the direction"),
            Ability.SKIPS: say("Skips a player"),
        }
        return joined([role, *(note for ability, note in further.items() if ability in abilities)], " · ")

    def effect(self, effect: Effect, names: Sequence[str]) -> Remark | None:
        name = names[effect.seat]
        match effect:
            case Ready():
                return Remark(say("{name} is ready.", name=name))
            case HoldsLowest():
                return Remark(
                    say("{name} has the lowest plain card, and leads.", name=name), say("Lowest card"), "flag"
                )
            case Burned(count=count):
                line = say_count(
                    "{name} burns {count} card.", "{name} burns {count} cards.", count, name=name
                )
                return Remark(line, say("Burn!"), "flame")
            case Deadlocked():
                line = say("Deadlock: the pile burns instead of going to {name}.", name=name)
                return Remark(line, say("Deadlock"), "flame")
            case PlaysAgain():
                return Remark(say("{name} plays again.", name=name), say("Again!"), "replay")
            case Misfit(card=card):
                return Remark(say("{card} does not fit.", card=card_label(card)), say("No fit"), "close")
            case MagicalFinish():
                line = say("{name} cannot finish on a magical card.", name=name)
                return Remark(line, say("Not on magic!"), "close")
        return super().effect(effect, names)

    def moved(self, event: Moved, name: str) -> Remark | None:
        if event.why not in (Why.FLIP, Why.ARRANGE):
            return super().moved(event, name)
        cards = cards_label(event.cards)
        if event.source == STOCK:
            return Remark(say("{name} takes a chance and turns up {cards}.", name=name, cards=cards))
        if event.why is Why.FLIP:
            return Remark(say("{name} flips {cards}.", name=name, cards=cards))
        if is_hand(event.target):
            return Remark(say("{name} takes {cards} into the hand.", name=name, cards=cards))
        return Remark(say("{name} lays {cards} face up.", name=name, cards=cards))

    def move_phrase(self, move: Move) -> str:
        if move.verb == UP:
            return say("Lay {cards} face up", cards=cards_label(move.cards))
        if move.verb == FLIP:
            return say("Flip a downcard")
        if move.verb == PICKUP.verb and move.cards:
            return say("Pick up the pile with {card}", card=cards_label(move.cards))
        phrases = {PICKUP: say("Pick up the pile"), CHANCE: say("Take a chance"), PASS: say("Add nothing")}
        return phrases.get(move) or super().move_phrase(move)

    def badges(self, state: ShedState) -> list[Badge]:
        warning = deadlock_warning(self.rules, state)
        badges = [Badge(warning, "warning", alarm=True)] if warning else []
        if "direction" in self.rules.effect_ranges and state.places.count(0) > 2:
            onwards = Badge(say("Clockwise"), "clockwise")
            badges.append(onwards if state.direction > 0 else Badge(say("Anticlockwise"), "anticlockwise"))
        return badges

    def fallback_label(self, state: ShedState) -> str:
        return say("Pass") if state.laid else say("Pick up")
