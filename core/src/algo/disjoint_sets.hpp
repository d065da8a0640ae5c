#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace stagesmith {

/// Union-find over the ids 0 to count - 1. A set's root is its lowest id.
class DisjointSets {
public:
    explicit DisjointSets(std::int32_t count = 0) { reset(count); }

    void reset(std::int32_t count) {
        parents_.resize(count);
        std::iota(parents_.begin(), parents_.end(), 0);
        set_count_ = count;
    }

    std::int32_t root(std::int32_t id) {
        while (parents_[id] != id) id = parents_[id] = parents_[parents_[id]];
        return id;
    }

    /// False when the two were in one set already.
    bool join(std::int32_t a, std::int32_t b) {
        a = root(a);
        b = root(b);
        if (a == b) return false;
        parents_[a < b ? b : a] = a < b ? a : b;
        --set_count_;
        return true;
    }

    std::int32_t set_count() const { return set_count_; }

private:
    std::vector<std::int32_t> parents_;
    std::int32_t set_count_ = 0;
};

}  // namespace stagesmith
