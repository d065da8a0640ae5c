#pragma once

#include "presets.hpp"

#include <gtest/gtest.h>

#include <random>

namespace stagesmith::test {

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
