#include "io/import/node.hpp"

#include "io/files/input_file.hpp"
#include "io/files/named_file.hpp"
#include "io/files/text_encoding.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace stagesmith::io::maps {
namespace {

/// There is room for the most cells and pieces that a map may have, in either tool's JSON.
constexpr InputLimits map_limits{"a map", 128U << 20, 40'000'000, 10'000'000};
constexpr std::uintmax_t most_bytes_in_all = 512U << 20;

std::int64_t line_at(std::string_view source, std::ptrdiff_t offset) {
    const std::string_view before = source.substr(0, offset);
    return 1 + std::count(before.begin(), before.end(), '\n');
}

Refusal bad_xml(std::string_view source, const pugi::xml_parse_result& parsed) {
    const std::string_view before = source.substr(0, parsed.offset);
    const bool at_the_end = trimmed(source.substr(before.size())).size() <= 1 || !trimmed(source).ends_with('>');
    return Refusal(text("line {}: this is not valid XML: {}{}", line_at(source, parsed.offset),
                        lower_case(parsed.description()), at_the_end ? "; the file may have been cut off" : ""));
}

/// XML forbids an attribute that is given twice, but the parser lets it through.
class DuplicateAttributeFinder final : public pugi::xml_tree_walker {
public:
    explicit DuplicateAttributeFinder(std::string_view source) : source_(source) {}

    bool for_each(pugi::xml_node& node) override {
        names_.clear();
        for (const pugi::xml_attribute attribute : node.attributes()) names_.emplace_back(attribute.name());
        std::sort(names_.begin(), names_.end());
        const auto twin = std::adjacent_find(names_.begin(), names_.end());
        if (twin == names_.end()) return true;
        throw Refusal(text("line {}: the attribute '{}' is given twice; keep one",
                           line_at(source_, node.offset_debug()), twin->substr(0, 80)));
    }

private:
    std::string_view source_;
    std::vector<std::string_view> names_;
};

}  // namespace

Path beside(const Path& file, std::string_view relative) {
    const Result<Path> path = named_file(file.parent_path(), relative);
    if (!path) throw Refusal(path.error().message);
    return *path;
}

double number_from(std::string_view digits) {
    digits = trimmed(digits);
    double number = 0;
    const auto [stop, error] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || stop != digits.data() + digits.size() || !std::isfinite(number))
        throw Refusal(text("'{}' is not a number", digits.substr(0, 40)));
    // Arithmetic in floats leaves noise on whole numbers.
    return std::abs(number - std::round(number)) < 0.0001 ? std::round(number) : number;
}

std::uint32_t cell_from(std::string_view digits) {
    const double number = number_from(digits);
    if (number < 0 || number > UINT32_MAX || number != std::floor(number))
        throw Refusal(text("'{}' is not a tile's number", trimmed(digits).substr(0, 40)));
    return static_cast<std::uint32_t>(number);
}

std::string Node::bytes_of(const Path& path, std::uintmax_t& bytes_so_far) {
    Result<std::string> bytes = read_input(path, map_limits);
    if (!bytes) throw Refusal(bytes.error().message);
    bytes_so_far += bytes->size();
    if (bytes_so_far > most_bytes_in_all)
        throw Refusal(text("the map's files are larger than the limit of {} MB in all", most_bytes_in_all >> 20));
    return std::move(*bytes);
}

Node Node::parse(std::string_view bytes) {
    const Result<std::string> source = to_utf8(bytes);
    if (!source) throw Refusal(source.error().message);
    if (!trimmed(*source).starts_with('<')) {
        Result<Json> json = Json::parse(*source);
        if (!json) throw Refusal(json.error().message);
        return Node(std::move(*json));
    }
    const auto document = std::make_shared<pugi::xml_document>();
    const pugi::xml_parse_result parsed = document->load_buffer(source->data(), source->size());
    if (!parsed) throw bad_xml(*source, parsed);
    DuplicateAttributeFinder twins(*source);
    document->traverse(twins);
    return {document, document->document_element()};
}

std::string Node::tag() const {
    return json_ ? choice("type") : element_.name();
}

std::string Node::content() const {
    return json_ ? json_->text() : element_.text().get();
}

bool Node::has(const char* key) const {
    return json_ ? child(key).has_value() : !element_.attribute(key).empty();
}

std::string Node::word(const char* key) const {
    if (!json_) return element_.attribute(key).value();
    const std::optional<Node> field = child(key);
    return field ? field->content() : "";
}

std::string Node::choice(const char* key) const {
    return lower_case(trimmed(word(key)));
}

void Node::check_version(const char* key, const char* tool) const {
    // Both tools only add to their formats within version 1.
    const std::string version = choice(key);
    int major = 0;
    std::from_chars(version.data(), version.data() + version.size(), major);
    if (major > 1) {
        throw Refusal(text("{}: the file is from a newer {}: it is {}, and this Stagesmith reads 1.x", key, tool,
                           version.substr(0, 40)));
    }
}

bool Node::flag(const char* key) const {
    const std::string value = choice(key);
    return value == "1" || value == "1.0" || value == "true";
}

bool Node::has_mark(const char* key) const {
    return child(key) && (is_xml() || !is_off(choice(key)));
}

double Node::number(const char* key, double fallback) const {
    return has(key) ? within(key, [&] { return number_from(word(key)); }) : fallback;
}

std::int32_t Node::whole(const char* key, std::int32_t least, std::int32_t most) const {
    if (!has(key)) throw Refusal(text("'{}' is missing", key));
    const double value = number(key);
    if (value < least || value > most || value != std::floor(value)) {
        throw Refusal(text("{}: {} is not a whole number from {} to {}", key, word(key).substr(0, 40), grouped(least),
                           grouped(most)));
    }
    return static_cast<std::int32_t>(value);
}

std::optional<Node> Node::child(const char* key) const {
    if (!json_) {
        const pugi::xml_node element = element_.child(key);
        return element.empty() ? std::nullopt : std::optional(Node(document_, element));
    }
    const std::optional<Json> field = json_->find(key);
    return field && !field->is_null() ? std::optional(Node(*field)) : std::nullopt;
}

std::vector<Node> Node::list(const char* key, std::string_view element) const {
    std::vector<Node> items;
    for (const pugi::xml_node item : element_.children()) {
        if (item.type() == pugi::node_element && (element.empty() || element == item.name()))
            items.push_back(Node(document_, item));
    }
    const std::optional<Node> field = json_ ? child(key) : std::nullopt;
    if (!field) return items;
    if (!field->is_list()) throw Refusal(text("{}: this should be a list, in [ ]", key));
    for (std::size_t i = 0; i < field->json_->size(); ++i) items.push_back(Node((*field->json_)[i]));
    return items;
}

std::vector<std::pair<std::string, Node>> Node::fields(const char* key) const {
    std::vector<std::pair<std::string, Node>> found;
    const std::optional<Json> object = json_ ? json_->find(key) : std::nullopt;
    for (std::size_t i = 0; object && object->is_object() && i < object->size(); ++i)
        found.emplace_back(object->key(i), Node((*object)[i]));
    return found;
}

std::vector<std::uint32_t> Node::cells() const {
    std::vector<std::uint32_t> values;
    for (const pugi::xml_node tile : element_.children("tile"))
        values.push_back(cell_from(tile.attribute("gid").as_string("0")));
    for (std::size_t i = 0; is_list() && i < json_->size(); ++i) values.push_back(cell_from((*json_)[i].text()));
    return values;
}

}  // namespace stagesmith::io::maps
