"""Makao's rules page, as the house rules in force make it."""

from cardtable.games.guide import Section
from cardtable.games.makao.rules import MakaoRules
from cardtable.language import joined, say
from cardtable.model.card import QUEEN

_FOURS = Section(
    say("4s cost a turn"),
    say(
        "Each 4 makes the next player miss a turn. They may add 4s and pass the total on, or wait. "
        "A waiting player still takes any attack."
    ),
    "7S > 4S > 4D",
)


def rules_page(rules: MakaoRules) -> list[Section]:
    before = (_matching, _several, _drawing, _attacks, _kings)
    after = (_jacks, _aces, _wild_cards, _going_out)
    sections = [*(section(rules) for section in before), _FOURS, *(section(rules) for section in after)]
    return [section for section in sections if section.text]


def _matching(rules: MakaoRules) -> Section:
    deal = (
        say("Everyone gets five cards from two decks, and the deal picks who leads the first round.")
        if rules.options["decks"] == 2
        else say("Everyone gets five cards, and the deal picks who leads the first round.")
    )
    cut = (
        say("The card that opens the pile is always a 5 to 10 or a Queen.")
        if rules.options["plain_start"]
        else say("The card that opens the pile has no effect.")
    )
    text = joined([deal, say("Play a card of the top card's suit or rank."), cut])
    return Section(say("Match suit or rank"), text, "7S > 9S > 9D x 6C")


def _several(rules: MakaoRules) -> Section:
    sets = (
        say("You may play several cards of one rank.")
        if rules.playable.pairs
        else say("You may play three or more cards of one rank, but never two.")
    )
    order = say("The first must fit, and the last ends on top.")
    if not rules.playable.with_runs:
        return Section(say("Several at once"), joined([sets, order]), "7S > 5S 5D 5H")
    runs = say(
        "So too with a run of three or more in one suit, up or down: "
        "only its last card acts, and it answers no attack, 4s or demand."
    )
    return Section(say("Several at once"), joined([sets, order, runs]), "5S 5D 5H | 8H 9H TH")


def _drawing(rules: MakaoRules) -> Section:
    then = (
        say("If it fits, you may play it alone or pass.")
        if rules.options["play_drawn"]
        else say("That ends your turn.")
    )
    first, refill = (
        say("Instead of playing, you may draw one card."),
        say("An empty stock is refilled from the pile."),
    )
    return Section(say("Drawing"), joined([first, then, refill]), "??")


def _attacks(rules: MakaoRules) -> Section:
    mixed = rules.fitting.mixed_attacks
    answer = (
        say(
            "They may pass the whole total on with the same rank, or a 2, 3, K♥ or K♠ of the top card's suit."
        )
        if mixed
        else say("They may answer with the same rank and pass the whole total on.")
    )
    saves = say("If the first card that they take answers the attack, they may play it instead.")
    return Section(
        say("2s and 3s attack"),
        joined(
            [
                say("Each 2 or 3 makes the next player take that many cards."),
                answer,
                saves if rules.options["first_saves"] else "",
            ]
        ),
        "7S > 2S > 2H > 3H" if mixed else "7S > 2S > 2H x 3H",
    )


def _kings(rules: MakaoRules) -> Section:
    targets = (
        say("K♥ attacks the next player for five cards, and K♠ the previous one.")
        if rules.seats > 2
        else say("K♥ and K♠ each attack for five cards; at a bigger table K♠ strikes backwards.")
    )
    if rules.powers.cancelling:
        answer = say("Answer with K♥ or K♠ to add five, or with K♦ or K♣ to cancel the attack.")
        return Section(say("Kings at war"), joined([targets, answer]), "KH KS | KD KC")
    answer = say("Answer with K♥ or K♠ to add five. K♦ and K♣ are plain cards.")
    return Section(say("Kings at war"), joined([targets, answer]), "KH > KS x KD")


def _jacks(rules: MakaoRules) -> Section:
    demand = (
        say("A Jack demands a rank from 5 to 10, Queens or nothing.")
        if QUEEN in rules.playable.demands
        else say("A Jack demands a rank from 5 to 10, or nothing.")
    )
    binds = say(
        "For one round, ending with you, each player plays that rank, draws, "
        "or changes the demand with another Jack."
    )
    return Section(say("Jacks demand"), joined([demand, binds]), "JS | 9D 9C")


def _aces(rules: MakaoRules) -> Section:
    cover = (
        say("Only that suit, a Queen or another Ace may cover it.")
        if rules.fitting.wild_on_call
        else say("Only that suit or another Ace may cover it.")
    )
    if rules.powers.wild_aces:
        fits, picture = (
            say("An Ace goes on anything but an attack, 4s or a demand, and calls a suit."),
            "7D > AS | 6H 9H",
        )
    else:
        fits, picture = say("An Ace must fit like any card, and then calls a suit."), "AS | 6H 9H"
    return Section(say("Aces call a suit"), joined([fits, cover]), picture)


def _wild_cards(rules: MakaoRules) -> Section:
    sentences, pictures = [], []
    if rules.fitting.wild:
        sentences += [
            say("A Queen goes on anything, and anything goes on a Queen."),
            say("She is no help under an attack, 4s or a demand.")
            if rules.fitting.wild_on_call
            else say("She is no help under an attack, 4s or a demand, nor against an Ace's call."),
        ]
        pictures.append("7S > QD > 9C")
    if rules.powers.jokers:
        sentences.append(say("A Joker is played alone, as any card that fits, and counts as that card."))
        pictures.append("XR")
    return Section(say("Wild cards"), joined(sentences), " | ".join(pictures))


def _going_out(rules: MakaoRules) -> Section:
    call = (
        say("Call Makao as you play down to one card, or the next player may catch you for five cards.")
        if rules.catching
        else say("Call Makao as you play down to one card, or you draw five.")
    )
    finish = (
        say("The first player with no cards wins, and the rest play on for places.")
        if rules.play_on
        else say("The first player with no cards wins.")
    )
    plain = say("Your last card must be a plain one.") if rules.playable.barred_finishes else ""
    return Section(say("Makao, and out"), joined([call, finish, plain]), "8C | ?? ?? ?? ?? ??")
