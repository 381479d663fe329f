// A game of Shed or Please as its master meets it.
#include "shed_features.hpp"

constexpr int SMALL_HAND = 6;

struct Game {
    State state;

    Game(const Table& table, Luck& luck) : state(table, luck) {}

    // As `ShedTactics.candidates`: the cheapest rank first, and most of it.
    void list_moves(std::vector<Move>& moves) const {
        const Table& table = *state.table;
        const Seat& seat = state.at[state.to_act];
        const Bag held = seat.playable();
        if (state.setting_up) return list_upcards(seat.hand() + seat.ups, {}, JOKER, moves);
        if (state.laid) {
            for (int count = state.addable; count; count--)
                moves.push_back({PLAY, Bag::of(state.pile.top, count)});
            return moves.push_back({PASS});
        }
        const Ranks playable = state.playable_ranks();
        for (int rank : table.weakest_first)
            for (int count = has(playable, rank) * held[rank]; count; count--)
                if (count == 1 || count == held[rank] || held.size() <= SMALL_HAND)
                    moves.push_back({PLAY, Bag::of(rank, count)});
        if (!held) moves.push_back({FLIP});
        if (held && state.pile.cards && (table.free_pickup || !playable)) {
            if (table.failed_upcard && !seat.hand_size)
                held.each([&](int rank, int) { moves.push_back({PICKUP, Bag::of(rank), playable != 0}); });
            else
                moves.push_back({PICKUP, {}, playable != 0});
        }
        if (table.chance && state.stock.size && state.pile.cards) moves.push_back({TAKE_CHANCE});
    }

    Move& plain_move(std::span<Move> moves) const { return moves[0]; }
    float handicap() const { return state.table->pickup_handicap; }

    // A blind card is of `rank`, or else what it really is.
    State outcome(const Move& move, int rank = 0) const {
        State after = state;
        after.foreseen = true;
        if (rank) after.blind_card(move) = rank;
        after.apply(move);
        return after;
    }

    void foresee(const Move& move, auto visit) const {
        if (!move.is_blind()) return visit(outcome(move), 1);
        const Bag unseen = state.unshown - state.at[state.to_act].secret;
        unseen.each([&](int rank, float count) { visit(outcome(move, rank), count / unseen.size()); });
    }

    Position read(const State& after, int seat) const { return Reading(after, seat).found; }
    void play(const Move& move) { state.apply(move); }

private:
    static void list_upcards(Bag six, Bag chosen, int highest, std::vector<Move>& moves) {
        if (chosen.size() == 3) return moves.push_back({UP, chosen});
        for (int rank = highest; rank; rank--)
            if (six[rank] > chosen[rank]) list_upcards(six, chosen + Bag::of(rank), rank, moves);
    }
};

#include "exports.hpp"
