#pragma once

namespace stagesmith::lab {

/// Asks the C library to keep freed memory for the rest of the process. A batch frees each level just before it makes
/// the next, and glibc would hand a large one back to the system, only to fault every page of it in again. Call it
/// once, before there are threads, in a program that does not stay open.
void keep_freed_memory();

}  // namespace stagesmith::lab
