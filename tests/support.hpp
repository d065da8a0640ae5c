#pragma once

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/preset_file.hpp>

#include <gtest/gtest.h>

#include <random>

namespace stagesmith::test {

/// A built-in preset with "KEY=VALUE" settings, separated by spaces.
inline Preset preset(std::string_view name, std::string_view settings = {}) {
    Result<io::Source> source = io::find_source(name);
    if (!source) throw std::runtime_error(source.error().message);
    for (const std::string& setting : split(settings, ' ')) {
        if (const Status applied = io::apply_setting(source->preset, setting); !applied)
            throw std::runtime_error(applied.error().message);
    }
    return source->preset;
}

inline std::vector<std::string> rules_of(std::span<const Problem> problems) {
    std::vector<std::string> rules;
    for (const Problem& problem : problems) rules.push_back(problem.rule);
    return rules;
}

template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "(no error)" : result.error().message;
}

/// An empty folder that lasts as long as the object.
class Scratch {
public:
    Scratch() { std::filesystem::create_directories(path_); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const io::Path& path() const { return path_; }
    io::Path operator/(std::string_view name) const { return path_ / io::path_of(name); }

private:
    io::Path path_ = std::filesystem::temp_directory_path() / text("stagesmith-test-{}", std::random_device()());
};

}  // namespace stagesmith::test
