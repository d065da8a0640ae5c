#pragma once

#include <stagesmith/base/result.hpp>

#include <optional>
#include <vector>

namespace stagesmith::editor {

/// A short message that goes away by itself.
struct Notice {
    std::string message;
    bool is_error = false;
    double seconds_left = 0;
};

/// Something that takes longer to read than a notice lasts.
struct Information {
    std::string title;
    std::vector<std::string> paragraphs;
};

/// What the editor has to tell the designer.
struct Messages {
    void notify(std::string message, bool is_error = false) {
        constexpr double seconds_shown = 6;
        notice = Notice{std::move(message), is_error, is_error ? 2 * seconds_shown : seconds_shown};
    }
    void fail(Error cause) { error = std::move(cause); }

    void update(double seconds) {
        if (notice) notice->seconds_left -= seconds;
        if (notice && notice->seconds_left <= 0) notice.reset();
    }

    std::optional<Notice> notice;
    std::optional<Error> error;              ///< Shown until the designer dismisses it.
    std::optional<Information> information;  ///< The same.
};

}  // namespace stagesmith::editor
