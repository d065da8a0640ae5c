// Our dungeon beside libtcod's BSP, the fastest peer that we have measured, and beside itself on a larger grid.
#include "presets.hpp"

#include <stagesmith/base/grid.hpp>

#include <benchmark/benchmark.h>
#include <libtcod.hpp>

#include <chrono>

namespace stagesmith::bench {
namespace {

/// A room in each leaf and an elbow to the room before, then the least that a game would add: a neighbour mask for
/// each cell, and a flood fill.
class PeerDungeon {
public:
    /// Returns the number of rooms.
    int make(int width, int height, Seed seed) {
        cells_.reset(width, height);
        TCODRandom random(seed);
        TCODBsp root(0, 0, width, height);
        root.splitRecursive(&random, 30, 10, 10, 1.5F, 1.5F);
        rooms_ = 0;
        fill_leaves(root, random);
        find_masks();
        flood();
        return rooms_;
    }

private:
    void fill_leaves(const TCODBsp& node, TCODRandom& random) {
        if (!node.isLeaf()) {
            fill_leaves(*node.getLeft(), random);
            fill_leaves(*node.getRight(), random);
            return;
        }
        Rect room;
        room.width = random.getInt(4, std::min(9, node.w - 2));
        room.height = random.getInt(4, std::min(9, node.h - 2));
        room.x = random.getInt(node.x + 1, node.x + node.w - room.width - 1);
        room.y = random.getInt(node.y + 1, node.y + node.h - room.height - 1);
        cells_.fill(room, 1);
        const Point before = std::exchange(last_, room.centre());
        if (rooms_++ == 0) return;
        for (const Point end : {before, last_}) {
            const Rect leg = Rect::between(end, {last_.x, before.y});
            cells_.fill({leg.x, leg.y, leg.width + 1, leg.height + 1}, 1);
        }
    }

    void find_masks() {
        if (masks_.bounds() != cells_.bounds()) masks_.reset(cells_.width(), cells_.height());
        const std::ptrdiff_t down = cells_.width();
        const std::uint8_t* __restrict open = cells_.row(0);
        std::uint8_t* __restrict masks = masks_.row(0);
        for (std::ptrdiff_t cell = down + 1, end = cells_.bounds().area() - down - 1; cell < end; ++cell) {
            unsigned mask = 0;
            for (const std::ptrdiff_t way :
                 {-1 - down, std::ptrdiff_t{-1}, down - 1, down, down + 1, std::ptrdiff_t{1}, 1 - down, -down})
                mask = 2 * mask + open[cell + way];
            masks[cell] = static_cast<std::uint8_t>(mask);
        }
        benchmark::DoNotOptimize(masks);
    }

    void flood() {
        std::uint8_t* const open = cells_.row(0);
        const int down = cells_.width();
        for (frontier_.assign(1, cells_.index(last_)); !frontier_.empty();) {
            const int cell = frontier_.back();
            frontier_.pop_back();
            for (const int next : {cell - 1, cell + 1, cell - down, cell + down}) {
                if (open[next] != 1) continue;
                open[next] = 2;
                frontier_.push_back(next);
            }
        }
    }

    Grid<std::uint8_t> cells_;
    Grid<std::uint8_t> masks_;
    std::vector<int> frontier_;
    Point last_;
    int rooms_ = 0;
};

template <class Work>
double seconds_for(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

/// Makes `count` levels from `first` on.
void make_ours(benchmark::State& state, const Recipe& recipe, Context& context, Seed first, int count) {
    for (Seed seed = first; seed < first + count; ++seed) {
        if (!recipe(seed, context)->report().passed()) state.SkipWithError("a level failed");
    }
}

/// The two take turns of about 20 ms, so that a busy machine slows both alike.
void beside_libtcod(benchmark::State& state) {
    const auto width = static_cast<int>(state.range(0));
    const auto height = static_cast<int>(state.range(1));
    const int turn = 4'000'000 / (width * height);
    PeerDungeon peer;
    int rooms = 0;
    for (int seed = 0; seed < turn; ++seed) rooms += peer.make(width, height, seed);
    const Recipe recipe = prepare(test::dungeon_like_the_peers(width, height, rooms / turn), {});
    Context context;
    double ours = 0;
    double theirs = 0;
    for (Seed first = 0; state.KeepRunningBatch(turn); first += turn) {
        ours += seconds_for([&] { make_ours(state, recipe, context, first, turn); });
        theirs += seconds_for([&] {
            for (Seed seed = first; seed < first + turn; ++seed) peer.make(width, height, seed);
        });
    }
    state.counters["our_seconds"] = benchmark::Counter(ours, benchmark::Counter::kAvgIterations);
    state.counters["ratio"] = ours / theirs;
}

BENCHMARK(beside_libtcod)->Args({80, 50})->Args({256, 256})->Args({1024, 1024})->MinTime(3);

/// One level of 4096 by 4096 beside sixteen of 1024 by 1024, which have the same area and as many rooms.
void growth(benchmark::State& state) {
    constexpr int rooms = 6196;
    const Recipe small = prepare(test::dungeon_like_the_peers(1024, 1024, rooms), {});
    const Recipe large = prepare(test::dungeon_like_the_peers(4096, 4096, 16 * rooms), {});
    std::array<Context, 2> contexts;
    std::array<double, 2> seconds{};
    for (Seed seed = 0; state.KeepRunning(); ++seed) {
        seconds[0] += seconds_for([&] { make_ours(state, small, contexts[0], 16 * seed, 16); });
        seconds[1] += seconds_for([&] { make_ours(state, large, contexts[1], seed, 1); });
    }
    state.counters["ratio"] = seconds[1] / seconds[0];
}

BENCHMARK(growth)->Iterations(8)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace stagesmith::bench
