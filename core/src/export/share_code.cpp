#include "export/share_code_parts.hpp"
#include "io/files/base64.hpp"
#include "io/files/input_file.hpp"
#include "io/files/text_encoding.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/export.hpp>
#include <stagesmith/io/share_code.hpp>

#include <zlib.h>

namespace stagesmith::io {
namespace {

constexpr std::string_view code_prefix = "stagesmith-code";
constexpr std::string_view code_version = "1";
constexpr std::size_t checksum_digits = 8;
constexpr std::size_t most_unpacked_bytes = 8U << 20;

const Bytef* zlib_bytes(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

std::string checksum_of(std::string_view words) {
    return hash_text(crc32_z(0, zlib_bytes(words), words.size())).substr(16 - checksum_digits);
}

Result<std::string> code_with(std::string_view base_name, std::string_view json) {
    uLongf size = compressBound(static_cast<uLong>(json.size()));
    std::vector<unsigned char> packed(size);
    if (compress2(packed.data(), &size, zlib_bytes(json), static_cast<uLong>(json.size()), Z_BEST_COMPRESSION) != Z_OK)
        return Error{"there is not enough memory to compress the preset"};
    const std::string body =
        text("{}{}:{}:{}:", code_prefix, code_version, base_name, to_base64(std::span(packed).first(size)));
    return body + checksum_of(body);
}

Result<Json> json_of(const Preset& preset) {
    return Json::parse(preset_json(preset));
}

Result<Json> unpack(std::string_view letters) {
    const std::optional<std::vector<unsigned char>> packed = from_base64(letters);
    std::string json(most_unpacked_bytes, '\0');
    auto size = static_cast<uLongf>(json.size());
    if (!packed || uncompress(reinterpret_cast<Bytef*>(json.data()), &size, packed->data(),
                              static_cast<uLong>(packed->size())) != Z_OK)
        return Error{"its settings cannot be unpacked"};
    json.resize(size);
    if (const Status fits = check_limits(json, own_json_limits); !fits) return fits.error();
    return Json::parse(json);
}

Result<Preset> preset_from(const std::string& base_name, std::string_view letters) {
    const std::vector<BuiltInPreset>& built_ins = built_in_presets();
    const int base = find_key(built_ins, base_name);
    if (base < 0 && !base_name.empty())
        return Error{text("it builds on the preset {}, which this version of Stagesmith does not have", base_name)};
    const Result<Json> changes = unpack(letters);
    if (!changes) return changes.error();
    const Result<Json> start = base >= 0 ? json_of(built_ins[base].preset) : Json::parse("{}");
    Result<Json> whole = Json::parse(start->with_patch(*changes));
    if (whole) whole = with_built_in_parts_in_full(*whole, most_unpacked_bytes);
    if (!whole) return whole.error();
    Result<Source> source = read_source(whole->one_line());
    if (!source) return source.error();
    return std::move(source->preset);
}

/// The parts between the colons, and the checksum.
struct CodeParts {
    std::string version;
    std::string base_name;
    std::string letters;
    std::string checksum;
};

CodeParts split_code(std::string_view words) {
    std::string rest(words.substr(words.find(code_prefix) + code_prefix.size(), 2 * longest_share_code));
    std::erase_if(rest, [](char letter) { return letter <= ' ' || letter > '~'; });
    const auto take = [&] {
        const std::size_t end = std::min(rest.find(':'), rest.size());
        std::string part = rest.substr(0, end);
        rest.erase(0, end + 1);
        return part;
    };
    return {take(), take(), take(), rest.substr(0, checksum_digits)};
}

}  // namespace

Result<std::string> share_code(const Preset& preset) {
    const Error too_large{"this preset is too large for a share code; send its file instead"};
    Preset shared = preset;
    shared.favourites.clear();
    const std::string whole = preset_json(shared);
    if (whole.size() > most_unpacked_bytes) return too_large;
    Result<Json> json = Json::parse(whole);
    if (json) json = with_built_in_parts_as_ranges(*json);
    if (!json) return json.error();
    Result<std::string> shortest = code_with("", json->patch_from(*Json::parse("{}")));
    for (const BuiltInPreset& built_in : built_in_presets()) {
        if (!shortest || built_in.preset.generator != preset.generator) continue;
        Result<std::string> code = code_with(built_in.key, json->patch_from(*json_of(built_in.preset)));
        if (!code || code->size() < shortest->size()) shortest = std::move(code);
    }
    return shortest && shortest->size() > longest_share_code ? too_large : shortest;
}

bool has_share_code(std::string_view words) {
    const std::size_t start = words.find(code_prefix);
    if (start == std::string_view::npos) return false;
    const std::string_view rest = words.substr(start + code_prefix.size());
    const std::size_t digits = rest.find_first_not_of("0123456789");
    return digits > 0 && digits < rest.size() && rest[digits] == ':';
}

Result<Preset> read_share_code(std::string_view words) {
    if (!has_share_code(words))
        return Error{text("this is no share code; one starts with {}{}:", code_prefix, code_version)};
    const CodeParts parts = split_code(words);
    if (parts.version != code_version)
        return Error{text("this share code is of version {}, from a newer Stagesmith", parts.version)};
    if (parts.letters.size() > longest_share_code)
        return Error{text("a share code has at most {} characters", grouped(longest_share_code))};
    if (parts.checksum.size() < checksum_digits) return Error{"this share code is cut short; copy the whole line"};
    if (parts.checksum != checksum_of(text("{}{}:{}:{}:", code_prefix, code_version, parts.base_name, parts.letters)))
        return Error{"this share code was changed on its way, since its checksum does not match; copy it again"};
    Result<Preset> preset = preset_from(parts.base_name, parts.letters);
    if (!preset) return preset.error().at("the share code");
    return preset;
}

std::optional<Problem> share_code_warning(const Preset& preset) {
    std::vector<std::string> names;
    for (const Path& file : files_used_by(preset)) {
        const std::string name = path_text(file.filename());
        if (file != path_of(preset.rooms.file) && std::ranges::count(names, name) == 0) names.push_back(name);
    }
    if (names.empty()) return std::nullopt;
    return Problem{.severity = Severity::Warning,
                   .rule = "art-not-carried",
                   .message = text("A share code cannot carry {}.", joined(names)),
                   .remedy = "The level is the same, but its art shows only with those files."};
}

std::optional<std::string> find_share_code(std::string_view name) {
    if (has_share_code(name)) return std::string(name);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path_of(name), ignored)) return std::nullopt;
    // In UTF-16 a code has twice the bytes.
    const Result<std::string> words = to_utf8(read_part(path_of(name), 0, 4 * longest_share_code));
    if (!words || !trimmed(*words).starts_with(code_prefix)) return std::nullopt;
    return *words;
}

}  // namespace stagesmith::io
