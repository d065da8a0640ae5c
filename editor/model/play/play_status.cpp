#include "model/play/play_status.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {

std::string seconds_text(std::int64_t milliseconds) {
    return text("{} s", Decimal{milliseconds / 100 * 100, 1});
}

}  // namespace stagesmith::editor
