"""What Makao says."""

from collections.abc import Sequence

from cardtable.games.makao import effects
from cardtable.games.makao.notation import CATCH, WAIT, top_of
from cardtable.games.makao.powers import WILD_ACE
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_SUIT, MakaoState
from cardtable.games.matching import NOTHING_FITS, PASS, PLAY_OR_PASS
from cardtable.games.wording import Badge, Remark, Wording
from cardtable.language import joined, say, say_count, say_in
from cardtable.model.card import (
    ACE,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    Card,
    card_label,
    cards_label,
    is_known,
    rank_name,
    rank_of,
)
from cardtable.model.cues import Cue
from cardtable.model.events import Effect, WentOut
from cardtable.model.move import NO_CHOICE, Move

_VERB_LABELS = {WAIT: say("Wait"), PASS: say_in("keep a drawn card", "Pass"), CATCH: say("Stop makao!")}


class MakaoWording(Wording[MakaoRules, MakaoState]):
    def prompt(self, state: MakaoState) -> str:
        rules, hand = self.rules, state.hands[state.to_act]
        if not is_known(hand[-1]):
            return rules.fitting.request(state)
        if state.drawn and not rules.plays(state):
            return say("You drew {card:acc}, which does not fit", card=card_label(hand[-1]))
        if state.drawn and state.attack:
            card, rest = card_label(hand[-1]), state.attack - 1
            return say("You drew {card:acc}: answer with it or take {rest} more", card=card, rest=rest)
        if state.drawn:
            return say("You drew {card:acc}: play it or pass", card=card_label(hand[-1]))
        openers = {cards[0] for cards in rules.playable.layings(state)}
        if not openers:
            return self._no_play(state)
        if openers <= rules.powers.jokers:
            return say("Only a Joker will do: play it or wait") if state.skips else _only_a_joker(state)
        return rules.fitting.request(state)

    def request(self, state: MakaoState) -> str:
        return PLAY_OR_PASS if state.drawn else self.rules.fitting.request(state)

    def _no_play(self, state: MakaoState) -> str:
        if not self.rules.fitting.cards(state).isdisjoint(state.hands[state.to_act]):
            if state.skips:
                return say("You may not go out on a 4: wait")
            if state.attack:
                return say("You may not go out on an action card: take {total}", total=state.attack)
            return say("You may not go out on an action card: draw a card")
        if state.attack and self.rules.options["first_saves"]:
            return say("No answer to an attack of {total}: the first card may save you", total=state.attack)
        if state.attack:
            return say_count("No answer: take {count} card", "No answer: take {count} cards", state.attack)
        if state.skips:
            return say_count(
                "You hold no 4: miss {count} turn", "You hold no 4: miss {count} turns", state.skips
            )
        if state.demand:
            return say("Jack demands {rank:pl}, and you hold none: draw a card", rank=rank_name(state.demand))
        if state.called_suit != NO_SUIT:
            return say("{suit} called, and you hold none: draw a card", suit=SUIT_NAMES[state.called_suit])
        return NOTHING_FITS

    def badges(self, state: MakaoState) -> list[Badge]:
        found = []
        if state.declared:
            found.append(Badge(say("Joker as {card}", card=card_label(state.declared)), "star"))
        if state.attack:
            found.append(Badge(say("Attack: take {total}", total=state.attack), "bolt", alarm=True))
        if state.demand:
            found.append(Badge(say("Jack demands {rank:pl}", rank=rank_name(state.demand))))
        if (suit := state.called_suit) != NO_SUIT:
            found.append(
                Badge(say("{symbol} {suit} called", symbol=SUIT_SYMBOLS[suit], suit=SUIT_NAMES[suit]))
            )
        return found

    def seat_badges(self, state: MakaoState, seat: int) -> list[Badge]:
        """Where players do the catching, nothing here tells a call from a missed one."""
        found = []
        if state.places[seat]:
            return []
        facing = seat == state.to_act
        if facing and state.attack:
            found.append(
                Badge(say("Take {total}", total=state.attack), "bolt", alarm=True, short=str(state.attack))
            )
        if turns := state.missing[seat] + state.skips * facing:
            text = say_count("Miss {count} turn", "Miss {count} turns", turns)
            found.append(Badge(text, "wait", alarm=True, short=str(turns)))
        if len(state.hands[seat]) == 1 and not self.rules.catching:
            found.append(Badge(say("Makao!"), "star"))
        return found

    def card_note(self, card: Card) -> str:
        power = self.rules.powers.of.get(card)
        if power and card in self.rules.powers.wild_aces:
            return joined([power.help, WILD_ACE.help], " · ")
        return power.help if power else ""

    def effect(self, effect: Effect, names: Sequence[str]) -> Remark | None:
        name = names[effect.seat]
        if isinstance(effect, WentOut) and (out := super().effect(effect, names)):
            shout = say("Po makale!") if self.rules.catching else say_in("Makao", "Out!")
            return Remark(out.line, shout, out.icon, out.cue)
        return (
            _threat(effect, names)
            or _call(effect, name)
            or _last_card(effect, names)
            or super().effect(effect, names)
        )

    def move_phrase(self, move: Move) -> str:
        if not move.cards:
            return _VERB_LABELS.get(move) or super().move_phrase(move)
        cards = cards_label(move.cards)
        if move.declared:
            cards = say("the Joker as {card}", card=card_label(move.declared))
        if move.choice == NO_CHOICE:
            return say("Play {cards}", cards=cards)
        if rank_of(top_of(move)) == ACE:
            return say("Play {cards} and call {suit}", cards=cards, suit=SUIT_NAMES[move.choice])
        if move.choice:
            return say("Play {cards} and demand {rank:pl}", cards=cards, rank=rank_name(move.choice))
        return say("Play {cards} and demand nothing", cards=cards)

    def advice_phrase(self, move: Move) -> str:
        phrase = self.move_phrase(move)
        return say("{move} (Makao!)", move=phrase) if move.announced else phrase

    def fallback_label(self, state: MakaoState) -> str:
        if state.attack:
            return say("Take {total}", total=state.attack - state.drawn)
        return self.move_phrase(self.rules.fallback(state))


def _only_a_joker(state: MakaoState) -> str:
    if state.attack:
        return say("Take {total} or answer with your Joker", total=state.attack)
    return say("Only a Joker will do: play it or draw")


def _threat(effect: Effect, names: Sequence[str]) -> Remark | None:
    name = names[effect.seat]
    match effect:
        case effects.Attacked(attacker=attacker, total=total, backward=True):
            line = say("{name} attacks backwards for {total}.", name=names[attacker], total=total)
            return Remark(line, f"+{total}", "reverse", Cue.BURN)
        case effects.Attacked(attacker=attacker, total=total):
            line = say("{name} attacks for {total}.", name=names[attacker], total=total)
            return Remark(line, f"+{total}", "bolt", Cue.BURN)
        case effects.Cancelled():
            return Remark(say("{name} cancels the attack.", name=name), say("Blocked!"), "skip")
        case effects.Delayed(turns=turns):
            line = say_count(
                "The next player must miss {count} turn.", "The next player must miss {count} turns.", turns
            )
            return Remark(line, say("Miss {turns}", turns=turns), "wait")
        case effects.Waited(turns=turns):
            line = say_count(
                "{name} must wait {count} turn.", "{name} must wait {count} turns.", turns, name=name
            )
            return Remark(line, say("Waits"), "wait")
        case effects.MissedTurn():
            return Remark(say("{name} misses a turn.", name=name), say("Misses a turn"), "wait")
        case effects.NothingLeft():
            return Remark(say("There is no card left for {name} to draw.", name=name))
    return None


def _call(effect: Effect, name: str) -> Remark | None:
    match effect:
        case effects.SuitCalled(suit=suit):
            line = say("{name} calls {suit}.", name=name, suit=SUIT_NAMES[suit])
            return Remark(line, joined([SUIT_SYMBOLS[suit], SUIT_NAMES[suit]]))
        case effects.Demanded(rank=rank) if rank:
            line = say("{name} demands {rank:pl}.", name=name, rank=rank_name(rank))
            return Remark(line, say("{rank:pl}!", rank=rank_name(rank)))
        case effects.Demanded():
            return Remark(say("{name} demands nothing.", name=name))
        case effects.Declared(card=card):
            label = card_label(card)
            return Remark(
                say("The Joker counts as {card}.", card=label), say("As {card}", card=label), "star"
            )
    return None


def _last_card(effect: Effect, names: Sequence[str]) -> Remark | None:
    name = names[effect.seat]
    match effect:
        case effects.CalledMacao():
            return Remark(say("{name} calls Makao!", name=name), say("Makao!"), "star")
        case effects.MissedCall():
            return Remark(say("{name} did not call Makao.", name=name), say("No call!"), "warning")
        case effects.Caught(catcher=catcher):
            line = say("{catcher} catches {name} without a call.", catcher=names[catcher], name=name)
            return Remark(line, say("Caught!"), "warning", Cue.BURN)
    return None
