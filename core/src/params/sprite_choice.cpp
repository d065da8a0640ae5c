#include "params/spec_builder.hpp"

#include <stagesmith/params/sprite_choice.hpp>

namespace stagesmith {
namespace {

std::vector<ParamSpec> make_sprite_specs() {
    SpecBuilder specs;
    specs.text(member<&SpriteChoice::class_name>, {"class", "Class", "The entities that it stands for."});
    specs.text(member<&SpriteChoice::image>, {"image", "Image", "A PNG, from the preset's folder."}, {1, 1000});
    const Scale place{{0, 4096}, {0, 256}, "px"};
    const Scale size{{0, 4096}, {0, 128}, "px", "To the edge"};
    specs.count(member<&SpriteChoice::x>, {"x", "Left", "Where the sprite starts in a sheet of several."}, place);
    specs.count(member<&SpriteChoice::y>, {"y", "Top", "Where the sprite starts in a sheet of several."}, place);
    specs.count(member<&SpriteChoice::width>, {"width", "Width", "The sprite's width in the image."}, size);
    specs.count(member<&SpriteChoice::height>, {"height", "Height", "The sprite's height in the image."}, size);
    specs.decimal(member<&SpriteChoice::scale>,
                  {"scale", "Size", "At 1, it is as wide as a cell, a ring's element or a unit of a room."},
                  {{one / 10, 8 * one}, {one / 4, 3 * one}, "×"});
    return specs.finish(SpriteChoice{});
}

}  // namespace

Specs sprite_specs() {
    static const std::vector<ParamSpec> specs = make_sprite_specs();
    return specs;
}

}  // namespace stagesmith
