#pragma once

#include <stagesmith/base/result.hpp>

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace stagesmith::io {

inline constexpr int deepest_json_nesting = 64;

/// A value in a parsed document, which it keeps alive. It hides the JSON library, which is slow to compile.
class Json {
public:
    /// The one reader of every JSON file. It takes a byte order mark, UTF-16, comments and trailing commas.
    /// It refuses duplicate keys and deep nesting. Syntax errors give their line.
    static Result<Json> parse(std::string_view bytes);

    bool is_object() const;
    bool is_list() const;
    bool is_null() const;
    bool is_number() const;
    /// A string, a number, true or false.
    bool is_scalar() const { return !is_object() && !is_list() && !is_null(); }

    /// A string's content, or any other scalar as JSON spells it.
    std::string text() const;

    /// The whole value as JSON.
    std::string one_line() const;

    /// The items of a list or the fields of an object; otherwise 0.
    std::size_t size() const;
    Json operator[](std::size_t position) const;
    /// For an object.
    const std::string& key(std::size_t position) const;

    /// An object's field, whatever the letter case of its key.
    std::optional<Json> find(std::string_view key) const;

    /// The first place where `this` has something that `expected` lacks or has otherwise. Fields that only
    /// `expected` has are no difference.
    std::optional<std::string> difference_from(const Json& expected) const;

    /// The place of the first field that `expected` has and `this` lacks. `optional` lists those that may be missing,
    /// each after the key of the object or list that holds it, as in "floors.connections". `name` is this value's key.
    std::optional<std::string> missing_field(const Json& expected, std::span<const std::string> optional,
                                             const std::string& name = {}) const;

    /// The JSON Merge Patch (RFC 7386) that turns the object `before` into this one, on one line.
    std::string patch_from(const Json& before) const;
    /// This value after such a patch, on one line.
    std::string with_patch(const Json& patch) const;

private:
    explicit Json(std::shared_ptr<const void> node) : node_(std::move(node)) {}

    std::shared_ptr<const void> node_;
};

/// The text in quotes, escaped for JSON. Malformed UTF-8 becomes U+FFFD.
std::string json_string(std::string_view words);

}  // namespace stagesmith::io
