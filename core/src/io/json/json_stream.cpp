#include "io/json/json_stream.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json.hpp>

#include <nlohmann/json.hpp>

#include <cmath>

namespace stagesmith::io {
namespace {

class SaxAdapter final : public nlohmann::json_sax<nlohmann::ordered_json> {
public:
    explicit SaxAdapter(JsonSink& sink) : sink_(sink) {}

    bool key(string_t& name) override {
        key_ = lower_case(trimmed(name));
        return true;
    }
    bool null() override {
        sink_.null(key_);
        return next();
    }
    bool boolean(bool value) override {
        sink_.flag(key_, value);
        return next();
    }
    bool number_integer(number_integer_t value) override { return number(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return number(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override { return number(value); }
    bool string(string_t& value) override {
        sink_.text(key_, value);
        return next();
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override {
        sink_.begin_object(key_, DataWriter::Layout::Lines);
        return next() && ++depth_ <= deepest_json_nesting;
    }
    bool start_array(std::size_t /*size*/) override {
        sink_.begin_list(key_, DataWriter::Layout::Lines);
        return next() && ++depth_ <= deepest_json_nesting;
    }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        --depth_;
        sink_.end();
        return next();
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::detail::exception& /*cause*/) override {
        return false;
    }

private:
    bool number(double value) {
        constexpr double largest = 1e15;
        sink_.decimal(key_, std::llround(std::clamp(value, -largest, largest) * one));
        return next();
    }

    bool next() {
        key_.clear();
        return !sink_.has_enough;
    }

    JsonSink& sink_;
    std::string key_;
    int depth_ = 0;
};

}  // namespace

bool stream_json(std::istream& source, JsonSink& sink) {
    SaxAdapter feeder(sink);
    return nlohmann::ordered_json::sax_parse(source, &feeder, nlohmann::ordered_json::input_format_t::json, true, true);
}

}  // namespace stagesmith::io
