#pragma once

#include <algorithm>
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

    /// A quicker join(), for an `id` that is still alone and a `parent` that is no higher.
    void put_under(std::int32_t id, std::int32_t parent) {
        parents_[id] = parent;
        set_count_ -= parent != id ? 1 : 0;
    }

    std::int32_t root(std::int32_t id) {
        // Most roots are within three steps, and taking those blindly saves a branch that is hard to predict.
        do {
            const std::int32_t above = parents_[parents_[parents_[id]]];
            parents_[id] = above;
            id = above;
        } while (parents_[id] != id);
        return id;
    }

    /// False when the two were in one set already.
    bool join(std::int32_t a, std::int32_t b) {
        a = root(a);
        b = root(b);
        parents_[std::max(a, b)] = std::min(a, b);
        set_count_ -= a != b ? 1 : 0;
        return a != b;
    }

    std::int32_t set_count() const { return set_count_; }

    /// The set of each id, with the sets numbered from 0.
    std::vector<std::int32_t> set_numbers() const {
        std::vector<std::int32_t> numbers(parents_.size());
        std::int32_t next = 0;
        // A parent comes before its children, so its number is known by then.
        for (std::size_t id = 0; id < parents_.size(); ++id) {
            numbers[id] = next;
            next += parents_[id] == static_cast<std::int32_t>(id) ? 1 : 0;
            numbers[id] = numbers[parents_[id]];
        }
        return numbers;
    }

private:
    std::vector<std::int32_t> parents_;
    std::int32_t set_count_ = 0;
};

}  // namespace stagesmith
