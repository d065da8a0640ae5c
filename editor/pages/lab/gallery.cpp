#include "pages/lab/gallery.hpp"

#include "widgets/imgui_compat.hpp"

#include <cmath>
#include "model/document/message_labels.hpp"

namespace stagesmith::editor {
namespace {

constexpr Vec least_card{138, 128};
constexpr float caption_height = 24;
/// Drawn at a time, so that a page fills in as it goes.
constexpr std::size_t pictures_a_task = 4;

}  // namespace

void open_seed(Session& session, Seed seed, const std::string& rule) {
    session.document().set_seed(seed);
    session.workspace().show_failure_when_ready(rule);
    session.workspaces().page = PageId::Design;
}

void Gallery::show(std::string title, std::vector<Seed> seeds, std::string rule) {
    if (title != title_) first_ = 0;
    title_ = std::move(title);
    seeds_ = std::move(seeds);
    rule_ = std::move(rule);
}

void Gallery::request(const Preset& preset, std::span<const Seed> seeds, Point size) {
    if (!pictured_ || !same_levels(*pictured_, preset) || size != size_) {
        drawing_.cancel_all();
        pictures_.clear();
        pictured_ = preset;
        size_ = size;
    }
    std::erase_if(pictures_,
                  [&](const auto& entry) { return std::find(seeds.begin(), seeds.end(), entry.first) == seeds.end(); });
    std::vector<Seed> missing;
    for (const Seed seed : seeds) {
        if (!pictures_.contains(seed) && missing.size() < pictures_a_task) missing.push_back(seed);
    }
    if (missing.empty() || drawing_.current()) return;
    // A seed whose picture cannot be drawn keeps this blank, and is not asked for again.
    for (const Seed seed : missing) pictures_.try_emplace(seed);
    drawing_.start("Thumbnails", [this, preset, missing, size](Progress& progress) -> Tasks::Ending {
        const auto cancelled = [&] { return progress.cancelled.load(); };
        const Recipe recipe = prepare(preset, cancelled);
        std::map<Seed, lab::Thumbnail> made;
        for (const Seed seed : missing) made[seed] = lab::thumbnail(*preset.generator, recipe, seed, size, cancelled);
        return [this, made = std::move(made)] {
            for (const auto& [seed, thumbnail] : made) pictures_[seed].made = thumbnail;
        };
    });
}

void Gallery::draw_heading(Ui& ui, Session& session, Dialogs& dialogs, const Preset& preset, int per_page) {
    const float buttons = button_width(ui, "Sheet…") + button_width(ui, "Levels…") + ui.px(80);
    ImGui::Dummy({std::max(1.F, width_left() - buttons), ImGui::GetFrameHeight()});
    draw_text(ui, last_item_box(), text("{} seed{s}: {}", grouped(count_of(seeds_)), title_), palette::text);
    ui.name_item(text("gallery.{}", seeds_.size()));
    ImGui::SameLine();
    if (icon_button(ui, "gallery.previous", icon::left, "Earlier seeds", {.enabled = first_ > 0}))
        first_ = std::max(0, first_ - per_page);
    ImGui::SameLine(0, ui.px(3));
    if (icon_button(ui, "gallery.next", icon::right, "Later seeds", {.enabled = first_ + per_page < count_of(seeds_)}))
        first_ += per_page;
    ImGui::SameLine();
    if (button(ui, "gallery.sheet", "Sheet…", {.enabled = !seeds_.empty()})) {
        const auto write = [&session, preset, seeds = seeds_](const io::Path& path) {
            session.exports().export_sheet(path, preset, seeds);
        };
        dialogs.open(file_browser({FileRequest::Purpose::Save,
                                   "Export a contact sheet",
                                   "Export",
                                   {".png"},
                                   io::file_stem(preset.name) + "-sheet.png",
                                   write},
                                  session.settings()));
    }
    tooltip(ui, text("Export a contact sheet of these seeds, up to {}, as a PNG.", lab::most_on_a_sheet));
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "gallery.levels", "Levels…", {.enabled = !seeds_.empty()})) {
        const auto write = [&session, preset, seeds = seeds_](const io::Path& path) {
            session.exports().export_levels(path, preset, seeds);
        };
        const std::string title =
            text("Export {} level{s} to a folder, replacing any of the same names", grouped(count_of(seeds_)));
        dialogs.open(file_browser(
            {FileRequest::Purpose::Folder, title, "Export", {}, io::file_stem(preset.name) + "-levels", write},
            session.settings()));
    }
    tooltip(ui, "Export each of these seeds that passes as level JSON, to a folder.");
}

void Gallery::draw_card(Ui& ui, Session& session, Seed seed, Box area) {
    const WithId id(text("{}", seed));
    fill_box(area, palette::canvas, ui.px(4));
    Box caption = cut_bottom(area, ui.px(caption_height));
    ImGui::SetCursorScreenPos(im(area.min));
    if (ImGui::InvisibleButton("open", im(area.size()))) open_seed(session, seed, rule_);
    ui.name_item(text("thumbnail.{}", seed));
    const bool hovered = ImGui::IsItemHovered();
    const auto found = pictures_.find(seed);
    if (found == pictures_.end() || found->second.made.image.cells().empty()) return;

    Picture& picture = found->second;
    if (!picture.texture) {
        picture.texture = ui.host.make_texture();
        picture.texture->upload(picture.made.image);
    }
    compat::add_sharp_image(*ImGui::GetWindowDrawList(), picture.texture->handle(), im(area.min), im(area.max));
    if (hovered) outline_box(area, palette::accent, ui.px(4), ui.px(2));
    const Problem* error = picture.made.report.first_error();
    if (hovered) {
        tooltip(ui, error ? with_labels(*error, session.workspace().generator()).message + " Click to go to the fault."
                          : "Click to open this seed.");
    }
    const WithFont small(ui, Font::Small);
    const Box star = cut_right(caption, ui.px(caption_height));
    cut_left(caption, ui.px(8));
    draw_text(ui, caption, text("{}Seed {}", error ? text("{} ", icon::error) : "", seed),
              error ? palette::error : palette::muted);
    if (error) return;

    const bool starred = LabModel::is_favourite(session.document().preset(), seed);
    ImGui::SetCursorScreenPos(im(star.min));
    if (ImGui::InvisibleButton("star", im(star.size())))
        LabModel::toggle_favourite(session.document(), seed, hash_text(picture.made.report.hash));
    ui.name_item(text("star.{}", seed));
    draw_text(ui, star, starred ? icon::star : icon::empty_star,
              starred || ImGui::IsItemHovered() ? palette::loot : palette::muted, Align::Centre);
}

void Gallery::draw(Ui& ui, Session& session, Dialogs& dialogs, const Preset& preset, Box area) {
    const Region region(ui, "gallery", area, {12, 8});
    edge_line(Box::at(area.min, {area.width(), ui.px(1)}));
    const float space = ui.px(6);
    area = {area.min + Vec{ui.px(12), ui.px(40)}, area.max - Vec{ui.px(6), ui.px(4)}};
    const Vec grid{std::max(1.F, std::floor(area.width() / ui.px(least_card.x))),
                   std::max(1.F, std::floor(area.height() / ui.px(least_card.y)))};
    const Vec card{std::max(ui.px(40), std::floor(area.width() / grid.x) - space),
                   std::max(ui.px(40), std::floor(area.height() / grid.y) - space)};
    const auto columns = static_cast<int>(grid.x);
    const int per_page = columns * static_cast<int>(grid.y);
    if (first_ >= count_of(seeds_)) first_ = 0;
    draw_heading(ui, session, dialogs, preset, per_page);

    const std::span<const Seed> page = std::span(seeds_).subspan(first_, std::min(per_page, count_of(seeds_) - first_));
    request(preset, page, {static_cast<int>(card.x), static_cast<int>(card.y - ui.px(caption_height))});
    for (int i = 0; i < count_of(page); ++i) {
        const Point cell{i % columns, i / columns};
        draw_card(ui, session, page[i],
                  Box::at(area.min + Vec{static_cast<float>(cell.x) * (card.x + space),
                                         static_cast<float>(cell.y) * (card.y + space)},
                          card));
    }
}

}  // namespace stagesmith::editor
