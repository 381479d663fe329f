// The network's inputs and its answer. The build defines FEATURES and WIDTHS from the game's own.
#pragma once

#include <cmath>
#include <cstring>
#include <string_view>

#include "basics.hpp"

// A name is looked up while compiling, and one that the game lacks is an error.
struct Feature {
    struct Shape {
        std::string_view name;
        int start, layers = 1, rows = 1, columns = 1;
    } shape;

    consteval Feature(const char* name) : Feature("", name) {}
    consteval Feature(std::string_view whose, std::string_view name) : shape(find(whose, name)) {}

    static consteval Shape find(std::string_view whose, std::string_view name) {
        for (Shape shape : std::initializer_list<Shape>{FEATURES})
            if (shape.name.starts_with(whose) && shape.name.substr(whose.size()) == name) return shape;
        throw "The game has no such feature.";
    }
};

// The inputs that hold.
struct Position : Few<int16_t, 256> {
    void note(const Feature& feature, int layer = 0, int row = 0, int column = 0) {
        auto& [_, start, layers, rows, columns] = feature.shape;
        add(start + (min(layer, layers - 1) * rows + min(row, rows - 1)) * columns +
            min(column, columns - 1));
    }
};

constexpr int LAYERS[] = {WIDTHS}, WIDE = LAYERS[0], NARROW = LAYERS[1];

// Numbers side by side, which the compiler adds many at a time.
template <int COUNT>
struct Row {
    typedef float Lanes __attribute__((vector_size(64), aligned(4), may_alias));
    Lanes parts[COUNT / 16]{};

    void add(const Row& other, float times = 1) {
#pragma GCC unroll 16
        for (int part = 0; part < COUNT / 16; part++) parts[part] += other.parts[part] * times;
    }
    float operator[](int unit) const { return parts[unit / 16][unit % 16]; }
};

inline Row<WIDE> sum_of(const Row<WIDE>* rows, const auto& inputs, Row<WIDE> sum = {}) {
    for (int input : inputs) sum.add(rows[input]);
    return sum;
}

using Verdict = std::array<float, 3>;
constexpr int CHANCE = 0, STANDING = 1, MERIT = 2;

// Each layer has a row for every input, and then its biases.
struct Network {
    const Row<WIDE>* first;
    const Row<NARROW>* second;
    const Verdict* third;

    Verdict operator()(const Position& position) const {
        Row<WIDE> wide = sum_of(first, position, first[INPUTS]);
        Row<NARROW> narrow = second[WIDE], odd;  // Two sums, so that neither waits for the other.
        for (auto& part : wide.parts) part = part > 0 ? part : 0;
        for (int unit = 0; unit < WIDE; unit += 2) {
            narrow.add(second[unit], wide[unit]);
            odd.add(second[unit + 1], wide[unit + 1]);
        }
        narrow.add(odd);
        Verdict verdict = third[NARROW];
        for (int unit = 0; unit < NARROW; unit++)
            for (int head = 0; head < 3; head++) verdict[head] += max(narrow[unit], 0.f) * third[unit][head];
        for (float& head : verdict) head = 1 / (1 + std::exp(-head));
        return verdict;
    }
};
