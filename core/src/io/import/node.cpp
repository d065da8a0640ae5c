#include "io/import/node.hpp"

#include "io/text_encoding.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace stagesmith::io::maps {
namespace {

constexpr std::uintmax_t most_map_bytes = std::uintmax_t{128} << 20;

Refusal bad_xml(std::string_view source, const pugi::xml_parse_result& parsed) {
    const std::string_view before = source.substr(0, parsed.offset);
    const auto line = 1 + std::count(before.begin(), before.end(), '\n');
    const bool at_the_end = trimmed(source.substr(before.size())).size() <= 1 || !trimmed(source).ends_with('>');
    return Refusal(text("line {}: this is not valid XML: {}{}", line, lower_case(parsed.description()),
                        at_the_end ? "; the file may have been cut off" : ""));
}

}  // namespace

Path beside(const Path& file, std::string relative) {
    std::replace(relative.begin(), relative.end(), '\\', '/');
    try {
        return (file.parent_path() / path_of(relative)).lexically_normal();
    } catch (const std::filesystem::filesystem_error&) {
        throw Refusal("the name of a file that it refers to is not UTF-8");
    }
}

double number_from(std::string_view digits) {
    digits = trimmed(digits);
    double number = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || stop != digits.data() + digits.size() || !std::isfinite(number))
        throw Refusal(text("'{}' is not a number", digits.substr(0, 40)));
    return number;
}

std::uint32_t cell_from(std::string_view digits) {
    const double number = number_from(digits);
    if (number < 0 || number > UINT32_MAX || number != std::floor(number))
        throw Refusal(text("'{}' is not a tile's number", trimmed(digits).substr(0, 40)));
    return static_cast<std::uint32_t>(number);
}

std::string Node::bytes_of(const Path& path) {
    std::error_code error;
    // A map chooses the files that are opened, and a pipe or a device might never end.
    if (std::filesystem::is_other(path, error)) throw Refusal(text("{}: this is not a plain file", path_text(path)));
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error && size > most_map_bytes)
        throw Refusal(text("{}: the file is larger than the limit of {} MB", path_text(path), most_map_bytes >> 20));
    Result<std::string> bytes = read_file(path);
    if (!bytes) throw Refusal(bytes.error().message);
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
    return {document, document->document_element()};
}

std::string Node::tag() const {
    return json_ ? word("type") : element_.name();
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

bool Node::flag(const char* key) const {
    const std::string value = word(key);
    return value == "1" || same_name(value, "true");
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

std::vector<std::uint32_t> Node::cells() const {
    std::vector<std::uint32_t> values;
    for (const pugi::xml_node tile : element_.children("tile"))
        values.push_back(cell_from(tile.attribute("gid").as_string("0")));
    for (std::size_t i = 0; is_list() && i < json_->size(); ++i) values.push_back(cell_from((*json_)[i].text()));
    return values;
}

}  // namespace stagesmith::io::maps
