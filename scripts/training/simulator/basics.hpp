// What the two games share: cards, luck, and the facts that the game's own code passes in.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <span>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

using std::max, std::min;
using Card = int8_t;  // rank * 4 + suit

constexpr int JACK = 11, QUEEN = 12, KING = 13, ACE = 14, JOKER = 15;
constexpr int MOST_SEATS = 8, MOST_CARDS = 108;

// A list that never allocates.
template <class Item, int ROOM>
struct Few {
    std::array<Item, ROOM> items;
    int size = 0;

    void add(Item item) { items[size++] = item; }
    Item pop() { return items[--size]; }
    Item last() const { return items[size - 1]; }
    Item operator[](int index) const { return items[index]; }
    auto begin() { return items.begin(); }
    auto end() { return items.begin() + size; }
    auto begin() const { return items.begin(); }
    auto end() const { return items.begin() + size; }
};
using Cards = Few<Card, MOST_CARDS>;

// Named lists of numbers, a line each, as `facts.py` writes them.
class Facts {
    std::map<std::string, std::vector<int64_t>> lists;

public:
    explicit Facts(const char* text) {
        std::istringstream lines(text);
        for (std::string name, rest; lines >> name && getline(lines, rest);) {
            auto& list = lists[name];
            std::istringstream numbers(rest);
            for (int64_t number; numbers >> number;) list.push_back(number);
        }
    }
    std::vector<int64_t> list(const char* name) const { return lists.at(name); }
    int64_t operator[](const char* name) const { return lists.at(name).at(0); }
};

// With a `story`, it notes each shuffle and move there, so that a test can replay them on the real rules.
struct Luck {
    uint64_t state;
    std::ostream* story = nullptr;

    uint32_t next() { return (state = state * 6364136223846793005 + 1442695040888963407) >> 32; }
    int below(int count) { return uint64_t{next()} * count >> 32; }
    double share() { return next() * 0x1p-32; }

    void shuffle(auto& cards) {
        for (int left = cards.size; left > 1; left--)
            std::swap(cards.items[left - 1], cards.items[below(left)]);
        tell("shuffle", cards);
    }
    void tell(const char* what, const auto& numbers) {
        if (!story) return;
        *story << what;
        for (int number : numbers) *story << ' ' << number;
        *story << '\n';
    }
};

// Whose turn it is, and who has finished where.
struct Seating {
    int seats, to_act = 0;
    std::array<int8_t, MOST_SEATS> places{};

    int still_in() const { return std::count(places.begin(), places.begin() + seats, 0); }
    bool is_over() const { return !still_in(); }

    int neighbour(int seat, int way = 1) const {
        do {
            seat += way;
            seat = seat < 0 ? seats - 1 : seat == seats ? 0 : seat;
        } while (places[seat]);
        return seat;
    }

    // Gives the seat to act the next place. A seat that is then left alone is last.
    void go_out() {
        places[to_act] = seats - still_in() + 1;
        if (still_in() == 1) places[neighbour(to_act)] = seats;
    }

    float standing(int seat) const {
        int tied = std::count(places.begin(), places.end(), places[seat]) - 1;
        return (seats - places[seat] - tied / 2.f) / (seats - 1);
    }
};
