#pragma once

#include <stagesmith/base/geometry.hpp>

#include <string_view>

namespace stagesmith {

/// Receives a tree of data in order, so that a generator can export its level without knowing a file format.
/// Inside a list, and for the root, the key is empty.
class DataWriter {
public:
    /// A hint for text formats: one line an item, or everything on one line.
    enum class Layout { Lines, Compact };

    virtual ~DataWriter() = default;

    virtual void begin_object(std::string_view key, Layout layout) = 0;
    virtual void begin_list(std::string_view key, Layout layout) = 0;
    virtual void end() = 0;
    virtual void decimal(std::string_view key, std::int64_t thousandths) = 0;
    virtual void text(std::string_view key, std::string_view value) = 0;
    virtual void flag(std::string_view key, bool value) = 0;

    void whole(std::string_view key, std::int64_t value) { decimal(key, value * one); }

    /// A list with an object for each item, whose fields `write_fields(item)` writes.
    template <class List, class Write>
    void objects(std::string_view key, const List& items, Write write_fields, Layout each = Layout::Compact) {
        begin_list(key, Layout::Lines);
        for (const auto& item : items) {
            begin_object({}, each);
            write_fields(item);
            end();
        }
        end();
    }

    template <class List>
    void wholes(std::string_view key, const List& values) {
        begin_list(key, Layout::Compact);
        for (const auto value : values) whole({}, value);
        end();
    }

    template <class List>
    void texts(std::string_view key, const List& values, Layout layout = Layout::Compact) {
        begin_list(key, layout);
        for (const auto& value : values) text({}, value);
        end();
    }
};

}  // namespace stagesmith
