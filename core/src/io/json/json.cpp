#include "io/files/text_encoding.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json.hpp>

#include <nlohmann/json.hpp>

#include <set>

namespace stagesmith::io {
namespace {

using Node = nlohmann::ordered_json;

/// No format of ours or of the tools we read comes near this, and looking keys up is linear.
constexpr std::size_t most_keys = 10'000;

const Node& node_of(const std::shared_ptr<const void>& pointer) {
    return *static_cast<const Node*>(pointer.get());
}

/// The position just past the string or comment that starts at `at`, or `at` when none does.
std::size_t skip_string_or_comment(std::string_view source, std::size_t at) {
    const auto past = [&](std::string_view closer) {
        return std::min(source.find(closer, at + 2), source.size()) + closer.size();
    };
    if (source[at] == '/' && source.substr(at, 2) == "//") return past("\n");
    if (source[at] == '/' && source.substr(at, 2) == "/*") return past("*/");
    if (source[at] != '"') return at;
    for (++at; at < source.size() && source[at] != '"'; ++at) at += source[at] == '\\' ? 1 : 0;
    return at + 1;
}

/// The parser takes comments but not trailing commas. Blanking them keeps every line and column where it was.
void blank_trailing_commas(std::string& source) {
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < source.size();) {
        const char letter = source[at];
        if ((letter == '}' || letter == ']') && comma != std::string::npos) source[comma] = ' ';
        const bool blank = letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t' || letter == '/';
        if (!blank) comma = letter == ',' ? at : std::string::npos;
        at = std::max(at + 1, skip_string_or_comment(source, at));
    }
}

/// Builds the tree, and stops at what the library would let through: duplicate keys and runaway nesting.
class Builder final : public nlohmann::json_sax<Node> {
public:
    Builder(Node& root, std::string_view source) : root_(root), source_(source) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Node::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Node::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Scope& scope = scopes_.back();
        if (scope.fields.size() >= most_keys) return fail(text("an object has more than {} keys", grouped(most_keys)));
        if (!scope.keys.insert(lower_case(trimmed(name))).second) {
            return fail(text("{}the key '{}' is given twice; keep one", place(), name.substr(0, 80)));
        }
        scope.fields.emplace_back(std::move(name), nullptr);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& cause) override {
        const std::string_view before = source_.substr(0, position > 0 ? position - 1 : 0);
        const auto line = 1 + std::count(before.begin(), before.end(), '\n');
        if (position > source_.size())
            return fail(text("line {}: the file ends before its JSON does; it may have been cut off", line));
        std::string_view why = cause.what();
        if (why.find("ill-formed UTF-8") != std::string_view::npos)
            return fail(text("line {}: this text is not UTF-8; save the file as UTF-8", line));
        const std::size_t dash = why.find(" - ");
        why.remove_prefix(dash == std::string_view::npos ? why.find(' ') + 1 : dash + 3);
        return fail(text("line {}, column {}: this is not valid JSON: {}", line,
                         before.size() - (before.rfind('\n') + 1) + 1,
                         why.substr(0, std::min<std::size_t>(why.find("; last read"), 160))));
    }

    const Error& error() const { return error_; }

private:
    /// An object's fields wait in a list of their own: the library's map copies its values whenever it grows.
    struct Scope {
        Node node;
        std::vector<std::pair<std::string, Node>> fields;
        std::set<std::string> keys;
    };

    std::string place() const {
        std::string path;
        for (const Scope& scope : std::span(scopes_).first(scopes_.size() - 1)) {
            path += scope.node.is_array()
                        ? text("[{}]", scope.node.size())
                        : text("{}{}", path.empty() ? "" : ".", scope.fields.back().first.substr(0, 80));
        }
        return path.empty() ? "" : path + ": ";
    }

    bool fail(std::string why) {
        error_ = {std::move(why)};
        return false;
    }

    bool add(Node value) {
        if (scopes_.empty()) {
            root_ = std::move(value);
        } else if (scopes_.back().node.is_array()) {
            scopes_.back().node.push_back(std::move(value));
        } else {
            scopes_.back().fields.back().second = std::move(value);
        }
        return true;
    }

    bool open(Node container) {
        if (scopes_.size() >= deepest_json_nesting)
            return fail(text("the JSON is nested more than {} deep", deepest_json_nesting));
        scopes_.push_back({std::move(container), {}, {}});
        return true;
    }

    bool close() {
        Scope scope = std::move(scopes_.back());
        scopes_.pop_back();
        if (scope.node.is_object()) {
            auto& object = scope.node.get_ref<Node::object_t&>();
            object.reserve(scope.fields.size());
            for (auto& [name, value] : scope.fields) object.emplace_back(std::move(name), std::move(value));
        }
        return add(std::move(scope.node));
    }

    Node& root_;
    std::string_view source_;
    std::vector<Scope> scopes_;
    Error error_;
};

std::string dump(const Node& node) {
    return node.dump(-1, ' ', false, Node::error_handler_t::replace);
}

Node patch_between(const Node& before, const Node& after) {
    if (!before.is_object() || !after.is_object()) return after;
    Node patch = Node::object();
    for (const auto& [key, value] : after.get_ref<const Node::object_t&>()) {
        const auto old = before.find(key);
        if (old == before.end() || *old != value) patch[key] = old == before.end() ? value : patch_between(*old, value);
    }
    for (const auto& [key, value] : before.get_ref<const Node::object_t&>()) {
        if (!after.contains(key)) patch[key] = nullptr;
    }
    return patch;
}

/// A number may have been typed in quotes, or have gone through an engine's 32-bit floats.
bool is_same_number(const Node& found, const Node& expected) {
    const auto wanted = expected.get<double>();
    if (found.is_string()) {
        const Node unquoted = Node::parse(found.get_ref<const std::string&>(), nullptr, false);
        return unquoted.is_number() && is_same_number(unquoted, expected);
    }
    const double noise = 0.0005 + (expected.is_number_float() ? std::abs(wanted) / 8'000'000 : 0);
    return found.is_number() && std::abs(found.get<double>() - wanted) < noise;
}

/// The path to the difference, and then what it is.
std::optional<std::string> difference(const Node& found, const Node& expected) {
    if (found.is_object() && expected.is_object()) {
        for (const auto& [key, value] : found.get_ref<const Node::object_t&>()) {
            const auto other = expected.find(lower_case(trimmed(key)));
            if (other == expected.end()) return text(".{} should not be there", key);
            if (const auto inner = difference(value, *other)) return text(".{}{}", key, *inner);
        }
        return std::nullopt;
    }
    if (found.is_array() && expected.is_array()) {
        if (found.size() != expected.size())
            return text(" has {} item{s}, and should have {}", found.size(), expected.size());
        for (std::size_t i = 0; i < found.size(); ++i) {
            if (const auto inner = difference(found[i], expected[i])) return text("[{}]{}", i, *inner);
        }
        return std::nullopt;
    }
    if (expected.is_number() ? is_same_number(found, expected) : found == expected) return std::nullopt;
    return text(" is {}, and should be {}", dump(found).substr(0, 120), dump(expected).substr(0, 120));
}

std::optional<std::string> first_missing(const Node& found, const Node& expected, std::span<const std::string> optional,
                                         const std::string& name) {
    for (std::size_t i = 0; found.is_array() && expected.is_array() && i < std::min(found.size(), expected.size());
         ++i) {
        if (const auto inner = first_missing(found[i], expected[i], optional, name)) return text("[{}]{}", i, *inner);
    }
    if (!expected.is_object()) return std::nullopt;
    static const Node::object_t no_fields;
    const Node::object_t& fields = found.is_object() ? found.get_ref<const Node::object_t&>() : no_fields;
    for (const auto& wanted : expected.get_ref<const Node::object_t&>()) {
        const std::string& key = wanted.first;
        const auto field =
            std::find_if(fields.begin(), fields.end(), [&](const auto& other) { return same_name(other.first, key); });
        if (field == fields.end() || field->second.is_null()) {
            if (std::find(optional.begin(), optional.end(), text("{}.{}", name, key)) == optional.end())
                return text(".{}", key);
        } else if (const auto inner = first_missing(field->second, wanted.second, optional, key)) {
            return text(".{}{}", key, *inner);
        }
    }
    return std::nullopt;
}

}  // namespace

Result<Json> Json::parse(std::string_view bytes) {
    Result<std::string> source = to_utf8(bytes);
    if (!source) return source.error();
    if (trimmed(*source).empty()) return Error{"the file is empty"};
    if (trimmed(*source).starts_with('<'))
        return Error{"this is XML, not JSON; to use a Tiled map, import it as a room"};
    blank_trailing_commas(*source);
    auto root = std::make_shared<Node>();
    Builder builder(*root, *source);
    if (!Node::sax_parse(*source, &builder, Node::input_format_t::json, true, true)) return builder.error();
    return Json(std::move(root));
}

std::string Json::patch_from(const Json& before) const {
    return dump(patch_between(node_of(before.node_), node_of(node_)));
}

std::string Json::with_patch(const Json& patch) const {
    Node patched = node_of(node_);
    patched.merge_patch(node_of(patch.node_));
    return dump(patched);
}

std::string Json::one_line() const {
    return dump(node_of(node_));
}

bool Json::is_object() const {
    return node_of(node_).is_object();
}

bool Json::is_list() const {
    return node_of(node_).is_array();
}

bool Json::is_null() const {
    return node_of(node_).is_null();
}

bool Json::is_number() const {
    return node_of(node_).is_number();
}

std::string Json::text() const {
    const Node& node = node_of(node_);
    if (node.is_string()) return node.get<std::string>();
    return node.is_structured() ? "" : dump(node);
}

std::size_t Json::size() const {
    return node_of(node_).is_structured() ? node_of(node_).size() : 0;
}

Json Json::operator[](std::size_t position) const {
    const Node& node = node_of(node_);
    const Node& item =
        node.is_array() ? node[position] : std::next(node.get_ref<const Node::object_t&>().begin(), position)->second;
    return Json(std::shared_ptr<const void>(node_, &item));
}

const std::string& Json::key(std::size_t position) const {
    return std::next(node_of(node_).get_ref<const Node::object_t&>().begin(), position)->first;
}

std::optional<Json> Json::find(std::string_view key) const {
    for (std::size_t i = 0; is_object() && i < size(); ++i) {
        if (same_name(this->key(i), key)) return (*this)[i];
    }
    return std::nullopt;
}

std::optional<std::string> Json::difference_from(const Json& expected) const {
    std::optional<std::string> found = difference(node_of(node_), node_of(expected.node_));
    if (found && found->starts_with('.')) found->erase(0, 1);
    return found;
}

std::optional<std::string> Json::missing_field(const Json& expected, std::span<const std::string> optional,
                                               const std::string& name) const {
    const std::optional<std::string> place = first_missing(node_of(node_), node_of(expected.node_), optional, name);
    if (!place) return std::nullopt;
    return name.empty() && place->starts_with('.') ? place->substr(1) : name + *place;
}

std::string json_string(std::string_view words) {
    return dump(Node(std::string(words)));
}

}  // namespace stagesmith::io
