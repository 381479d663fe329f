// Makao's `turns.py`, `plays.py` and `clues.py`, for players who never miss a call.
#pragma once

#include "basics.hpp"

using Mask = uint64_t;  // A bit for each card.
constexpr int LOWEST_CARD = 8, HAND_SIZE = 5, CLUES = 6, NONE = -1;
constexpr Mask CLUBS = 0x1111111111111, ANY = ~Mask{};

constexpr Mask bit(int card) { return Mask{1} << (card - LOWEST_CARD); }
constexpr Mask of_rank(int rank) { return Mask{15} << (4 * rank - LOWEST_CARD); }
constexpr Card lowest(Mask cards) { return std::countr_zero(cards) + LOWEST_CARD; }
constexpr Mask KING_OF_SPADES = bit(4 * KING + 3);

struct Bag {
    Mask once = 0, twice = 0;

    void add(int card) { twice |= once & bit(card), once |= bit(card); }
    void remove(int card) { (twice & bit(card) ? twice : once) &= ~bit(card); }
    int count(Mask among = ANY) const { return std::popcount(once & among) + std::popcount(twice & among); }
    void each(auto visit) const {
        for (Mask left = once; left; left &= left - 1)
            for (int twins = count(left & -left); twins--;) visit(lowest(left));
    }
};

struct Table {
    Facts facts;
    int seats = facts["seats"], decks = facts["decks"];
    bool pairs = facts["pairs"], runs = facts["runs"], play_on = facts["play_on"];
    bool play_drawn = facts["play_drawn"], first_saves = facts["first_saves"];
    Mask cards = facts["cards"], openers = facts["openers"], barred_finishes = facts["barred_finishes"];
    Mask attacking = facts["attacking"], cancelling = facts["cancelling"], on_fours = facts["on_fours"];
    std::vector<int64_t> on = facts.list("on"), on_attack = facts.list("on_attack");
    std::vector<int64_t> on_call = facts.list("on_call"), on_demand = facts.list("on_demand");
    std::vector<int64_t> deck = facts.list("deck"), attacks = facts.list("attacks"),
                         demands = facts.list("demands");
    std::vector<int64_t> follows = facts.list("follows"), kinds = facts.list("kinds");
    std::vector<int64_t> house_rules = facts.list("house_rules");
    std::vector<int64_t> handicaps = facts.list("handicaps");  // In thousandths, by the size of the hand.
};

struct Move {
    Bag cards;  // Without any, the seat draws, waits or passes.
    Card last = 0;
    Card top = 0;  // The last card, or what a Joker is declared as.
    int8_t call = NONE;
    bool holds_back = false;

    bool is_blind() const { return false; }
    std::vector<int> told() const {
        std::vector<int> numbers{last, top, call};
        cards.each([&](Card card) { numbers.push_back(card); });
        return numbers;
    }
};

struct Clues {
    std::array<std::array<Mask, CLUES>, MOST_SEATS> lacks{};
    std::array<Mask, MOST_SEATS> asked{};

    void lose(int seat, Card card, int newest) {
        auto& own = lacks[seat];
        int index = 0;
        while (index < min(newest, CLUES) && own[index] & bit(card)) index++;
        if (index == CLUES) return;
        std::shift_left(own.begin() + index, own.end(), 1);
        own.back() = 0;
    }
};

struct State : Seating {
    const Table* table;
    Luck* luck;  // Without it the move is only foreseen, and cards that are drawn stay unknown.
    std::array<Bag, MOST_SEATS> hands{};
    std::array<int8_t, MOST_SEATS> sizes{}, missing{};
    Bag pile;
    Cards stock;
    Card last = 0, top = 0, drawn = 0;
    int attack = 0, skips = 0, demand = 0, demand_turns = 0, called_suit = NONE, backward_from = NONE;

    State(const Table& table, Luck& luck) : Seating{table.seats}, table(&table), luck(&luck) {
        for (Card card : table.deck) stock.add(card);
        luck.shuffle(stock);
        for (int seat = 0; seat < seats; seat++) draw(seat, HAND_SIZE);
        Few<int, MOST_SEATS> leaders;
        for (int seat = 0; seat < seats; seat++) leaders.add(seat);
        luck.shuffle(leaders);
        to_act = leaders[0];
        while (!(table.openers & bit(stock.last()))) luck.shuffle(stock);
        pile.add(last = top = stock.pop());
    }

    bool has_won(int seat) const { return places[seat] == 1; }

    Mask matching() const {
        return demand                ? table->on_demand[demand]
               : called_suit != NONE ? table->on_call[called_suit]
                                     : table->on[top];
    }
    Mask fitting() const { return attack ? table->on_attack[top] : skips ? table->on_fours : matching(); }

    // Visits each play of the seat to act.
    void each_play(auto visit) const {
        const Bag held = drawn ? Bag{bit(drawn)} : hands[to_act];
        const Mask fits = fitting();
        auto call = [&](Bag cards, Card last, Card top) {
            if (cards.count() == sizes[to_act] && table->barred_finishes & bit(last)) return;
            if (top >> 2 == ACE) {
                for (int8_t suit = 0; suit < 4; suit++) visit(Move{cards, last, top, suit});
            } else if (top >> 2 == JACK) {
                for (int8_t rank : table->demands)
                    if (rank != demand || !demand) visit(Move{cards, last, top, rank});
            } else {
                visit(Move{cards, last, top});
            }
        };
        for (Mask left = held.once & fits & ~of_rank(JOKER); left; left &= ~of_rank(lowest(left) >> 2))
            each_set(held, of_rank(lowest(left) >> 2), fits, call);
        Bag{held.once & of_rank(JOKER)}.each([&](Card joker) {
            Bag{fits & ~of_rank(JOKER)}.each([&](Card declared) { call({bit(joker)}, joker, declared); });
        });
        if (table->runs && !(attack || skips || demand || drawn))
            each_run(held.once & ~of_rank(JOKER), fits, call);
    }

    void apply(const Move& move, Clues* clues = nullptr) { move.last ? play(move, clues) : decline(clues); }

private:
    void each_set(Bag held, Mask rank, Mask fits, auto visit) const {
        const Mask all = held.once & rank;
        for (Mask once = all; once; once = (once - 1) & all) {
            const Mask twins = held.twice & once;
            for (Mask twice = twins;; twice = (twice - 1) & twins) {
                const Bag cards{once, twice};
                if (cards.count() != 2 || table->pairs)
                    Bag{once}.each([&](Card last) {
                        Bag before = cards;
                        if (cards.count() > 1) before.remove(last);
                        if (before.once & fits) visit(cards, last, last);
                    });
                if (!twice) break;
            }
        }
    }

    static void each_run(Mask held, Mask fits, auto visit) {
        Bag{held & fits}.each([&](Card first) {
            for (int step : {4, -4}) {
                Bag run{bit(first)};
                for (int card = first + step; card >= LOWEST_CARD && held & bit(card); card += step)
                    if (run.add(card); run.count() >= 3) visit(run, card, card);
            }
        });
    }

    void play(const Move& move, Clues* clues) {
        const int seat = to_act, rank = move.top >> 2;
        move.cards.each([&](Card card) {
            hands[seat].remove(card), pile.add(card), sizes[seat]--;
            if (clues) clues->lose(seat, card, sizes[seat]);
        });
        last = move.last, top = move.top, called_suit = NONE, drawn = 0;
        if (!sizes[seat]) table->play_on ? go_out() : end_game();
        if (is_over()) return;
        const Bag acting = move.cards.once & ~of_rank(rank) ? Bag{bit(top)} : move.cards;
        if (rank == 4) skips += acting.count();
        if (rank == ACE) called_suit = move.call;
        if (rank == JACK) demand = move.call, demand_turns = demand ? still_in() + 1 : 0;
        if (clues)
            clues->asked[seat] = rank == ACE              ? CLUBS << move.call
                                 : rank == JACK && demand ? of_rank(demand)
                                                          : 0;
        if (!battle(acting)) end_turn();
    }

    void end_game() {
        for (int seat = 0; seat < seats; seat++)
            for (int other = places[seat]++; other < seats; other++)
                places[seat] += sizes[other] < sizes[seat];
    }

    // Says whether the previous seat must now reply.
    bool battle(Bag acting) {
        const bool backward =
            !attack && (acting.once & table->attacking) == KING_OF_SPADES && still_in() - !places[to_act] > 1;
        if (acting.once & table->cancelling) attack = 0;
        acting.each([&](Card card) { attack += table->attacks[card]; });
        if (!backward) return false;
        backward_from = to_act, to_act = neighbour(to_act, -1);
        if (missing[to_act]) take(attack);
        return attack;
    }

    void decline(Clues* clues) {
        const int seat = to_act, size = sizes[seat];
        const Mask fits = fitting();
        for (int index = 0; clues && !drawn && index < min(size, CLUES); index++)
            clues->lacks[seat][index] |= fits;
        if (drawn) {
            drawn = 0, take(max(attack - 1, 0));
        } else if (skips) {
            miss_turn();
        } else if (attack && !table->first_saves) {
            take(attack);
        } else {
            Card card = draw(seat, 1);
            if (clues && card && table->play_drawn && size < CLUES) clues->lacks[seat][size] = fits;
            if (card && (attack || table->play_drawn) && fits & bit(card)) {
                drawn = card;
                return;
            }
            take(max(attack - 1, 0));
        }
        end_turn();
    }

    void end_turn() {
        if (backward_from != NONE && !attack) to_act = backward_from;
        backward_from = NONE;
        while (true) {
            if (demand && --demand_turns <= 0) demand = demand_turns = 0;
            to_act = neighbour(to_act);
            if (!missing[to_act]) return;
            take(attack), miss_turn();
        }
    }

    void miss_turn() { missing[to_act] += skips - 1, skips = 0; }
    void take(int count) { draw(to_act, count), attack = 0; }

    // Returns the last card drawn, or 0 if there was none or it is unknown.
    Card draw(int seat, int count) {
        if (stock.size < count) restock();
        Card card = 0;
        for (; count && stock.size; count--, sizes[seat]++)
            if (Card next = stock.pop(); luck) hands[seat].add(card = next);
        return card;
    }

    void restock() {
        Cards beneath;
        pile.remove(last);
        pile.each([&](Card card) { beneath.add(card); });
        pile = {bit(last)};
        if (luck && beneath.size) luck->shuffle(beneath);
        for (Card card : stock) beneath.add(card);
        stock = beneath;
    }
};
