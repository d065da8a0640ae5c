#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json.hpp>
#include <stagesmith/io/json_writer.hpp>

namespace stagesmith::io {

void JsonWriter::new_line() {
    out_ += '\n';
    out_.append(2 * scopes_.size(), ' ');
}

void JsonWriter::begin_item(std::string_view key) {
    if (scopes_.empty()) return;
    Scope& scope = scopes_.back();
    if (!scope.empty) out_ += scope.compact ? ", " : ",";
    scope.empty = false;
    if (!scope.compact) new_line();
    if (!key.empty()) out_.append("\"").append(key).append("\": ");
}

void JsonWriter::open(std::string_view key, Layout layout, char opener, char closer) {
    begin_item(key);
    out_ += opener;
    scopes_.push_back({closer, layout == Layout::Compact || (!scopes_.empty() && scopes_.back().compact)});
}

void JsonWriter::end() {
    const Scope scope = scopes_.back();
    scopes_.pop_back();
    if (!scope.compact && !scope.empty) new_line();
    out_ += scope.closer;
}

void JsonWriter::decimal(std::string_view key, std::int64_t thousandths) {
    begin_item(key);
    out_ += thousandths % one == 0 ? std::to_string(thousandths / one) : decimal_text({thousandths});
}

void JsonWriter::text(std::string_view key, std::string_view value) {
    begin_item(key);
    out_ += json_string(value);
}

void JsonWriter::null(std::string_view key) {
    begin_item(key);
    out_ += "null";
}

void JsonWriter::flag(std::string_view key, bool value) {
    begin_item(key);
    out_ += value ? "true" : "false";
}

std::string JsonWriter::finish() {
    while (!scopes_.empty()) end();
    out_ += '\n';
    return std::move(out_);
}

}  // namespace stagesmith::io
