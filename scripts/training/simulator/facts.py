"""What a simulator is told of one table. All that can be a table comes from the game's own code."""

from cardtable.games.makao import features as makao
from cardtable.games.makao.census import Pack
from cardtable.games.makao.clues import masks_of
from cardtable.games.makao.master import holding_back
from cardtable.games.makao.powers import PLAIN_RANKS
from cardtable.games.makao.state import NO_DEMAND
from cardtable.games.shed import features as shed
from cardtable.games.shed.master import PICKUP_HANDICAP
from cardtable.games.shed.powers import Ability
from cardtable.model.card import BLACK_JOKER, JOKER, RED_JOKER, SUITS
from cardtable.model.deck import STANDARD_DECK

EVERY_CARD, EVERY_RANK = range(BLACK_JOKER + 1), range(JOKER + 1)


def of_makao(rules):
    def mask(cards):
        return masks_of(cards)[0]

    def fitting(top=STANDARD_DECK[0], **effects):
        state = rules.blank()
        state.pile.append(top)
        for name, value in effects.items():
            setattr(state, name, value)
        return mask(rules.fitting.cards(state)) if top in STANDARD_DECK else 0

    pack, powers = Pack(rules), rules.powers
    return _text(
        rules,
        cards=pack.cards,
        openers=mask(filter(rules.may_open, rules.deck)),
        barred_finishes=mask(rules.playable.barred_finishes),
        attacking=pack.attacks,
        cancelling=mask(powers.cancelling),
        on=[fitting(top) for top in EVERY_CARD],
        on_attack=[fitting(top, attack=1) for top in EVERY_CARD],
        on_fours=fitting(skips=1),
        on_call=[fitting(called_suit=suit) for suit in SUITS],
        on_demand=[fitting(demand=rank) if rank in PLAIN_RANKS else 0 for rank in EVERY_RANK],
        attacks=[powers.attacks.get(card, 0) for card in EVERY_CARD],
        demands=[*rules.playable.demands, NO_DEMAND],
        follows=pack.follows,
        kinds=makao.KIND,
        house_rules=makao.house_rules(rules),
        handicaps=[round(1000 * holding_back(size)) for size in range(len(rules.deck))],
    )


def of_shed(rules):
    def mask(ranks):
        return sum(1 << rank for rank in ranks)

    powers = rules.powers
    piles = [[rank << 2] if rank in powers.of else [] for rank in EVERY_RANK]
    return _text(
        rules,
        **{ability: mask(powers.ranks(ability)) for ability in Ability},
        stale_limit=rules.stale_limit,
        lowest_leads=rules.options["lead"] != "seat",
        lowest_opens=rules.options["lead"] == "lowest_card",
        on=[mask(powers.fitting(pile)) for pile in piles],
        on_barred=[mask(powers.fitting([*pile, RED_JOKER])) for pile in piles],
        weakest_first=sorted(powers.of, key=powers.strength),
        roles=[shed.role(powers, rank) if rank in powers.of else 0 for rank in EVERY_RANK],
        house_rules=shed.house_rules(rules),
        pickup_handicap=round(1000 * PICKUP_HANDICAP),
    )


def _text(rules, **particulars):
    """A line for each name, with its numbers."""
    switches = {name: value for name, value in rules.options.items() if isinstance(value, int)}
    facts = switches | {"seats": rules.seats, "deck": rules.deck} | particulars
    lists = {name: [value] if isinstance(value, int) else value for name, value in facts.items()}
    return "".join(f"{name} {' '.join(map('{:d}'.format, each))}\n" for name, each in lists.items()).encode()
