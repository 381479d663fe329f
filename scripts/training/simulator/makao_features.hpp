// Makao's `census.py` and `features.py`.
#pragma once

#include "makao_rules.hpp"
#include "network.hpp"

class Reading {
    const State& state;
    const Table& table = *state.table;
    const Clues& clues;
    const int seat, next = state.neighbour(seat), previous = state.neighbour(seat, -1);
    const bool own = state.to_act == seat;
    const int rival = own ? next : state.to_act, rival_size = state.sizes[rival],
              rivals = state.still_in() - 1;
    const Mask fitting = state.fitting();
    const Bag held = state.hands[seat];
    Bag unseen{table.cards & ~(held.once | state.pile.once)};
    const int to_draw = state.sizes[seat] - held.count();
    int plays = to_draw, fewest = MOST_CARDS;
    Mask follows = 0;

public:
    Position found;

    Reading(const State& state, const Clues& clues, int seat) : state(state), clues(clues), seat(seat) {
        const Bag& pile = state.pile;
        if (table.decks > 1)
            unseen = {table.cards & ~(held.twice | pile.twice | (held.once & pile.once)), unseen.once};
        held.each([&](Card card) { follows |= table.follows[card]; });
        each_rank(
            [&](int rank, int count) { plays += count >= 3 - table.pairs && rank != JOKER ? 1 : count; });
        for (int each = next; each != seat; each = state.neighbour(each))
            fewest = min<int>(fewest, state.sizes[each]);
        of_hand(), of_suits(), of_pile(), of_table();
        if (rivals > 1) of_crowd();
        for (int input : table.house_rules) found.add(input);
    }

private:
    void each_rank(auto visit) const {
        for (Mask left = held.once; left; left &= ~of_rank(lowest(left) >> 2))
            visit(lowest(left) >> 2, held.count(of_rank(lowest(left) >> 2)));
    }

    int chance_to_follow(Mask among) const {
        int cards = max(unseen.count(among), 1);
        return (10 * unseen.count(follows & among) + cards - 1) / cards;
    }

    int may_hold(Mask wanted) const {
        int count = rival_size;
        for (Mask lacks : clues.lacks[rival]) count -= !(wanted & ~lacks);
        return max(count, 0);
    }

    int chance_to_hold(int holder, Mask wanted) const {
        int missing = 10'000;
        for (int index = 0; index < min<int>(state.sizes[holder], 12); index++) {
            Mask possible = index < CLUES ? ~clues.lacks[holder][index] : ANY;
            if (int choices = unseen.count(possible))
                missing = missing * unseen.count(possible & ~wanted) / choices;
        }
        return (10'999 - missing) / 1000;
    }

    static int fifths(int tenths) { return (tenths + 1) / 2; }

    void of_hand() {
        const Mask matching = held.once & state.matching();
        int openings = 0;
        each_rank([&](int rank, int count) {
            const bool matches = matching & of_rank(rank);
            const int kind = table.kinds[rank];
            openings += matches;
            found.note("rank held: kind, matches, count", kind, matches, count - 1);
            found.note("rank held: kind, in a set, unseen", kind, count > 1, unseen.count(of_rank(rank)));
            found.note("rank held: kind, plays needed, fewest cards of a rival", kind, plays - 1, fewest - 1);
        });
        static constexpr const char* SPECIAL = ": unseen, held, may be the rival's";
        static constexpr std::pair<int, Feature> OF_RANK[] = {
            {2, {"rank 2", SPECIAL}},     {3, {"rank 3", SPECIAL}},      {4, {"rank 4", SPECIAL}},
            {JACK, {"rank 11", SPECIAL}}, {QUEEN, {"rank 12", SPECIAL}}, {KING, {"rank 13", SPECIAL}},
            {ACE, {"rank 14", SPECIAL}},  {JOKER, {"rank 15", SPECIAL}}};
        for (auto& [rank, feature] : OF_RANK) {
            const Mask cards = of_rank(rank);
            const int each_deck = (unseen.count(cards) + table.decks - 1) >> (table.decks - 1);
            found.note(feature, each_deck, held.count(cards), may_hold(cards & unseen.once));
        }
        const Mask suited = table.runs ? held.once & ~of_rank(JOKER) : 0;
        found.note("hand size", state.sizes[seat] - 1);
        found.note("cards about to be drawn", to_draw);
        found.note("own turn, plays needed, rival's size", own, plays - 1, rival_size - 1);
        found.note("own turn, ranks that match, plays needed", own, openings, plays - 1);
        found.note("runs of three", std::popcount(suited & suited >> 4 & suited >> 8));
    }

    struct OfSuit {
        Feature held, unseen, each_card;
        consteval OfSuit(const char* which)
            : held(which, " suit: held, may be the rival's"),
              unseen(which, " suit: unseen"),
              each_card(which, " suit: card, in a set, not alone") {}
    };

    void of_suits() {
        static constexpr OfSuit IN_ORDER[] = {"led", "long", "middle", "short"};
        const int led = state.called_suit == NONE ? state.top & 3 : state.called_suit;
        int keys[4];
        for (int suit = 0; suit < 4; suit++)
            keys[suit] = 1000 * (suit != led) - 4 * held.count(CLUBS << suit) + suit;
        for (int suit = 0; suit < 4; suit++) {
            auto& features = IN_ORDER[std::ranges::count_if(keys, [&](int key) { return key < keys[suit]; })];
            const Mask cards = CLUBS << suit;
            const int length = held.count(cards);
            found.note(features.held, length, may_hold(cards));
            found.note(features.unseen, unseen.count(cards) >> table.decks);
            Bag{held.once & cards}.each([&](Card card) {
                int rank = card >> 2,
                    kind = rank == KING && suit >= 2 ? table.kinds[JOKER] + suit - 2 : table.kinds[rank];
                found.note(features.each_card, kind, held.count(of_rank(rank)) > 1, length > 1);
            });
        }
    }

    void of_pile() {
        const int answers = held.count(fitting), chance = chance_to_hold(rival, fitting),
                  size = rival_size - 1;
        const int pending = state.attack                ? 1
                            : state.skips               ? 2
                            : state.demand              ? 3
                            : state.called_suit != NONE ? 4
                                                        : 0;
        const int turn = own ? 0 : rival == next ? 1 : rival == previous ? 2 : 3;
        const int binding = !state.demand ? 0 : state.demand_turns <= rivals ? 1 : 2;
        const Mask asked = clues.asked[rival];
        const Mask threats = table.attacking & ~follows & (state.to_act == previous ? fitting : ANY);
        const int threat = fifths(chance_to_hold(previous, threats));
        const int demanded = state.demand ? held.count(of_rank(state.demand)) : 0;
        found.note("pending, own turn, answers", pending, own, answers);
        found.note("pending, own turn, rival's chance", pending, own, chance);
        found.note("can answer, pending, plays needed", answers, pending, plays);
        found.note("own turn, rival's size, rival's chance", own, size, chance);
        found.note("own turn, plays needed, rival's chance", own, plays, chance);
        found.note("own turn, chance to follow the rival, plays needed", own, chance_to_follow(fitting),
                   plays - 1);
        found.note("own turn, chance to follow anything, plays needed", own, chance_to_follow(ANY),
                   plays - 1);
        found.note("whose turn, chance of an attack with no answer, plays needed", turn, threat, plays - 1);
        found.note("whose turn, top card", turn, table.kinds[state.top >> 2]);
        found.note("whose turn, attack", turn, state.attack);
        found.note("whose turn, skips", turn, state.skips);
        found.note("demanded cards held, binding, plays needed", demanded, binding, plays);
        found.note("rival's call stands, rival's size", !asked ? 0 : asked & ~fitting ? 2 : 1, size);
        found.note("has drawn", state.drawn && own);
    }

    void of_table() {
        found.note("decks, rivals", table.decks - 1, rivals - 1);
        found.note("seats out, rivals", state.seats - 1 - rivals, rivals - 1);
        found.note("own turns to miss", state.missing[seat]);
        found.note("next seat's turns to miss", state.missing[next]);
        found.note("several rivals, next seat's size", rivals - 1, state.sizes[next] - 1);
    }

    void of_crowd() {
        auto& sizes = state.sizes;
        int ahead = 0, behind = 0, most = 0, leader = next;
        for (int each = next; each != seat; each = state.neighbour(each))
            ahead += sizes[each]<sizes[seat], behind += sizes[each]> sizes[seat],
                most = max<int>(most, sizes[each]);
        while (sizes[leader] > fewest) leader = state.neighbour(leader);
        const int leaders_chance = fifths(chance_to_hold(leader, fitting));
        found.note("previous seat waits, its size", state.missing[previous], sizes[previous] - 1);
        found.note("fewest cards of a rival", fewest - 1);
        found.note("most cards of a rival", most - 1);
        found.note("rivals with fewer cards, with more", ahead, behind);
        found.note("leader: is previous, size, chance", leader == previous, fewest - 1, leaders_chance);
        if (int after = state.neighbour(rival); after != seat) {
            const int chance = fifths(chance_to_hold(after, fitting));
            found.note("after the rival: waits, size, chance", state.missing[after], sizes[after] - 1,
                       chance);
        }
    }
};
