// The built-in presets as thumbnails, which a first start offers.
#include "pages/dialogs/dialogs.hpp"
#include "widgets/imgui_compat.hpp"

#include "model/play/background_result.hpp"

#include <stagesmith/lab/gallery.hpp>
#include <stagesmith/upgrade.hpp>

#include <cmath>

namespace stagesmith::editor {
namespace {

constexpr Vec preset_picture{144, 96};
constexpr float preset_caption = 40;

class PresetGallery {
public:
    PresetGallery(Session& session, std::function<void()> open_file)
        : session_(session), open_file_(std::move(open_file)) {
        for (const io::BuiltInPreset& built_in : io::built_in_presets()) {
            if (!next_version(*built_in.preset.generator)) presets_.push_back(&built_in);
        }
        const auto place_of = [&](const io::BuiltInPreset* built_in) {
            const Workspace* own = &session.workspaces().of(*built_in->preset.generator);
            const auto all = session.workspaces().all();
            return std::pair(std::ranges::find(all, own, &std::unique_ptr<Workspace>::get) - all.begin(),
                             built_in->key);
        };
        std::ranges::sort(presets_, {}, place_of);
    }

    bool draw(Ui& ui) {
        Dialog dialog(ui, "presets", "Start from a preset", 960);
        if (!dialog) return true;
        paragraph(ui, "Each is a set of sliders that makes endless levels. Pick the nearest to yours, and change it.",
                  palette::muted);
        take_pictures(ui);
        const Vec card{ui.px(preset_picture.x), ui.px(preset_picture.y + preset_caption)};
        const float space = ImGui::GetStyle().ItemSpacing.x;
        const int columns = std::max(1, static_cast<int>((width_left() - ui.px(6)) / (card.x + space)));
        const int rows = (count_of(presets_) + columns - 1) / columns;
        const float height = static_cast<float>(rows) * (card.y + ImGui::GetStyle().ItemSpacing.y);
        ImGui::BeginChild("cards", {0, std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(170), ui.px(60), height)});
        const Preset* chosen = nullptr;
        for (int position = 0; position < count_of(presets_); ++position) {
            if (position % columns > 0) ImGui::SameLine();
            if (draw_card(ui, position, card)) chosen = &presets_[position]->preset;
        }
        ImGui::EndChild();
        if (chosen) {
            session_.files().open(*chosen);
            session_.workspaces().page = PageId::Design;
        }
        const std::string_view answer =
            dialog.buttons({{"close", "Close"}, {"open", "Open a file…"}, {"paste", "Paste a share code"}});
        if (answer == "open") open_file_();
        const bool pastes = answer == "paste" || ui.paste_pressed;
        if (pastes) session_.files().open_share_code(clipboard_text());
        return answer.empty() && !chosen && !pastes;
    }

private:
    void take_pictures(Ui& ui) {
        if (!std::exchange(has_started_, true)) {
            const Point size{static_cast<int>(ui.px(preset_picture.x)), static_cast<int>(ui.px(preset_picture.y))};
            drawing_.start(session_.tasks(), "Drawing the presets", [presets = presets_, size](const auto& cancelled) {
                std::vector<std::shared_ptr<const view::Image>> pictures;
                for (const io::BuiltInPreset* built_in : presets) {
                    const Preset& preset = built_in->preset;
                    pictures.push_back(std::make_shared<const view::Image>(
                        lab::thumbnail(*preset.generator, prepare(preset, cancelled), preset.seed, size, cancelled)
                            .image));
                }
                return pictures;
            });
        }
        if (auto pictures = drawing_.take()) pictures_ = std::move(*pictures);
    }

    /// Returns whether it was clicked.
    bool draw_card(Ui& ui, int position, Vec size) {
        const auto& [key, preset] = *presets_[position];
        const bool clicked = ImGui::InvisibleButton(key.c_str(), im(size));
        ui.name_item("preset." + key);
        Box box = last_item_box();
        fill_box(box, palette::canvas, ui.px(4));
        Box caption = cut_bottom(box, ui.px(preset_caption)).grown(-ui.px(3));
        if (position < count_of(pictures_))
            compat::add_sharp_image(*ImGui::GetWindowDrawList(), ui.texture_of(pictures_[position]), im(box.min),
                                    im(box.max));
        if (ImGui::IsItemHovered()) outline_box(last_item_box(), palette::accent, ui.px(4), ui.px(2));
        tooltip(ui, preset.description);
        draw_text(ui, cut_top(caption, ui.px(18)), preset.name, palette::text, Align::Centre);
        const WithFont small(ui, Font::Small);
        draw_text(ui, caption, preset.generator->label, palette::muted, Align::Centre);
        return clicked;
    }

    Session& session_;
    std::function<void()> open_file_;
    std::vector<const io::BuiltInPreset*> presets_;
    std::vector<std::shared_ptr<const view::Image>> pictures_;
    BackgroundResult<std::vector<std::shared_ptr<const view::Image>>> drawing_;
    bool has_started_ = false;
};

}  // namespace

DialogFunction preset_gallery(Session& session, std::function<void()> open_file) {
    return [gallery = std::make_shared<PresetGallery>(session, std::move(open_file))](Ui& ui) {
        return gallery->draw(ui);
    };
}

}  // namespace stagesmith::editor
