#pragma once

#include <stagesmith/trace/trace.hpp>
#include <stagesmith/view/painter.hpp>

#include <map>

namespace stagesmith::view {

/// The picture of a class of entity.
class Sprite {
public:
    static constexpr std::int32_t largest_side = 1024;

    /// `area` is a part of `sheet`, and not empty.
    Sprite(const Image& sheet, Rect area, Milli scale);

    const Image& image() const { return *levels_.front(); }
    /// The smallest copy that is at least this many pixels wide, or else the image itself.
    const std::shared_ptr<const Image>& for_width(float pixels) const;
    /// What it covers, with y running down.
    Rect area_at(SpritePlace place) const;

private:
    std::vector<std::shared_ptr<const Image>> levels_;  ///< The image, and then each half the size of the last.
    Milli scale_;
};

/// By class, in any letter case.
class Sprites {
public:
    void add(std::string_view class_name, Sprite sprite) { all_.emplace(lower_case(class_name), std::move(sprite)); }
    bool empty() const { return all_.empty(); }
    /// Null for a class that has none.
    const Sprite* find(std::string_view class_name) const;

    /// Returns whether the class has a sprite.
    bool paint(Painter& painter, const Camera& camera, std::string_view class_name, SpritePlace place) const;

private:
    std::map<std::string, Sprite> all_;
};

}  // namespace stagesmith::view
