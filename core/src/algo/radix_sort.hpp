#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace stagesmith {

/// The items' positions, sorted by `key_of(item)`, a std::uint32_t. Items with one key keep their order, so ties are
/// the same everywhere. It compares nothing, and so has no branch to mispredict.
template <class Item, class KeyOf>
std::vector<std::int32_t> sorted_order(const std::vector<Item>& items, KeyOf key_of) {
    std::vector<std::uint64_t> entries(2 * items.size());  // Each has a key above, and its item's position below.
    std::span<std::uint64_t> from = std::span(entries).first(items.size());
    std::span<std::uint64_t> to = std::span(entries).last(items.size());
    std::uint32_t any_key = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::uint32_t key = key_of(items[i]);
        any_key |= key;
        from[i] = std::uint64_t{key} << 32 | i;
    }
    const auto key_bits = static_cast<int>(std::bit_width(any_key | 1));
    // About as many buckets as items, so that clearing and summing them costs no more than the items do.
    const int widest = std::clamp(static_cast<int>(std::bit_width(items.size())) + 1, 7, 11);
    const int passes = (key_bits + widest - 1) / widest;
    const int digit_bits = (key_bits + passes - 1) / passes;

    std::vector<std::uint32_t> starts(std::size_t{1} << digit_bits);
    const std::uint64_t mask = starts.size() - 1;
    for (int shift = 32; shift < 32 + key_bits; shift += digit_bits) {
        std::fill(starts.begin(), starts.end(), 0);
        for (const std::uint64_t entry : from) ++starts[entry >> shift & mask];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const std::uint64_t entry : from) to[starts[entry >> shift & mask]++] = entry;
        std::swap(from, to);
    }
    std::vector<std::int32_t> order(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) order[i] = static_cast<std::int32_t>(from[i] & 0xFFFFFFFF);
    return order;
}

template <class Item, class KeyOf>
void radix_sort(std::vector<Item>& items, KeyOf key_of) {
    const std::vector<std::int32_t> order = sorted_order(items, key_of);
    const std::vector<Item> unsorted = items;
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = unsorted[order[i]];
}

}  // namespace stagesmith
