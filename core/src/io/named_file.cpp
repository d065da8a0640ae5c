#include "io/named_file.hpp"

#include "io/input_file.hpp"

namespace stagesmith::io {

Result<Path> named_file(const Path& folder, std::string_view name) {
    Path path;
    try {
        path = (folder / portable_path(name)).lexically_normal();
    } catch (const std::system_error&) {
        return Error{"the name of a file that it refers to is not UTF-8"};
    }
    if (std::error_code error; std::filesystem::is_other(path, error))
        return Error{"this is not a plain file"}.at(path_text(path));
    return path;
}

}  // namespace stagesmith::io
