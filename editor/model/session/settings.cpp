#include "model/session/settings.hpp"

#include <stagesmith/base/parse.hpp>
#include <stagesmith/io/json.hpp>
#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/io/paths.hpp>

namespace stagesmith::editor {
namespace {

constexpr std::size_t most_recent_files = 10;
constexpr std::size_t most_saved_presets = 100;

std::vector<SavedPreset> read_presets(const io::Json& list) {
    std::vector<SavedPreset> presets;
    for (std::size_t i = 0; i < std::min(list.size(), most_saved_presets); ++i) {
        const std::optional<io::Json> file = list[i].find("file");
        const std::optional<io::Json> name = list[i].find("name");
        const std::optional<io::Json> generator = list[i].find("generator");
        if (file && name && generator) presets.push_back({io::path_of(file->text()), name->text(), generator->text()});
    }
    return presets;
}

void read_number(const io::Json& root, std::string_view key, int least, int greatest, int& into) {
    const std::optional<io::Json> field = root.find(key);
    if (!field) return;
    const Result<std::int64_t> number = parse_decimal(field->text());
    if (number && *number >= least * one && *number <= greatest * one) into = static_cast<int>(*number / one);
}

}  // namespace

Settings Settings::load(const io::Path& file) {
    Settings settings;
    const Result<std::string> bytes = io::read_file(file);
    const Result<io::Json> root = bytes ? io::Json::parse(*bytes) : bytes.error();
    if (!root) return settings;
    if (const std::optional<io::Json> recent = root->find("recent")) {
        for (std::size_t i = 0; i < std::min(recent->size(), most_recent_files); ++i) {
            if (const std::string path = (*recent)[i].text(); !path.empty())
                settings.recent.push_back(io::path_of(path));
        }
    }
    if (const std::optional<io::Json> presets = root->find("presets")) settings.presets = read_presets(*presets);
    if (const std::optional<io::Json> folder = root->find("folder")) settings.folder = io::path_of(folder->text());
    if (const std::optional<io::Json> legend = root->find("legend")) settings.legend = legend->text() == "true";
    read_number(*root, "graph_percent", graph_percents.min, graph_percents.max, settings.graph_percent);
    read_number(*root, "left_panel", 100, 2000, settings.left_panel);
    read_number(*root, "right_panel", 100, 2000, settings.right_panel);
    read_number(*root, "scale_percent", 50, 400, settings.scale_percent);
    return settings;
}

Status Settings::save(const io::Path& file) const {
    std::vector<std::string> paths;
    paths.reserve(recent.size());
    for (const io::Path& path : recent) paths.push_back(io::path_text(path));
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    out.texts("recent", paths, DataWriter::Layout::Lines);
    out.text("folder", io::path_text(folder));
    out.whole("graph_percent", graph_percent);
    out.whole("left_panel", left_panel);
    out.whole("right_panel", right_panel);
    out.whole("scale_percent", scale_percent);
    out.flag("legend", legend);
    out.objects("presets", presets, [&](const SavedPreset& preset) {
        out.text("file", io::path_text(preset.file));
        out.text("name", preset.name);
        out.text("generator", preset.generator);
    });
    return io::save_file(file, out.finish());
}

void Settings::add_recent(const io::Path& file) {
    const io::Path full = io::whole_path(file);
    std::erase(recent, full);
    recent.insert(recent.begin(), full);
    recent.resize(std::min(recent.size(), most_recent_files));
}

void Settings::remember(const io::Path& file) {
    add_recent(file);
    folder = recent.front().parent_path();
}

void Settings::remember_preset(const io::Path& file, const Preset& preset) {
    const SavedPreset saved{io::whole_path(file), preset.name, preset.generator->key};
    std::erase_if(presets, [&](const SavedPreset& other) { return other.file == saved.file; });
    presets.insert(presets.begin(), saved);
    presets.resize(std::min(presets.size(), most_saved_presets));
}

}  // namespace stagesmith::editor
