#include "io/files/input_file.hpp"
#include "io/formats/cancellable.hpp"
#include "io/json/json_fields.hpp"

#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/io/large_level.hpp>
#include <stagesmith/io/level_file.hpp>

namespace stagesmith::io {
namespace {

using Layout = DataWriter::Layout;

/// Passes data on until it is cancelled, and drops the rest.
class CancellableWriter final : public DataWriter {
public:
    CancellableWriter(JsonWriter& out, const Cancelled& cancelled) : out_(out), cancelled_(cancelled) {}

    void begin_object(std::string_view key, Layout layout) override {
        if (goes_on()) out_.begin_object(key, layout);
    }
    void begin_list(std::string_view key, Layout layout) override {
        if (goes_on()) out_.begin_list(key, layout);
    }
    void end() override {
        if (goes_on()) out_.end();
    }
    void decimal(std::string_view key, std::int64_t thousandths) override {
        if (goes_on()) out_.decimal(key, thousandths);
    }
    void text(std::string_view key, std::string_view value) override {
        if (goes_on()) out_.text(key, value);
    }
    void flag(std::string_view key, bool value) override {
        if (goes_on()) out_.flag(key, value);
    }

    bool has_stopped() const { return has_stopped_; }

private:
    bool goes_on() {
        constexpr std::int64_t items_between_asking = 4096;
        if (!has_stopped_ && items_++ % items_between_asking == 0) has_stopped_ = cancelled_ && cancelled_();
        return !has_stopped_;
    }

    JsonWriter& out_;
    const Cancelled& cancelled_;
    std::int64_t items_ = 0;
    bool has_stopped_ = false;
};

/// Opens the root, and writes every field but the content.
void write_head(const Preset& preset, const Report& report, DataWriter& out) {
    out.begin_object({}, Layout::Lines);
    write_format(level_format, out);
    out.text("generator", preset.generator->key);
    out.whole("seed", preset.seed);
    out.whole("attempt", report.attempt);
    out.text("hash", hash_text(report.hash));
    out.begin_object("preset", Layout::Lines);
    write_preset(preset, out);
    out.end();
    write_metrics(*preset.generator, report.metrics, out);
    write_problems(report.problems, out);
}

/// How the level's field differs from that of the same name in `expected`, if the level has it.
std::optional<std::string> field_difference(const Json& level, const Json& expected, const std::string& key) {
    const std::optional<Json> found = level.find(key);
    const Json wanted = *expected.find(key);
    if (!found || (found->is_scalar() && wanted.is_scalar() && same_name(found->text(), wanted.text())))
        return std::nullopt;
    const std::optional<std::string> difference = found->difference_from(wanted);
    if (!difference) return std::nullopt;
    return text("{}{}{}", key, difference->starts_with(' ') || difference->starts_with('[') ? "" : ".", *difference);
}

}  // namespace

void write_metrics(const Generator& generator, std::span<const std::int64_t> metrics, DataWriter& out) {
    out.begin_object("metrics", Layout::Compact);
    for (std::size_t i = 0; i < metrics.size(); ++i) out.decimal(generator.metrics[i].key, metrics[i]);
    out.end();
}

void write_problems(std::span<const Problem> problems, DataWriter& out) {
    out.objects("problems", problems, [&](const Problem& problem) {
        out.text("severity", severity_name(problem.severity));
        out.text("rule", problem.rule);
        out.text("message", problem.message);
        out.text("remedy", problem.remedy);
        out.texts("params", problem.params);
    });
}

std::string level_json(const Preset& preset, const Level& level) {
    return std::move(*level_json_unless({}, preset, level));
}

Result<std::string> level_json_unless(const Cancelled& cancelled, const Preset& preset, const Level& level) {
    JsonWriter out;
    write_head(preset, level.report(), out);
    out.begin_object(preset.generator->key, Layout::Lines);
    CancellableWriter content(out, cancelled);
    level.write(content);
    if (content.has_stopped()) return cancelled_export();
    return out.finish();
}

std::string level_note(const Preset& preset, const Level& level) {
    JsonWriter note;
    write_head(preset, level.report(), note);
    return note.finish();
}

std::optional<std::string> verify_level(const Preset& preset, const Json& level) {
    const std::unique_ptr<Level> fresh = generate(preset);
    const Json expected = *Json::parse(level_note(preset, *fresh));
    // The preset is the input, and problems are prose that a later release may word better.
    for (const char* key : {"generator", "seed", "hash", "attempt", "metrics"}) {
        if (auto difference = field_difference(level, expected, key)) return difference;
    }
    const Generator& generator = *preset.generator;
    if (const auto missing = level.missing_field(expected, generator.added_fields)) return *missing + " is missing";
    if (const std::optional<Json> content = level.find(generator.key)) {
        const std::string whole = level_json(preset, *fresh);
        // The file was within the limits. Twice their size leaves room for one that was written more tightly.
        if (whole.size() > 2 * own_json_limits.bytes) return "its content is smaller than it should be";
        const Json exported = *Json::parse(whole);
        if (auto difference = field_difference(level, exported, generator.key)) return difference;
        if (const auto missing =
                content->missing_field(*exported.find(generator.key), generator.added_fields, generator.key))
            return *missing + " is missing";
    }
    if (const Problem* error = fresh->report().first_error()) return "it is a level that failed: " + error->message;
    return std::nullopt;
}

std::optional<std::string> verify_source(const Source& source, const Path& path) {
    if (auto difference = verify_level(source.preset, *source.level)) return difference;
    const std::string& key = source.preset.generator->key;
    if (source.level->find(key) || source.form == Source::Form::Picture) return std::nullopt;
    return source.form == Source::Form::LargeLevel ? content_difference(path, source.preset) : key + " is missing";
}

}  // namespace stagesmith::io
