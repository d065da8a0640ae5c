#pragma once

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/files.hpp>
#include <stagesmith/io/json.hpp>

#include <pugixml.hpp>

#include <stdexcept>

namespace stagesmith::io::maps {

/// Almost every field of a map can be bad, so the readers throw this, and read_map() turns it into an Error.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Runs `work`, and puts `place` in front of any refusal.
template <class Work>
auto within(const std::string& place, const Work& work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        throw Refusal(text("{}: {}", place, refusal.what()));
    }
}

/// A file that another refers to, with either kind of slash.
Path beside(const Path& file, std::string_view relative);

/// Refuses anything but a finite number.
double number_from(std::string_view digits);

/// The same for a custom property, which may be anything.
std::optional<double> number_if_any(std::string_view value);

/// Whether a custom field's value, as a choice, says that it does not apply.
inline bool is_off(std::string_view value) {
    return value == "false" || value == "0" || value == "0.0";
}

/// A tile id or an IntGrid value.
std::uint32_t cell_from(std::string_view digits);

/// An XML element or a JSON value, which keeps its document alive. Tiled's two formats differ in little but this.
class Node {
public:
    /// Reads a file, and passes its root to `read`. Refusals name the file. `bytes_so_far` counts one import's files.
    template <class Read>
    static auto read_from(const Path& path, std::uintmax_t& bytes_so_far, const Read& read) {
        const std::string bytes = bytes_of(path, bytes_so_far);
        return within(path_text(path), [&] { return read(parse(bytes)); });
    }

    bool is_xml() const { return !json_; }
    bool is_object() const { return json_ && json_->is_object(); }
    bool is_list() const { return json_ && json_->is_list(); }

    /// An element's name, or an object's `type` as a choice.
    std::string tag() const;

    /// An element's text, or a JSON scalar.
    std::string content() const;

    /// Whether there is such an attribute, or such a field that is not null.
    bool has(const char* key) const;
    std::string word(const char* key) const;
    /// In lower case, and without spaces around it.
    std::string choice(const char* key) const;
    bool flag(const char* key) const;
    /// Whether it has this element, or this field is not false. Tiled marks an object's shape so.
    bool has_mark(const char* key) const;
    /// Layers and objects are visible unless they say otherwise.
    bool is_hidden() const { return has("visible") && !flag("visible"); }
    double number(const char* key, double fallback = 0) const;

    /// Refuses a format that is newer than those we read.
    void check_version(const char* key, const char* tool) const;

    /// A whole number that must be there.
    std::int32_t whole(const char* key, std::int32_t least, std::int32_t most) const;

    std::optional<Node> child(const char* key) const;

    /// The items of the list `key`, or the child elements called `element`: all of them, when that is empty.
    std::vector<Node> list(const char* key, std::string_view element = {}) const;

    /// The keys and values of the JSON object `key`; none when that is anything else.
    std::vector<std::pair<std::string, Node>> fields(const char* key) const;

    /// The numbers of a JSON list, or the `gid` of each <tile>.
    std::vector<std::uint32_t> cells() const;

private:
    explicit Node(Json json) : json_(std::move(json)) {}
    Node(std::shared_ptr<const pugi::xml_document> document, pugi::xml_node element)
        : document_(std::move(document)), element_(element) {}

    static std::string bytes_of(const Path& path, std::uintmax_t& bytes_so_far);
    static Node parse(std::string_view bytes);

    std::optional<Json> json_;
    std::shared_ptr<const pugi::xml_document> document_;
    pugi::xml_node element_;
};

}  // namespace stagesmith::io::maps
