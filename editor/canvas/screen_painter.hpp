#pragma once

#include "widgets/ui.hpp"

namespace stagesmith::editor {

/// Paints into the current ImGui window, for the length of the scope.
class ScreenPainter final : public view::Painter {
public:
    /// `texture` carries the picture's image, and is made when there first is one.
    ScreenPainter(Ui& ui, std::unique_ptr<Texture>& texture)
        : ui_(ui), texture_(texture), list_(*ImGui::GetWindowDrawList()), font_(ui, Font::Label) {}

    void box(Box area, Colour colour) override;
    void disc(Vec centre, float radius, Colour colour) override;
    void polygon(std::span<const Vec> corners, Colour colour) override;
    void line(std::span<const Vec> points, float width, Colour colour) override;
    void image(const view::Image& pixels, Box area) override;
    void sprite(const std::shared_ptr<const view::Image>& pixels, Box area) override;
    void text(Vec top_left, std::string_view words, Colour colour) override;
    Vec text_size(std::string_view words) override;

private:
    const ImVec2* converted(std::span<const Vec> points);

    Ui& ui_;
    std::unique_ptr<Texture>& texture_;
    ImDrawList& list_;
    WithFont font_;
    std::vector<ImVec2> points_;
};

}  // namespace stagesmith::editor
