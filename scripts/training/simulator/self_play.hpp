// The network plays itself, and each position that it chose gets a target by TD(λ).
#pragma once

#include "network.hpp"

constexpr int MOVES_PER_SEAT = 150;

enum Manner { MASTERLY, EAGER, PLAIN };

struct Habits {
    float plain_seats;  // The share of seats that ignore the network.
    float eager_seats;  // The share that play whenever they can, as most people do.
    float straying;     // How often a seat moves at random, so that the moves it has written off are met.
    float trace;        // λ
    float patience;     // What each further move leaves of the merit.
};

struct Step {
    Position position;
    Verdict verdict;  // Of that position.
    Verdict best;     // Of the move that the master would make, before any luck.
};

inline Verdict final_verdict(const State& state, int seat) {
    float chance = state.has_won(seat), standing = state.standing(seat);
    return {chance, standing, (chance + standing) / 2};
}

inline Verdict expected(const Game& game, const Move& move, const Network& network) {
    Verdict sum{};
    game.foresee(move, [&](const State& after, float share) {
        int seat = game.state.to_act;
        Verdict verdict = after.places[seat] ? final_verdict(after, seat) : network(game.read(after, seat));
        for (int head = 0; head < 3; head++) sum[head] += share * verdict[head];
    });
    return sum;
}

struct Choice {
    Move move;
    Verdict verdict{};
    float liking = -INFINITY;
};

// The network's favourite, and its favourite among the moves that hold nothing back.
inline std::array<Choice, 2> favourites(const Game& game, std::span<const Move> moves,
                                        const Network& network) {
    Choice best{moves[0]}, eager{moves[0]};
    for (const Move& move : moves) {
        const Verdict verdict = expected(game, move, network);
        const Choice choice{move, verdict, verdict[MERIT] - (move.holds_back ? game.handicap() : 0)};
        if (choice.liking > best.liking) best = choice;
        if (choice.liking > eager.liking && !move.holds_back) eager = choice;
    }
    return {best, eager};
}

struct Lessons {
    std::vector<int16_t> inputs;
    std::vector<int32_t> starts{0};
    std::vector<Verdict> targets;

    // Walks back from the end. Only surprises are passed on, so neither a stray move nor a blind card
    // misleads.
    void add(std::span<const Step> steps, Verdict ahead, const Habits& habits) {
        for (auto step = steps.rbegin(); step != steps.rend(); step++) {
            ahead[MERIT] *= habits.patience;
            inputs.insert(inputs.end(), step->position.begin(), step->position.end());
            starts.push_back(inputs.size());
            targets.push_back(ahead);
            for (int head = 0; head < 3; head++)
                ahead[head] = step->best[head] + habits.trace * (ahead[head] - step->verdict[head]);
        }
    }
};

inline void play_game(const Table& table, const Network& network, const Habits& habits, Luck& luck,
                      Lessons& lessons) {
    static std::vector<Step> steps[MOST_SEATS];
    static std::vector<Move> moves;
    Game game(table, luck);
    std::array<Manner, MOST_SEATS> manners;
    for (int seat = 0; seat < table.seats; seat++) {
        const double lot = luck.share();
        manners[seat] = lot < habits.plain_seats ? PLAIN : 1 - lot < habits.eager_seats ? EAGER : MASTERLY;
        steps[seat].clear();
    }

    for (int turn = 0; turn < MOVES_PER_SEAT * table.seats && !game.state.is_over(); turn++) {
        const int seat = game.state.to_act;
        moves.clear();
        game.list_moves(moves);
        const auto considered = manners[seat] == PLAIN ? std::span(&game.plain_move(moves), 1) : moves;
        const auto [best, eager] = favourites(game, considered, network);
        auto [move, verdict, _] = manners[seat] == EAGER ? eager : best;
        const bool strays = moves.size() > 1 && luck.share() < habits.straying;
        if (strays) move = moves[luck.below(moves.size())];
        for (size_t each = 0; luck.story && each < moves.size(); each++)
            luck.tell("could", moves[each].told());
        if (luck.story) luck.tell("move", move.told());
        if (const State after = game.outcome(move); !after.places[seat]) {
            const Position position = game.read(after, seat);
            luck.tell("position", position);
            steps[seat].push_back(
                {position, strays || move.is_blind() ? network(position) : verdict, best.verdict});
        }
        game.play(move);
    }
    luck.tell("places", std::span(game.state.places.data(), table.seats));

    for (int seat = 0; seat < table.seats; seat++) {
        // The habits of plain seats are learned only until the network can play.
        if (steps[seat].empty() || (manners[seat] == PLAIN && habits.plain_seats < 1)) continue;
        Verdict end = game.state.places[seat] ? final_verdict(game.state, seat) : steps[seat].back().verdict;
        lessons.add(steps[seat], end, habits);
    }
}
