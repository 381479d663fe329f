"""Each fact of the coach's, worked out again from the seat's views before and after a move really made.

A check takes the better move, the worse, and the figures and names that the sentence shows.
"""

from functools import cached_property
from itertools import combinations

from cardtable.games.winlane.rules import LANE_NAMES, total
from cardtable.model.card import JOKER, SUIT_NAMES, card_label, make_card, rank_name, rank_of, suit_of
from cardtable.model.events import Declined, Moved
from cardtable.model.match import Match


def shown(message):
    """The arguments of a message, and of those within it."""
    found = {}
    for name, value in getattr(message, "arguments", {}).items():
        for part in value if name == "parts" else [value]:
            found = shown(part) | found
        found[name] = value
    return found


def names(text, cards):
    """Whether `text` names some of `cards` and no others."""
    return bool(text) and set(text.split()) <= set(map(card_label, cards))


def ranks(cards):
    return set(map(rank_of, cards))


class Made:
    def __init__(self, match, move):
        self.rules, self.seat, self.move = match.rules, match.to_act, move
        self.before = match.view(self.seat)
        self.match = Match(match.rules, match.deal, match.position())
        self.match.play(match.rules.write(move))
        if self.match.mid_move or self.match.still().effects.get(
            "laid"
        ):  # A lucky draw is no part of a fact.
            self.match.play(
                match.rules.write(match.rules.fallback(match.rules.masked(self.match.view(self.seat))))
            )
        self.view, self.next = self.match.view(self.seat), self.match.to_act
        self.old, self.new = self.before.memory.slots, self.view.memory.slots
        self.kept = self.held(self.seat, self.old)
        for card in move.cards if move.verb != "up" else ():
            self.kept.remove(card)
        self.effects = self.view.effects

    def held(self, seat, piles=None):
        piles = piles or self.new
        return list(piles[f"hand{seat}"] or piles.get(f"up{seat}") or piles.get(f"down{seat}", ()))

    def size(self, seat):
        return sum(len(self.old.get(f"{kind}{seat}", ())) for kind in ("hand", "up", "down"))

    def unseen(self, slots):
        return [card for slot in set(slots) if slot < 0 for card in self.before.memory.pools[~slot]]

    def moved(self, *whys, own=True):
        moves = [event for event in self.view.history if isinstance(event, Moved) and event.why in whys]
        return sum(len(event.cards) for event in moves if (event.seat == self.seat) == own)

    def playable(self, cards, view=None, pile=None, **effects):
        """Those of `cards` that the rules let the seat to act lay. A second card keeps it from finishing."""
        state, found = self.rules.masked(view or self.view), []
        state.pile = pile or state.pile
        for name, value in effects.items():
            setattr(state, name, value)
        for card in cards:
            state.hands[state.to_act] = [card, 20 if rank_of(card) != 5 else 24]
            found += [card] * any(move.cards == (card,) for move in self.rules.plays(state))
        return found

    @cached_property
    def known(self):
        return [card for card in self.held(self.next) if card > 0]

    @property
    def threat(self):
        return self.effects.get("attack", 0) + self.moved("penalty", own=False)

    @property
    def follows(self):
        if "skips" in self.effects:
            return self.playable(self.kept, attack=0, skips=0, drawn=False)
        if "burned" in self.old:
            return self.playable(self.kept)
        return [card for card in self.kept if alike(card, self.new["pile"][-1])]

    def goes_on(self, label):
        card = next(card for card in self.rules.deck if card_label(card) == label)
        free = {"setting_up": 0, "laid": 0}
        tops = self.rules.powers.plain
        return {top for top in tops if self.playable([card], self.before, [make_card(top, 0)], **free)}

    def own(self, lane):
        return total(self.new[f"lane{lane}"], self.seat)

    def theirs(self, lane, to_come=0):
        """Every total that the rival may have in a lane, once it has added some cards."""
        cards, lanes = self.old[f"lane{lane}"], [self.old[f"lane{number}"] for number in range(3)]
        pool = set(self.rules.starting_hands[1 - self.seat]).difference(*lanes)
        count = sum(card < 0 for card in cards) + to_come
        return [total([*cards, *added], 1 - self.seat) for added in combinations(pool, count)]

    def most(self, lane):
        return max(self.theirs(lane, len(self.old[f"hand{1 - self.seat}"])))

    def safe(self):
        return {lane for lane in range(3) if self.own(lane) > self.most(lane)}

    def added(self):
        return self.own(self.move.choice) - total(self.old[f"lane{self.move.choice}"], self.seat)


def alike(card, top):
    return JOKER not in ranks([card, top]) and (
        rank_of(card) == rank_of(top) or suit_of(card) == suit_of(top)
    )


def counted(good, bad, said, measure, first="more", second="fewer"):
    """The sentence's two figures are the two moves' own, and differ. A figure left unsaid is nought."""
    return (said[first], said.get(second, 0)) == (measure(good), measure(bad)) != (measure(bad), measure(bad))


def narrows(good, bad, said, cards):
    same = good.next == bad.next and said["total"] == len(cards) and said["fewer"] < said["more"]
    return same and counted(good, bad, said, lambda made: len(made.playable(cards)), "fewer", "more")


def blocks(good, bad, said, cards):
    return good.next == bad.next and not good.playable(cards) and names(said["cards"], bad.playable(cards))


def stronger(good, said, strong, weak):
    if not (names(said["strong"], strong) and names(said["weak"], weak)):
        return False
    one, other = good.goes_on(said["strong"]), good.goes_on(said["weak"])
    if "more" in said:
        return (said["more"], said["fewer"]) == (len(one), len(other)) and len(one) > len(other)
    if "burn" in said["why"]:
        return said["strong"].startswith("10") and not said["weak"].startswith("10")
    plain = [card for card in good.rules.deck if rank_of(card) in good.rules.powers.plain]
    return names(said["weak"], plain) and not names(said["strong"], plain)


def keeps(good, bad, said):
    if (
        "use" in said
        and "burned" not in good.old
        and any(card_label(card) == said["card"] for card in bad.kept)
    ):
        return False
    if "why" in said:
        return stronger(good, said, set(good.kept) & set(bad.move.cards), good.move.cards)
    return names(said["card"], [card for card in good.kept if good.kept.count(card) > bad.kept.count(card)])


def only_answer(good, bad, said):
    rank = next(rank for rank in range(2, 16) if rank_name(rank) == said["rank"])
    slots = [
        slot
        for name, pile in good.old.items()
        if name[:2] in ("ha", "up", "st") and name[-1] != str(good.seat)
        for slot in pile
    ]
    out = sum(card > 0 and rank_of(card) == rank for card in [*slots, *good.unseen(slots)])
    can, could = (any(rank in good.goes_on(card_label(card)) for card in made.kept) for made in (good, bad))
    return can and not could and said["count"] == out > 0


def gamble(good, bad, said):
    unseen = good.unseen(good.old["stock"][-1:])
    return (said["fit"], said["total"]) == (len(good.playable(unseen, good.before)), len(unseen))


def reach(good, bad, said):
    tops = good.unseen([slot for pile in good.old.values() for slot in pile])
    matched = lambda made: sum(any(alike(card, top) for card in made.kept) for top in tops)  # noqa: E731
    return said["total"] == len(tops) and counted(good, bad, said, matched)


def lacked(good, bad, said):
    suit = {
        card for card in good.rules.deck if SUIT_NAMES[suit_of(card)] == said["suit"] and card < JOKER * 4
    }
    acts = [e for e in good.before.history if isinstance(e, Declined) or getattr(e, "why", "") == "play"]
    last = [event for event in acts if event.seat == good.next][-1]
    return (
        suit <= last.fitting
        and len(good.playable(suit)) == 13
        and set(bad.playable(good.rules.deck)) - last.fitting
    )


def has_suit(made, name):
    return any(SUIT_NAMES[suit_of(card)] == name and rank_of(card) != JOKER for card in made.kept)


def has_plain(made):
    powers = made.rules.powers
    return any(
        rank_of(card) in powers.plain if "burned" in made.old else card not in powers.of for card in made.kept
    )


def free_turns(good, bad, said):
    fours = [card for card in good.kept if rank_of(card) == 4]
    return (
        good.before.places.count(0) == 2
        and names(said["cards"], fours)
        and len(fours) > sum(rank_of(card) == 4 for card in bad.kept)
        and said["count"] == len(ranks(bad.kept)) > 1
    )


def gathers(good, bad, said):
    unseen = good.unseen(good.old["stock"][-1:])
    useful = [card for card in unseen if card in good.rules.powers.of or rank_of(card) in ranks(good.kept)]
    sizes = [good.size(seat) for seat in range(good.rules.seats) if seat != good.seat]
    return (
        (said["useful"], said["total"]) == (len(useful), len(unseen))
        and said["left"] == len(ranks(bad.kept)) > 1
        and said["fewest"] == min(filter(None, sizes)) > 2
        and good.moved("draw", "penalty") > 0 == bad.moved("draw", "penalty")
    )


def lane_of(said):
    return LANE_NAMES.index(said["lane"])


def lead_gained(made):
    lane = made.move.choice
    before, theirs = total(made.old[f"lane{lane}"], made.seat), made.theirs(lane)
    return sum(before <= each < made.own(lane) for each in theirs) / len(theirs)


def stands(made, standing):
    said, lane = shown(standing), made.move.choice
    own, theirs = made.own(lane), made.theirs(lane)
    if (lane_of(said), said["own"]) != (lane, own):
        return False
    if "theirs" in said:
        return [said["theirs"]] == theirs < [own]
    return (said["beaten"], said["total"]) == (sum(own > each for each in theirs), len(theirs))


def leads(good, bad, said):
    other, lane = shown(said["other"]), bad.move.choice
    if "standing" in other:
        true_of_other = stands(bad, other["standing"])
    else:
        ahead = bad.own(lane) > max(bad.theirs(lane))
        true_of_other = (
            lane_of(other) == lane and not lead_gained(bad) and ahead == ("already" in said["other"])
        )
    return stands(good, said["standing"]) and true_of_other and lead_gained(good) > lead_gained(bad)


def second_lane(made):
    return sorted(made.own(lane) - total(made.old[f"lane{lane}"], 1 - made.seat) for lane in range(3))[1]


def hidden(made):
    return any(card < 0 for card in made.old[f"lane{made.move.choice}"])


def covers_own(made):
    return made.before.effects["face_down"][made.move.choice] == made.seat


def lane_figures(good, bad, said):
    lane, most = lane_of(said), good.most(lane_of(said))
    return said["own"] == good.own(lane) and bad.own(lane) <= most == said.get("most", most)


CHECKS = {
    "free turns": free_turns,
    "gathers": gathers,
    "out": lambda good, bad, said: (
        not good.kept and good.view.places[good.seat] and not bad.view.places[good.seat]
    ),
    "takes": lambda good, bad, said: (
        not good.moved("draw", "penalty", "pickup")
        and said["count"] == bad.moved("draw", "penalty", "pickup")
    ),
    "again": lambda good, bad, said: (
        good.next == good.seat != bad.next and names(said["cards"], good.playable(good.kept))
    ),
    "steers": lambda good, bad, said: counted(good, bad, said, lambda made: made.size(made.next)),
    "sheds": lambda good, bad, said: (
        counted(good, bad, said, lambda made: made.moved("play")) and not bad.next == good.seat != good.next
    ),
    "sets": lambda good, bad, said: counted(
        good, bad, said, lambda made: len(ranks(made.kept)), "count", "more"
    ),
    "blocks": lambda good, bad, said: (
        good.known == good.held(good.next) and blocks(good, bad, said, good.known)
    ),
    "known": lambda good, bad, said: blocks(good, bad, said, good.known),
    "choice": lambda good, bad, said: narrows(good, bad, said, good.known),
    "narrows": lambda good, bad, said: narrows(good, bad, said, good.unseen(good.held(good.next, good.old))),
    "keeps": keeps,
    "hoards": lambda good, bad, said: (
        names(said["cards"], set(good.kept) & set(bad.move.cards))
        and len(bad.move.cards) > len(good.move.cards)
        and not bad.moved("burn")
    ),
    "plain finish": lambda good, bad, said: has_plain(good) and not has_plain(bad),
    # Shed and Please
    "face up": lambda good, bad, said: stronger(good, said, good.move.cards, bad.move.cards),
    "in hand": lambda good, bad, said: stronger(good, said, good.view.hand, bad.view.hand),
    "paired up": lambda good, bad, said: counted(
        good, bad, said, lambda made: len(ranks(made.move.cards)), "count", "more"
    ),
    "gambles": gamble,
    "no gamble": gamble,
    "unsticks": lambda good, bad, said: good.moved("burn") > 0,
    "gains": lambda good, bad, said: (
        names(said["prizes"], [c for c in good.old["pile"] if rank_of(c) in good.rules.powers.magical])
        and names(said["cards"], good.view.hand + good.new[f"up{good.seat}"])
    ),
    "burns": lambda good, bad, said: (
        good.old["pile"] and good.moved("burn") and good.next == good.seat and not bad.moved("burn")
    ),
    "only answer": only_answer,
    "spares": lambda good, bad, said: (
        keeps(good, bad, said) and said["count"] == len(good.goes_on(said["card"]))
    ),
    "costs magic": lambda good, bad, said: (
        blocks(good, bad, said, [c for c in good.known if rank_of(c) in good.rules.powers.plain])
        and names(said["magic"], good.playable(good.known))
    ),
    # Makao and Face Off
    "attacks": lambda good, bad, said: (said["more"], said.get("fewer", 0)) == (good.threat, bad.threat),
    "follows": lambda good, bad, said: (
        names(said["cards"], good.follows) and not bad.follows
        if "more" not in said
        else counted(good, bad, said, lambda made: len(made.follows))
    ),
    "suits": lambda good, bad, said: has_suit(good, said["suit"]) and not has_suit(bad, said["suit"]),
    "reach": reach,
    "bridges": lambda good, bad, said: (
        names(said["cards"], good.kept)
        and len({label[:-1] for label in said["cards"].split()}) == 1
        and sum(card_label(card) in said["cards"] for card in bad.kept) == 1
    ),
    "lacked": lacked,
    "draws": lambda good, bad, said: good.match.result.winner is None and not bad.match.result,
    "plays on": lambda good, bad, said: bad.match.result.winner is None and not good.match.result,
    "catches": lambda good, bad, said: good.moved("penalty", own=False) and good.next == good.seat,
    "calls": lambda good, bad, said: len(bad.kept) == 1 and not bad.move.announced,
    "answers": lambda good, bad, said: (
        not good.moved("draw", "penalty") and 0 < bad.moved("draw", "penalty") <= said["count"]
    ),
    "hurries": lambda good, bad, said: (
        bad.move.verb == "wait" and said["count"] == bad.before.effects["skips"]
    ),
    "drawn": lambda good, bad, said: good.move.cards == good.before.hand[-1:] and bad.move.verb == "pass",
    "delays": lambda good, bad, said: good.effects["skips"] and not bad.effects["skips"],
    # Win Lane
    "wins": lambda good, bad, said: (
        len(bad.safe()) < 2
        and {(said["one"], said["first"]), (said["another"], said["second"])}
        <= {(LANE_NAMES[lane], good.own(lane)) for lane in good.safe()}
    ),
    "secures": lambda good, bad, said: said["own"] > said["most"] and lane_figures(good, bad, said),
    "builds": lambda good, bad, said: (
        said["own"] > said["other"] == bad.own(lane_of(said)) and lane_figures(good, bad, said)
    ),
    "won": lambda good, bad, said: (
        lane_of(said) == bad.move.choice != good.move.choice and lane_of(said) in good.safe()
    ),
    "lost": lambda good, bad, said: (
        min(bad.theirs(bad.move.choice))
        == said["least"]
        > said["most"]
        == total([*bad.new[f"lane{lane_of(said)}"], *bad.kept], bad.seat)
    ),
    "doubles": lambda good, bad, said: counted(good, bad, said, Made.added),
    "keeps joker": lambda good, bad, said: (
        JOKER in ranks(good.kept) - ranks(bad.kept) and said["fewer"] == bad.added()
    ),
    "saves": lambda good, bad, said: (
        keeps(good, bad, said) and total(good.move.cards, good.seat) < total(bad.move.cards, good.seat)
    ),
    "leads": leads,
    "joker first": lambda good, bad, said: ranks(good.move.cards) == {JOKER} and keeps(good, bad, said),
    "reveals": lambda good, bad, said: hidden(good) and not hidden(bad) and lane_of(said) == good.move.choice,
    "hides": lambda good, bad, said: (
        covers_own(bad)
        and not covers_own(good)
        and names(said["card"], bad.old[f"lane{bad.move.choice}"][-1:])
    ),
    "second lane": lambda good, bad, said: counted(good, bad, said, second_lane, "second", "other"),
}
