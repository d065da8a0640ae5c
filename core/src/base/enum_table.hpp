#pragma once

#include <array>
#include <initializer_list>
#include <stdexcept>
#include <vector>

namespace stagesmith {

/// A value for each enumerator from 0 to `Last`. Each row names its enumerator, so that the list cannot drift from the
/// enum: a missing or misplaced row does not compile in a constexpr table, and throws in any other.
template <auto Last, class Value>
class EnumTable {
public:
    struct Row {
        decltype(Last) key;
        Value value;
    };

    constexpr EnumTable(std::initializer_list<Row> rows) {
        if (rows.size() != values_.size()) throw std::logic_error("an EnumTable needs one row for each enumerator");
        std::size_t next = 0;
        for (const Row& row : rows) {
            if (static_cast<std::size_t>(row.key) != next) throw std::logic_error("an EnumTable's row is out of place");
            values_[next++] = row.value;
        }
    }

    constexpr const Value& operator[](decltype(Last) key) const { return values_[static_cast<std::size_t>(key)]; }

    /// Indexed by the enumerators' values.
    std::vector<Value> list() const { return {values_.begin(), values_.end()}; }

private:
    std::array<Value, static_cast<std::size_t>(Last) + 1> values_{};
};

}  // namespace stagesmith
