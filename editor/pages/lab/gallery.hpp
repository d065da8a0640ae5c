#pragma once

#include "pages/dialogs/dialogs.hpp"

#include <stagesmith/lab/gallery.hpp>

namespace stagesmith::editor {

/// Opens a seed in the design view. If it fails, the view goes to the step and the thing at fault.
void open_seed(Session& session, Seed seed, const std::string& rule = {});

/// Pages of thumbnails for a list of seeds, which can be opened, starred and exported.
class Gallery {
public:
    explicit Gallery(const Wake& wake) : drawing_(wake, [](const Error&) {}) {}
    ~Gallery() { drawing_.cancel_all(); }

    /// The page stays where it is unless the title changes.
    void show(std::string title, std::vector<Seed> seeds, std::string rule = {});

    /// Fills `area` with the seeds' levels under `preset`.
    void draw(Ui& ui, Session& session, Dialogs& dialogs, const Preset& preset, Box area);

    /// Takes the thumbnails that are ready.
    void update() { drawing_.update(0); }
    bool busy() const { return !drawing_.idle(); }

private:
    struct Picture {
        lab::Thumbnail made;
        std::unique_ptr<Texture> texture;
    };

    void draw_heading(Ui& ui, Session& session, Dialogs& dialogs, const Preset& preset, int per_page);
    void draw_card(Ui& ui, Session& session, Seed seed, Box area);
    void request(const Preset& preset, std::span<const Seed> seeds, Point size);

    std::string title_;
    std::string rule_;
    std::vector<Seed> seeds_;
    int first_ = 0;
    std::optional<Preset> pictured_;
    Point size_;
    std::map<Seed, Picture> pictures_;
    Tasks drawing_;
};

}  // namespace stagesmith::editor
