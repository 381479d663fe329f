"""The rules page of Shed and Please, as the house rules in force make it."""

from collections.abc import Iterator

from cardtable.games.guide import Section
from cardtable.games.shed.powers import Ability, named_rank
from cardtable.games.shed.refusals import next_card_must_be
from cardtable.games.shed.rules import ShedRules
from cardtable.language import joined, say
from cardtable.model.card import CLUBS, card_text, make_card, rank_name, rank_of


def rules_page(rules: ShedRules) -> list[Section]:
    return [
        _aim(rules),
        _setting_up(rules),
        _playing(rules),
        _picking_up(rules),
        *_chance(rules),
        _twos(rules),
        _burning(rules),
        *_low_rank(rules),
        *_transparent(rules),
        *_jokers(rules),
        *_order_of_play(rules),
        _deadlock(rules),
    ]


def _magical(rules: ShedRules, rank: int) -> str:
    if rules.powers.barring:
        return say("{rank:A} is magical: it goes on anything but a Joker.", rank=rank_name(rank))
    return say("{rank:A} is magical: it goes on anything.", rank=rank_name(rank))


def _cards(rules: ShedRules, rank: int) -> list[str]:
    return [card_text(card) for card in sorted(set(rules.deck)) if rank_of(card) == rank]


def _aim(rules: ShedRules) -> Section:
    text = [
        say(
            "Get rid of your hand, then your upcards, then your downcards: the last player with cards loses."
        ),
        say("Downcards are flipped blind, and one that does not fit comes back with the pile."),
        say("So does a last play that is magical.") if rules.plain_finish else "",
    ]
    return Section(say("Do not be last"), joined(text), "4C 9H | KS AD | ??")


def _setting_up(rules: ShedRules) -> Section:
    if rules.swap_upcards:
        deal = say(
            "You get three downcards, three upcards and a hand of three, and may swap hand and upcards."
        )
    else:
        deal = say("You get three downcards and a hand of six, and choose three of the six to lay face up.")
    lead = {
        "seat": say("Whoever sets up first then leads, with any card."),
        "lowest": say("Whoever then holds the lowest plain card leads, with any card."),
        "lowest_card": say("Whoever then holds the lowest plain card leads, and must open with that rank."),
    }[str(rules.options["lead"])]
    decks = say("Two decks are shuffled together.") if rules.options["decks"] == 2 else ""
    return Section(say("Setting up"), joined([decks, deal, lead]), "?? ?? ?? | AS TD 2H")


def _playing(rules: ShedRules) -> Section:
    text = [
        say("Play one or more cards of one rank that equal or beat the pile, with Aces high."),
        say("While the stock lasts, you draw back up to three."),
        say("If you draw the rank that you just played, you may add it.")
        if rules.options["add_drawn"]
        else "",
    ]
    return Section(say("Equal or higher"), joined(text), "6S > QC QD x JH")


def _picking_up(rules: ShedRules) -> Section:
    by_choice = say("You may also take it by choice, to keep a good card.")
    text = [
        say("When nothing fits, take the whole pile and your turn ends."),
        by_choice if rules.free_pickup else say("If a card fits, you must play."),
        say("With an empty hand, you take one of your upcards too.") if rules.failed_upcard else "",
    ]
    return Section(say("Picking up"), joined(text), "KD x 4C 6H JS")


def _chance(rules: ShedRules) -> Iterator[Section]:
    if rules.chance:
        text = say(
            "While there is a stock and a pile, you may play the stock's top card blind. "
            "If it does not fit, you pick it up with the pile."
        )
        yield Section(say("Take a chance"), text, "KD | ??")


def _twos(rules: ShedRules) -> Section:
    again = Ability.AGAIN in rules.powers.of[2]
    then = say("You then play again, from the bottom.") if again else say("The climb then starts afresh.")
    return Section(say("2s reset"), joined([_magical(rules, 2), then]), "AS > 2H > 4C")


def _burning(rules: ShedRules) -> Section:
    barring = rules.powers.ranks(Ability.BARS_TENS)
    if not barring:
        fits = _magical(rules, 10)
    elif rules.powers.barring:
        fits = say("A 10 is magical: it goes on anything but a Joker or {rank:a}.", rank=rank_name(*barring))
    else:
        fits = say("A 10 is magical: it goes on anything but {rank:a}.", rank=rank_name(*barring))
    burns = say(
        "It burns the pile, and so do four or more of a rank lying directly on each other. "
        "After a burn you play again."
    )
    return Section(say("Burning"), joined([fits, burns]), "TS | 5C 5D 5H 5S")


def _low_rank(rules: ShedRules) -> Iterator[Section]:
    powers, rank = rules.powers, named_rank(rules.options["low_rank"])
    name, abilities = rank_name(rank), powers.of[rank]
    if rank in powers.transparent or abilities.isdisjoint((Ability.WILD, Ability.BELOW, Ability.AT_MOST)):
        return
    plain = say("{rank:A} must fit like any other card.", rank=name)
    text = [_magical(rules, rank) if rank in powers.magical else plain]
    text.append(next_card_must_be(powers, [make_card(rank, CLUBS)]))
    if Ability.BELOW in abilities:
        picture = f"{rank}D > 4S | {rank}H x JC"
    elif Ability.AT_MOST in abilities:
        picture = f"{rank}D > {rank}S > 4H"
    else:
        picture = f"KS > {rank}D > JC"
    yield Section(say("The power of {rank:pl}", rank=name), joined(text), picture)


def _transparent(rules: ShedRules) -> Iterator[Section]:
    for rank in sorted(rules.powers.transparent - rules.powers.barring):
        if not (cards := _cards(rules, rank)):
            continue
        text = [_magical(rules, rank), say("The card beneath it is still the one to beat.")]
        yield Section(
            say("{rank:pl} are transparent", rank=rank_name(rank)), joined(text), f"QS > {cards[0]} x JC"
        )


def _jokers(rules: ShedRules) -> Iterator[Section]:
    if rules.powers.barring:
        text = say(
            "A Joker goes on anything and is transparent. "
            "While it is on top, only another Joker or a plain card that fits may follow."
        )
        yield Section(say("Jokers bar magic"), text, "6S > XR x TC")


def _order_of_play(rules: ShedRules) -> Iterator[Section]:
    for rank in rules.powers.ranks(Ability.SKIPS):
        text = say(
            "Each {rank} in a play skips one player, unless the pile burns. "
            "Skip everybody else, and you play again.",
            rank=rank_name(rank),
        )
        picture = "{0} | {1} {3}".format(*_cards(rules, rank))
        yield Section(say("{rank:pl} skip", rank=rank_name(rank)), text, picture)
    for rank in rules.powers.ranks(Ability.REVERSES):
        if cards := _cards(rules, rank):
            text = say(
                "{rank:A} turns the direction of play, unless the pile burns. "
                "Two played together leave it as it was.",
                rank=rank_name(rank),
            )
            picture = f"{cards[-2]} | {cards[0]} {cards[1]}"
            yield Section(say("{rank:pl} reverse", rank=rank_name(rank)), text, picture)


def _deadlock(rules: ShedRules) -> Section:
    text = say(
        "If {moves} moves pass with no draw, burn, upcard or downcard, and nobody goes out, "
        "the next pick-up burns the pile instead. The table warns you ten moves ahead.",
        moves=rules.stale_limit,
    )
    return Section(say("Deadlock"), text, "KS AD | KS AD")
