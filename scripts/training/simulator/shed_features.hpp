// Shed's `features.py`.
#pragma once

#include "network.hpp"
#include "shed_rules.hpp"

class Reading {
    const State& state;
    const Table& table = *state.table;
    const int seat;
    const bool late = !state.stock.size;
    const Bag unseen = state.unshown - state.at[seat].secret;
    const Ranks fitting = state.fitting();
    Few<int, MOST_SEATS> circle;

    struct OfSeat {
        Feature size, hidden, ranks, table, weakest, strongest;
        consteval OfSeat(const char* who)
            : size(who, ": hand size"),
              hidden(who, ": hidden cards"),
              ranks(who, ": ranks held"),
              table(who, ": table cards"),
              weakest(who, ": weakest held"),
              strongest(who, ": strongest held") {}
    };

    struct Phased {
        Feature by_phase[2];
        consteval Phased(const char* zone) : by_phase{zone, {zone, ", no stock"}} {}
    };

public:
    Position found;

    Reading(const State& state, int seat) : state(state), seat(seat) {
        for (int each = seat; !circle.size || each != seat; each = state.next_seat(each)) circle.add(each);
        const int next = circle[1], last = circle.last();
        Bag each_deck;
        unseen.each([&](int rank, int count) {
            each_deck += Bag::of(rank, (count + table.decks - 1) >> (table.decks - 1));
        });
        of_table(), of_race(), of_seat("own", seat), of_seat("next", next);
        of_phased_zone("own hand", known(seat)), of_phased_zone("own upcards", state.at[seat].ups);
        of_phased_zone("next hand", known(next)), of_phased_zone("next upcards", state.at[next].ups);
        of_phased_zone("unseen", each_deck), of_zone("pile", state.pile.cards);
        if (circle.size > 2) {
            of_seat("last", last), after_the_next(circle[2]);
            of_zone("last hand", known(last)), of_zone("last upcards", state.at[last].ups);
        }
        for (int input : table.house_rules) found.add(input);
    }

private:
    static int size_class(int count) { return count <= 12 ? count : 12 + (count - 10) / 3; }

    Bag known(int each) const { return each == seat ? state.at[each].hand() : state.at[each].shown; }
    Bag playable(int each) const { return state.at[each].hand_size ? known(each) : state.at[each].ups; }
    int hidden(int each) const { return state.at[each].hand_size - known(each).size(); }

    static int count_of(Bag cards, Ranks ranks) {
        int total = 0;
        cards.each([&](int rank, int count) { total += has(ranks, rank) * count; });
        return total;
    }

    // Plain ranks are in the order of their numbers, and all are weaker than the magical ones.
    int weakest(Ranks ranks) const {
        if (Ranks plain = ranks & ~table.magical) return table.roles[std::countr_zero(plain)];
        for (int rank : table.weakest_first)
            if (has(ranks, rank)) return table.roles[rank];
        return 0;
    }

    int strongest(Ranks ranks) const {
        for (auto rank = table.weakest_first.rbegin(); ranks && rank != table.weakest_first.rend(); rank++)
            if (has(ranks, *rank)) return table.roles[*rank];
        return 0;
    }

    int cheapest(int each) const { return weakest(playable(each).ranks() & fitting); }

    int risk(int each) const {
        int64_t misses = 8, cards = 1;
        for (int tries = state.at[each].playable() || hidden(each) ? min(hidden(each), 3) : 1; tries--;)
            misses *= count_of(unseen, ~fitting), cards *= max(unseen.size(), 1);
        return misses / cards;
    }

    void of_zone(const Feature& zone, Bag cards) {
        cards.each([&](int rank, int count) { found.note(zone, table.roles[rank], count - 1); });
    }
    void of_phased_zone(const Phased& zone, Bag cards) { of_zone(zone.by_phase[late], cards); }

    void of_seat(const OfSeat& features, int each) {
        const Seat& cards = state.at[each];
        const Ranks held = playable(each).ranks();
        found.note(features.size, size_class(cards.hand_size), late);
        found.note(features.hidden, hidden(each));
        found.note(features.ranks, cards.hand_size ? std::popcount(held) : 0, late);
        found.note(features.table, cards.ups.size(), cards.downs, !cards.hand_size);
        found.note(features.weakest, weakest(held), late);
        found.note(features.strongest, strongest(held), late);
    }

    void after_the_next(int each) {
        const Seat& cards = state.at[each];
        found.note("after the next: table cards, hand size", cards.ups.size() + cards.downs, cards.hand_size);
        found.note("after the next: cheapest answer, no stock", cheapest(each), late);
    }

    void of_table() {
        const Pile& pile = state.pile;
        const int actor = state.to_act, turn = std::ranges::find(circle, actor) - circle.begin();
        const int answer = cheapest(actor), mine = actor == seat, pile_size = pile.cards.size(),
                  run = min(pile.run, 3);
        auto magic = [&](int each) { return count_of(playable(each), table.magical); };
        found.note("seats dealt and still in", state.seats - 2, circle.size - 2);
        found.note("whose turn", state.setting_up, turn, turn == circle.size - 1);
        found.note("stock size", size_class(state.stock.size));
        found.note("card to beat", table.roles[pile.to_beat], has(table.barring, pile.top), mine);
        found.note("pile size", size_class(pile_size), mine);
        found.note("cheapest answer of the seat to act", answer, mine);
        found.note("its risk of picking up", answer ? 0 : risk(actor), std::bit_width(unsigned(pile_size)),
                   mine);
        found.note("magical cards, own and next", magic(seat), magic(circle[1]));
        if (pile.cards) found.note("run on top", table.roles[pile.top], run - 1);
        if (has(fitting, pile.top) && run + playable(actor)[pile.top] >= 4)
            found.note("it can make four", mine);
        if (!mine) found.note("own cheapest answer", cheapest(seat));
        if (int fifths = state.stale * 5 / table.stale_limit) found.note("staleness", fifths - 1);
        if (state.laid) found.note("adding");
    }

    void of_race() {
        const int own = state.at[seat].cards_left();
        int fewest = MOST_CARDS, most = 0, ahead = 0, behind = 0;
        for (int step = 1; step < circle.size; step++) {
            const int left = state.at[circle[step]].cards_left();
            fewest = min(fewest, left), most = max(most, left), ahead += left<own, behind += left> own;
        }
        if (circle.size > 2) {
            found.note("fewest cards of a rival", size_class(fewest));
            found.note("most cards of a rival", size_class(most));
            found.note("rivals with fewer cards, with more, no stock", ahead, behind, late);
        } else if (late) {
            found.note("cards left in the endgame, own and next", own - 1, most - 1);
        }
    }
};
