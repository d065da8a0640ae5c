#include "view/images.hpp"

#include <stagesmith/view/sprite.hpp>

namespace stagesmith::view {

Sprite::Sprite(const Image& sheet, Rect area, Milli scale) : scale_(scale) {
    levels_.push_back(std::make_shared<const Image>(resampled(sheet, area, {area.width, area.height})));
    for (Rect whole = image().bounds(); std::min(whole.width, whole.height) >= 8; whole = levels_.back()->bounds())
        levels_.push_back(
            std::make_shared<const Image>(resampled(*levels_.back(), whole, {whole.width / 2, whole.height / 2})));
}

const std::shared_ptr<const Image>& Sprite::for_width(float pixels) const {
    std::size_t level = 0;
    while (level + 1 < levels_.size() && static_cast<float>(levels_[level + 1]->width()) + 0.5F >= pixels) ++level;
    return levels_[level];
}

Rect Sprite::area_at(SpritePlace place) const {
    constexpr std::int64_t longest = 1 << 28;
    const std::int64_t wide = std::min(longest, std::int64_t{place.width} * scale_ / one);
    const auto width = static_cast<Milli>(wide);
    const auto height = static_cast<Milli>(std::min(longest, wide * image().height() / image().width()));
    return {place.anchor.x - width / 2, place.anchor.y - (place.stands ? height : height / 2), width, height};
}

const Sprite* Sprites::find(std::string_view class_name) const {
    const auto found = empty() ? all_.end() : all_.find(lower_case(class_name));
    return found == all_.end() ? nullptr : &found->second;
}

bool Sprites::paint(Painter& painter, const Camera& camera, std::string_view class_name, SpritePlace place) const {
    const Sprite* sprite = find(class_name);
    if (!sprite) return false;
    const Box area = camera.to_screen(sprite->area_at(place));
    painter.sprite(sprite->for_width(area.width()), area);
    return true;
}

}  // namespace stagesmith::view
