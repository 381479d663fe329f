// A game of Makao as its master meets it.
#include "makao_features.hpp"

struct Game {
    State state;
    Clues clues;

    Game(const Table& table, Luck& luck) : state(table, luck) {}

    // Every play and then declining, unless there is a way to go out.
    void list_moves(std::vector<Move>& moves) const {
        state.each_play([&](const Move& move) { moves.push_back(move); });
        for (Move move : moves)
            if (move.cards.count() == state.sizes[state.to_act]) return moves.assign(1, move);
        moves.push_back({.holds_back = !moves.empty()});
    }

    Move& plain_move(std::span<Move> moves) const { return moves[state.luck->below(moves.size() - 1)]; }
    float handicap() const { return state.table->handicaps[state.sizes[state.to_act]] / 1000.f; }

    State outcome(const Move& move) const {
        State after = state;
        after.luck = nullptr;
        after.apply(move);
        return after;
    }

    void foresee(const Move& move, auto visit) const { visit(outcome(move), 1); }
    Position read(const State& after, int seat) const { return Reading(after, clues, seat).found; }
    void play(const Move& move) { state.apply(move, &clues); }
};

#include "exports.hpp"
