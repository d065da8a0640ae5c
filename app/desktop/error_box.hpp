#pragma once

#include <stagesmith/base/result.hpp>

namespace stagesmith::desktop {

/// Shows why the editor cannot start, since a desktop's launcher hides standard error. It needs no OpenGL, and waits
/// until the box is closed. It does nothing without a display.
void show_error_box(const Error& error);

}  // namespace stagesmith::desktop
