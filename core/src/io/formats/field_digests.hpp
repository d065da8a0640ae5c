#pragma once

#include "io/json/json_stream.hpp"

#include <stagesmith/base/hash.hpp>
#include <stagesmith/generator.hpp>

namespace stagesmith::io {

/// Compares two versions of a level's content without holding either. It keeps a digest for each field, such as
/// "floors.rooms.x", over all its values and their places. The order of an object's keys does not count.
class FieldDigests final : public JsonSink {
public:
    explicit FieldDigests(const Generator& generator) : generator_(generator), fields_{{generator.key}} {}

    /// What is written before this is what is expected, and what comes after is compared with it.
    void begin_comparing() { comparing_ = true; }

    /// The first field that differs. Only the generator's added fields may be missing.
    std::optional<std::string> difference() const;

    void begin_object(std::string_view key, Layout /*layout*/) override {
        scopes_.push_back(add(key, Hash().add('{')));
    }
    void begin_list(std::string_view key, Layout /*layout*/) override { scopes_.push_back(add(key, Hash().add('['))); }
    void end() override { scopes_.pop_back(); }
    void decimal(std::string_view key, std::int64_t thousandths) override {
        add(key, Hash().add('0').add(thousandths));
    }
    void text(std::string_view key, std::string_view value) override { add(key, Hash().add('"').add(value)); }
    void flag(std::string_view key, bool value) override { add(key, Hash().add(value ? 't' : 'f')); }
    void null(std::string_view key) override { add(key, Hash().add('n')); }

private:
    struct Field {
        std::string key;
        std::size_t parent = 0;
        std::vector<std::size_t> children{};
        std::uint64_t expected = 0;
        std::uint64_t found = 0;
        bool was_found = false;
    };

    struct Scope {
        std::size_t field = 0;  ///< An item has its list's.
        Hash place{};
        std::int64_t items = 0;
    };

    Scope add(std::string_view key, Hash value);
    std::size_t field_in(std::size_t parent, std::string_view key);
    std::string path_of_field(std::size_t field) const;

    const Generator& generator_;
    std::vector<Field> fields_;  ///< Each after its parent.
    std::vector<Scope> scopes_{{}};
    std::optional<std::string> stray_field_;
    bool comparing_ = false;
};

}  // namespace stagesmith::io
