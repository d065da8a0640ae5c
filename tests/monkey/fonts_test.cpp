#include "widgets/fonts.hpp"
#include "monkey/editor_driver.hpp"
#include "support.hpp"

namespace stagesmith::test {
namespace {

TEST(Fonts, EveryOneHasTheIcons) {
    const Scratch folder;
    EditorDriver driver(folder / "data");
    driver.settle();
    ASSERT_EQ(ImGui::GetIO().Fonts->Fonts.size(), 4);
    for (ImFont* font : ImGui::GetIO().Fonts->Fonts) {
        // A character that a font lacks is drawn as a question mark, which is narrower.
        const auto width_of = [&](const char* words) { return font->CalcTextSizeA(100, FLT_MAX, 0, words).x; };
        for (const char* symbol : {editor::icon::error, editor::icon::warning, editor::icon::advice})
            EXPECT_GT(width_of(symbol), width_of("\ue000"));
    }
}

}  // namespace
}  // namespace stagesmith::test
