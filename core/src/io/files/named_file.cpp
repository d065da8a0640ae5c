#include "io/files/named_file.hpp"

#include "io/files/input_file.hpp"
#include "io/files/system_files.hpp"

#include <stagesmith/io/paths.hpp>

namespace stagesmith::io {

Result<Path> named_file(const Path& folder, std::string_view name) {
    Path path = path_in(folder, portable_path(name));
    if (system::is_device(path)) return Error{"this is not a plain file"}.at(path_text(path));
    return path;
}

}  // namespace stagesmith::io
