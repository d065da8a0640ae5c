#include "model/files/folder.hpp"

#include <gtest/gtest.h>

namespace stagesmith::editor {
namespace {

TEST(TypedPaths, AreTakenFromTheFolderOrFromHome) {
    EXPECT_EQ(resolve_typed_path("/levels/old", " ../地牢.json "), io::path_of("/levels/地牢.json"));
    EXPECT_EQ(resolve_typed_path("/levels", "/other/./a.json"), "/other/a.json");
    EXPECT_EQ(resolve_typed_path("/levels", "~/a.json"), home_folder() / "a.json");
    EXPECT_EQ(resolve_typed_path("/levels", "~a.json"), "/levels/~a.json");
}

TEST(TypedPaths, MayBeInQuotes) {
    EXPECT_EQ(resolve_typed_path("/levels", "\"/my games/a.json\""), "/my games/a.json");
    EXPECT_EQ(resolve_typed_path("/levels", "\""), "/levels/\"");
}

}  // namespace
}  // namespace stagesmith::editor
