#include "pages/art/art.hpp"
#include "pages/art/sheet_view.hpp"
#include "widgets/field_rows.hpp"
#include "widgets/imgui_compat.hpp"

#include <map>

namespace stagesmith::editor {
namespace {

struct EntityClass {
    std::string name;
    Role role = Role::None;  ///< None for a class that the level lacks.
};

/// Those that the level shows, with each kind together, and then the others that have a sprite.
std::vector<EntityClass> classes_of(const Workspace& workspace) {
    std::map<std::string, Role, std::less<>> shown;
    for (int page = 0; workspace.shown() && page < workspace.page_count(); ++page) {
        const Trace& trace = workspace.shown()->scenes[page].trace();
        for (const Mark& mark : trace.marks()) {
            if (mark.entity >= 0 && !shown.contains(trace.entity_of(mark).first))
                shown.emplace(trace.entity_of(mark).first, mark.role);
        }
    }
    std::vector<EntityClass> classes;
    for (const auto& [name, role] : shown) {
        if (!name.empty()) classes.push_back({name, role});
    }
    std::ranges::sort(classes, {}, [](const EntityClass& each) { return std::tie(each.role, each.name); });
    for (const SpriteChoice& sprite : workspace.document.preset().sprites) {
        if (std::ranges::none_of(classes,
                                 [&](const EntityClass& each) { return same_name(each.name, sprite.class_name); }))
            classes.push_back({sprite.class_name});
    }
    return classes;
}

class SpriteDialog {
public:
    SpriteDialog(Session& session, Dialogs& dialogs)
        : session_(session),
          dialogs_(dialogs),
          folder_(io::path_of(session.document().preset().folder)),
          classes_(classes_of(session.workspace())),
          sprites_(session.document().preset().sprites) {}

    bool draw(Ui& ui) {
        Dialog dialog(ui, "sprites", "Sprites", 900);
        if (!dialog) return true;
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(160), ui.px(200), ui.px(500));
        ImGui::BeginChild("classes", {std::min(ui.px(290), width_left() * 0.34F), height});
        draw_classes(ui, height);
        ImGui::EndChild();
        ImGui::SameLine(0, ui.px(16));
        ImGui::BeginChild("sprite", {0, height});
        if (!classes_.empty()) draw_selected(ui, height);
        ImGui::EndChild();
        const std::string_view answer =
            dialog.buttons({{"cancel", "Cancel"}, {"confirm", "Use these sprites", Look::Primary}});
        if (answer == "confirm") {
            Preset changed = session_.document().preset();
            changed.sprites = sprites_;
            session_.document().edit("Sprites", std::move(changed));
        }
        if (std::exchange(wants_file_, false)) {
            browse_for_art(session_, dialogs_, text("Choose a PNG for {}", classes_[selected_].name), {".png"},
                           [this](std::string path) {
                               loaded_.clear();
                               choose(classes_[selected_], {.image = std::move(path)});
                           });
        }
        return answer.empty();
    }

private:
    struct Loaded {
        SpriteChoice choice;
        Result<view::Sprite> sprite;
        SharedImage sheet;
    };

    SpriteChoice* choice_for(const std::string& name) {
        const auto found = std::ranges::find_if(
            sprites_, [&](const SpriteChoice& sprite) { return same_name(sprite.class_name, name); });
        return found == sprites_.end() ? nullptr : &*found;
    }

    void remove(const EntityClass& owner) {
        std::erase_if(sprites_, [&](const SpriteChoice& sprite) { return same_name(sprite.class_name, owner.name); });
    }

    void choose(const EntityClass& owner, SpriteChoice choice) {
        remove(owner);
        choice.class_name = owner.name;
        if (count_of(sprites_) < most_sprites) sprites_.push_back(std::move(choice));
    }

    const Loaded& load(const SpriteChoice& choice) {
        if (const auto found = loaded_.find(choice.class_name);
            found != loaded_.end() && found->second.choice == choice)
            return found->second;
        const Result<SharedImage> sheet = cache_.find_image(choice.image, folder_);
        return loaded_
            .insert_or_assign(choice.class_name,
                              Loaded{choice, cache_.find_sprite(choice, folder_), sheet ? *sheet : nullptr})
            .first->second;
    }

    void draw_class(Ui& ui, int index) {
        const WithId id(index);
        if (ImGui::InvisibleButton("class", {std::max(1.F, width_left()), ui.px(30)})) selected_ = index;
        ui.name_item("class." + classes_[index].name);
        Box row = last_item_box();
        if (index == selected_ || ImGui::IsItemHovered())
            fill_box(row, index == selected_ ? accent_fill : control_hovered, ui.px(3));
        const Box picture = cut_left(row, ui.px(36)).grown(-ui.px(3));
        const view::Style style = view::style_of(classes_[index].role);
        draw_text(ui, cut_right(row, ui.px(84)), style.name, style.colour);
        draw_text(ui, row, classes_[index].name, palette::text);
        const SpriteChoice* choice = choice_for(classes_[index].name);
        if (!choice || !ImGui::IsItemVisible()) return;
        if (const Result<view::Sprite>& sprite = load(*choice).sprite) {
            const SharedImage& image = sprite->for_width(picture.width());
            paint_image_part(ui, image, image->bounds(), fitted_box(image->bounds().end(), picture));
        } else {
            draw_text(ui, picture, icon::error, palette::error, Align::Centre);
        }
    }

    void draw_classes(Ui& ui, float height) {
        ImGui::BeginChild("list", {0, height - ImGui::GetFrameHeightWithSpacing()}, compat::child_with_border);
        ui.name_area("classes", Box::at(vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())));
        if (classes_.empty()) paragraph(ui, "This level has no entities.", palette::muted);
        for (int index = 0; index < count_of(classes_); ++index) draw_class(ui, index);
        ImGui::EndChild();
        const std::optional<std::string> typed =
            text_field(ui, "sprite.add_class", "", width_left(), "Add a class by name");
        tooltip(ui, "For a class that this seed's level lacks.");
        const Result<Value> name = typed ? parse_value(sprite_specs().front(), *typed) : Error{};
        if (!name) return;
        const auto found =
            std::ranges::find_if(classes_, [&](const EntityClass& each) { return same_name(each.name, name->text); });
        selected_ = static_cast<int>(found - classes_.begin());
        if (found == classes_.end()) classes_.push_back({name->text});
    }

    /// A drag marks the sprite, and a click takes the frame of that size under the pointer.
    void draw_sheet(Ui& ui, SpriteChoice& choice, const SharedImage& sheet, float height) {
        const SheetView view(ui, "sprite.sheet", sheet_view_, sheet, {0, std::max(1.F, height)}, true);
        const Point at = view.pixel_at(pointer());
        if (view.input.pressed) drag_start_ = at;
        Rect marked;
        if (view.input.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(4))) {
            marked = Rect{drag_start_.x, drag_start_.y, 1, 1}.joined({at.x, at.y, 1, 1});
        } else if (view.input.clicked && choice.width > 0 && choice.height > 0 && sheet->bounds().contains(at)) {
            const auto snapped = [](std::int32_t place, std::int32_t from, std::int32_t size) {
                return place - ((place - from) % size + size) % size;
            };
            marked = {snapped(at.x, choice.x, choice.width), snapped(at.y, choice.y, choice.height), choice.width,
                      choice.height};
        }
        if (marked = marked.clipped(sheet->bounds()); !marked.empty())
            choice = {choice.class_name, choice.image, marked.x, marked.y, marked.width, marked.height, choice.scale};
        view.outline(io::sprite_area(choice, sheet->bounds().end()), palette::accent, 2);
    }

    /// Returns whether the sprites have changed. `choice` must not be one of them, since choosing moves them.
    bool offer_to_same_kind(Ui& ui, const SpriteChoice& choice) {
        const Role role = classes_[selected_].role;
        std::vector<EntityClass> bare;
        std::ranges::copy_if(classes_, std::back_inserter(bare),
                             [&](const EntityClass& each) { return each.role == role && !choice_for(each.name); });
        if (bare.empty() || role == Role::None) return false;
        ImGui::SameLine();
        if (!button(ui, "sprite.same_kind", text("Use for {} more of this kind", bare.size()))) return false;
        for (const EntityClass& each : bare) choose(each, choice);
        return true;
    }

    void draw_selected(Ui& ui, float height) {
        label(ui, classes_[selected_].name, palette::text, Font::Bold);
        wants_file_ = button(ui, "sprite.browse", "Choose a PNG…");
        SpriteChoice* choice = choice_for(classes_[selected_].name);
        if (!choice) {
            if (sprites_.empty()) return;
            ImGui::SameLine();
            const std::string name = io::path_text(io::path_of(sprites_.back().image).filename());
            if (button(ui, "sprite.same_sheet", text("Take it from {} too", name)))
                choose(classes_[selected_], sprites_.back());
            return;
        }
        ImGui::SameLine();
        if (button(ui, "sprite.remove", "Remove")) {
            remove(classes_[selected_]);
            return;
        }
        if (offer_to_same_kind(ui, SpriteChoice(*choice))) return;
        const float top = ImGui::GetCursorPosY();
        ImGui::BeginChild("fields", {std::min(ui.px(230), width_left() * 0.45F), height - top});
        field_rows(ui, "sprite", sprite_specs(), *choice, {"scale", "x", "y", "width", "height"});
        paragraph(ui, "In a sheet of several, set the width and height, and click a frame. Or drag a box around it.",
                  palette::muted);
        const Loaded& loaded = load(*choice);
        if (!loaded.sprite) {
            paragraph(ui, loaded.sprite.error().message + ".", palette::error);
            ui.name_item("sprite.error");
        }
        ImGui::EndChild();
        ImGui::SameLine();
        if (loaded.sheet) draw_sheet(ui, *choice, loaded.sheet, height - top);
    }

    Session& session_;
    Dialogs& dialogs_;
    io::Path folder_;
    std::vector<EntityClass> classes_;
    std::vector<SpriteChoice> sprites_;
    io::TilesetCache cache_;
    std::map<std::string, Loaded> loaded_;  ///< By class.
    SheetView::State sheet_view_;
    Point drag_start_;
    int selected_ = 0;
    bool wants_file_ = false;
};

}  // namespace

void open_sprite_dialog(Session& session, Dialogs& dialogs) {
    dialogs.open([dialog = std::make_shared<SpriteDialog>(session, dialogs)](Ui& ui) { return dialog->draw(ui); });
}

}  // namespace stagesmith::editor
