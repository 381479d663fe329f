// Shed's `turns.py`, `rules.py` and `setting_up.py`. Suits count for nothing, so only ranks are kept.
#pragma once

#include "basics.hpp"

using Ranks = uint32_t;  // A bit for each rank.
constexpr bool has(Ranks ranks, int rank) { return ranks >> rank & 1; }

// Four bits count each rank.
struct Bag {
    uint64_t counts = 0;

    static Bag of(int rank, int count = 1) { return {uint64_t(count) << 4 * rank}; }
    int operator[](int rank) const { return counts >> 4 * rank & 15; }
    Bag operator+(Bag other) const { return {counts + other.counts}; }
    Bag operator-(Bag other) const { return {counts - other.counts}; }
    void operator+=(Bag other) { counts += other.counts; }
    void operator-=(Bag other) { counts -= other.counts; }
    explicit operator bool() const { return counts; }

    int size() const {
        constexpr uint64_t EVEN = 0x0F0F0F0F0F0F0F0F;
        return ((counts & EVEN) + (counts >> 4 & EVEN)) * 0x0101010101010101 >> 56;
    }
    void each(auto visit) const {
        for (uint64_t left = counts; left;) {
            int rank = std::countr_zero(left) / 4;
            visit(rank, (*this)[rank]);
            left &= ~(uint64_t{15} << 4 * rank);
        }
    }
    Ranks ranks() const {
        Ranks found = 0;
        each([&](int rank, int) { found |= 1 << rank; });
        return found;
    }
    Bag shared_with(Bag other) const {
        Bag found;
        each([&](int rank, int count) { found += of(rank, min(count, other[rank])); });
        return found;
    }
};

struct Table {
    Facts facts;
    int seats = facts["seats"], decks = facts["decks"], stale_limit = facts["stale_limit"];
    bool swap_upcards = facts["swap_upcards"], free_pickup = facts["free_pickup"], chance = facts["chance"];
    bool failed_upcard = facts["failed_upcard"], add_drawn = facts["add_drawn"],
         plain_finish = facts["plain_finish"];
    bool lowest_leads = facts["lowest_leads"], lowest_opens = facts["lowest_opens"];
    Ranks magical = facts["wild"], transparent = facts["transparent"], barring = facts["bars_magic"];
    Ranks burning = facts["burns"], again = facts["again"], skipping = facts["skips"],
          reversing = facts["reverses"];
    std::vector<int64_t> on = facts.list("on"), on_barred = facts.list("on_barred"),
                         deck = facts.list("deck");
    std::vector<int64_t> weakest_first = facts.list("weakest_first"), roles = facts.list("roles");
    std::vector<int64_t> house_rules = facts.list("house_rules");
    float pickup_handicap = facts["pickup_handicap"] / 1000.f;
};

enum Verb { UP, PLAY, FLIP, PICKUP, TAKE_CHANCE, PASS };

struct Move {
    Verb verb;
    Bag cards = {};
    bool holds_back = false;

    bool is_blind() const { return verb == FLIP || verb == TAKE_CHANCE; }
    std::vector<int> told() const {
        std::vector<int> numbers{verb};
        cards.each([&](int rank, int count) { numbers.insert(numbers.end(), count, rank); });
        return numbers;
    }
};

struct Seat {
    Bag shown, secret;  // The hand: what everybody saw go into it, and the rest.
    Bag ups;
    int8_t hand_size = 0, downs = 3;
    std::array<Card, 3> down;

    Bag hand() const { return shown + secret; }
    Bag playable() const { return hand_size ? hand() : ups; }
    int cards_left() const { return hand_size + ups.size() + downs; }
    void show(Bag cards) { shown += cards, hand_size += cards.size(); }
};

struct Pile {
    Bag cards;
    int top = 0, run = 0, to_beat = 0;
};

struct State : Seating {
    const Table* table;
    bool foreseen = false;  // Then cards that are drawn stay unknown.
    std::array<Seat, MOST_SEATS> at;
    Cards stock;
    Pile pile;
    Bag unshown;  // The cards that not everybody has seen.
    int setting_up = seats, stale = 0, direction = 1, laid = 0, addable = 0;

    State(const Table& table, Luck& luck) : Seating{table.seats}, table(&table) {
        for (Card card : table.deck) stock.add(card), unshown += Bag::of(card >> 2);
        luck.shuffle(stock);
        for (Card& card : stock) card >>= 2;
        for (Seat& seat : std::span(at.data(), seats)) {
            for (Card& card : seat.down) card = stock.pop();
            for (int count = 0; count < 3 && table.swap_upcards; count++) seat.ups += Bag::of(stock.pop());
            unshown -= seat.ups;
            draw(seat, 6 - seat.ups.size());
        }
    }

    bool has_won(int seat) const { return places[seat] < seats; }
    int next_seat(int seat) const { return neighbour(seat, direction); }
    Ranks fitting() const {
        return (has(table->barring, pile.top) ? table->on_barred : table->on)[pile.to_beat];
    }

    Ranks playable_ranks() const {
        const Ranks held = at[to_act].playable().ranks(), plain = held & ~table->magical;
        const bool opening = !pile.cards && stock.size == int(table->deck.size()) - 9 * seats;
        return table->lowest_opens && opening && plain ? plain & -plain : held & fitting();
    }

    Card& blind_card(const Move& move) {
        return move.verb == FLIP ? at[to_act].down[3 - at[to_act].downs] : stock.items[stock.size - 1];
    }

    void apply(const Move& move) {
        Seat& seat = at[to_act];
        if (move.verb == PLAY) {
            stale = seat.hand_size ? stale + 1 : 0;
            seat.hand_size ? take_from_hand(move.cards) : seat.ups -= move.cards;
            move.cards.each([&](int rank, int count) { lay(rank, count), after_play(count); });
        } else if (move.verb == PICKUP) {
            stale++, take_or_burn();
            seat.ups -= move.cards, seat.show(move.cards);
            to_act = next_seat(to_act);
        } else if (move.verb == UP) {
            choose_upcards(move.cards);
        } else if (move.verb == PASS) {
            pass_on(std::exchange(laid, 0));
        } else {
            const int rank = blind_card(move);
            move.verb == FLIP ? seat.downs-- : stock.size--;
            play_blind(rank);
        }
    }

private:
    Bag draw(Seat& seat, int count) {
        Bag drawn;
        for (; count && stock.size; count--, seat.hand_size++)
            if (int rank = stock.pop(); !foreseen) drawn += Bag::of(rank);
        seat.secret += drawn;
        return drawn;
    }

    // Cards that everybody knows of go first, except that only those just drawn can be added.
    void take_from_hand(Bag cards) {
        Seat& seat = at[to_act];
        const Bag shown = laid ? Bag{} : cards.shared_with(seat.shown), secret = cards - shown;
        seat.shown -= shown, seat.secret -= secret, unshown -= secret, seat.hand_size -= cards.size();
    }

    void choose_upcards(Bag chosen) {
        Seat& seat = at[to_act];
        const Bag kept = chosen.shared_with(seat.ups);
        take_from_hand(chosen - kept);
        seat.show(seat.ups - kept), seat.ups = chosen;
        to_act = next_seat(to_act);
        if (--setting_up || !table->lowest_leads) return;
        auto claim = [&](const Seat& each) {
            const Bag known = foreseen && &each != &seat ? each.shown : each.hand();
            return std::countr_zero(known.ranks() & ~table->magical);
        };
        for (int each = 0; each < seats; each++)
            if (claim(at[each]) < claim(at[to_act])) to_act = each;
    }

    void lay(int rank, int count) {
        pile.cards += Bag::of(rank, count);
        pile.run = (rank == pile.top ? pile.run : 0) + count, pile.top = rank;
        if (!has(table->transparent, rank)) pile.to_beat = rank;
    }

    void play_blind(int rank) {
        const bool fits = has(fitting(), rank);
        lay(rank, 1), unshown -= Bag::of(rank), stale = 0;
        if (fits) return after_play(1);
        take_or_burn();
        to_act = next_seat(to_act);
    }

    void after_play(int count) {
        Seat& seat = at[to_act];
        const int rank = pile.top;
        const bool last = !seat.cards_left() && !stock.size;
        count += std::exchange(laid, 0);
        if (last && table->plain_finish && has(table->magical, rank)) {
            take_or_burn();
            if (!seat.hand_size) return finish(0);
            to_act = next_seat(to_act);
            return;
        }
        const bool burns = has(table->burning, rank) || pile.run >= 4;
        if (burns) pile = {}, stale = 0;
        if (stock.size && seat.hand_size < 3) {
            addable = draw(seat, 3 - seat.hand_size)[rank], stale = 0;
            if (table->add_drawn && !burns && addable) laid = count;
        }
        if (last)
            finish(count);
        else if (!burns && !laid)
            pass_on(count);
    }

    void pass_on(int count) {
        const int seat = to_act, in = !places[seat];
        if (has(table->reversing, pile.top) && count % 2) direction = -direction;
        if (!(has(table->again, pile.top) && in)) to_act = next_seat(seat);
        if (has(table->skipping, pile.top))
            for (int skips = min(count, still_in() - in); skips--;) to_act = next_seat(to_act);
    }

    void take_or_burn() {
        if (stale > table->stale_limit)
            stale = 0;
        else
            at[to_act].show(pile.cards);
        pile = {};
    }

    void finish(int count) {
        go_out(), stale = 0;
        if (!is_over()) pass_on(count);
    }
};
