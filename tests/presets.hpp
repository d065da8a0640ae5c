#pragma once

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/preset_file.hpp>

#include <stdexcept>

namespace stagesmith::test {

/// A built-in preset with "KEY=VALUE" settings, separated by spaces.
inline Preset preset(std::string_view name, std::string_view settings = {}) {
    Result<io::Source> source = io::find_source(name);
    if (!source) throw std::runtime_error(source.error().message);
    for (const std::string& setting : split(settings, ' ')) {
        if (const Status applied = io::apply_setting(source->preset, setting); !applied)
            throw std::runtime_error(applied.error().message);
    }
    return source->preset;
}

/// The defaults, with the room sizes that the benchmark's peer makes.
inline Preset dungeon_like_the_peers(int width, int height, int rooms) {
    return preset("dungeon", text("width={} height={} room_count_min={} room_count_max={} room_gap=1 room_width_min=4 "
                                  "room_height_min=4 room_height_max=9",
                                  width, height, rooms, rooms));
}

}  // namespace stagesmith::test
