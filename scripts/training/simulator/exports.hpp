// What `library.py` calls. A game includes this after its `Table`, `State`, `Move` and `Game`.
#pragma once

#include "self_play.hpp"

struct alignas(64) AlignedRow : Row<WIDE> {};
static std::vector<Table> tables;
static Lessons lessons;

extern "C" {

void add_table(const char* facts) { tables.emplace_back(Facts(facts)); }

// Returns how many positions there are to learn from.
int play(int games, uint32_t seed, const Network* network, const Habits* habits) {
    Luck luck{seed};
    lessons.inputs.clear(), lessons.starts.resize(1), lessons.targets.clear();
    while (games--) play_game(tables[luck.below(tables.size())], *network, *habits, luck, lessons);
    return lessons.targets.size();
}

const Verdict* targets() { return lessons.targets.data(); }

static std::span<const int16_t> inputs_of(int lesson) {
    return {&lessons.inputs[lessons.starts[lesson]],
            size_t(lessons.starts[lesson + 1] - lessons.starts[lesson])};
}

// The chosen positions, as a sparse matrix, times `rows`. A product stands until the next of its kind.
const void* multiply(int count, const int64_t* chosen, const Row<WIDE>* rows) {
    static std::vector<AlignedRow> product;
    product.resize(count);
    for (int each = 0; each < count; each++) product[each] = {sum_of(rows, inputs_of(chosen[each]))};
    return product.data();
}

const void* multiply_transposed(int count, const int64_t* chosen, const Row<WIDE>* rows) {
    static std::vector<AlignedRow> product;
    product.assign(INPUTS, {});
    for (int each = 0; each < count; each++) {
        const Row<WIDE> row = rows[each];
        for (int input : inputs_of(chosen[each])) product[input].add(row);
    }
    return product.data();
}

const char* story_of_a_game(const char* facts, uint32_t seed, const Network* network, const Habits* habits) {
    static std::string text;
    std::ostringstream story;
    Luck luck{seed, &story};
    Lessons unused;
    play_game(Table(Facts(facts)), *network, *habits, luck, unused);
    return (text = story.str()).c_str();
}
}
