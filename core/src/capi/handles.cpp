#include "capi/answers.hpp"
#include "grid/contents/entity_kinds.hpp"
#include "grid/output/output.hpp"

#include <deque>
#include <mutex>
#include <set>

namespace stagesmith {

namespace {

static_assert(static_cast<int>(grid::Cell::Wall) == STAGESMITH_CELL_WALL &&
              static_cast<int>(grid::Cell::Corridor) == STAGESMITH_CELL_CORRIDOR &&
              static_cast<int>(grid::Cell::Pit) == STAGESMITH_CELL_PIT);

double in_units(std::int64_t thousandths) {
    return static_cast<double>(thousandths) / one;
}

}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage): stagesmith_level holds these, and has external linkage.
/// A floor, and the C structs that point into it.
struct HeldFloor {
    explicit HeldFloor(grid::Floor shown) : floor(std::move(shown)), masks(floor.cells.cells().size()) {
        for (const grid::Wall& wall : floor.walls) masks[wall.cell] = wall.mask;
        for (const grid::Room& room : floor.rooms) {
            const grid::PlacedTemplate* placed = floor.templates.empty() ? nullptr : &floor.templates[rooms.size()];
            rooms.push_back({room.type.c_str(), placed ? placed->node.c_str() : "", placed ? placed->id.c_str() : "",
                             room.bounds.x, room.bounds.y, room.bounds.width, room.bounds.height, room.theme, room.zone,
                             room.distance});
        }
        for (const grid::NamedDoorway& doorway : floor.doorways) {
            doorways.push_back({grid::piece_name(doorway), doorway.class_name.c_str(), doorway.area.x, doorway.area.y,
                                doorway.area.width, doorway.area.height, rotation_of(doorway.facing), doorway.room,
                                doorway.lock});
        }
        for (const grid::NamedEntity& entity : floor.entities) {
            entities.push_back({grid::entity_kinds[entity.type].key, entity.class_name.c_str(),
                                entity.loot_class.c_str(), entity.cell.x, entity.cell.y, rotation_of(entity.facing),
                                entity.room, entity.lock, is_blocking(entity.type) ? 1 : 0, in_units(entity.strength)});
        }
        summary = {
            floor.cells.width(),   floor.cells.height(), reinterpret_cast<const std::uint8_t*>(floor.cells.row(0)),
            floor.room_ids.row(0), floor.themes.row(0),  masks.data(),
            count_of(rooms),       count_of(doorways),   count_of(entities)};
    }

    grid::Floor floor;
    std::vector<std::uint8_t> masks;
    std::vector<stagesmith_room> rooms;
    std::vector<stagesmith_doorway> doorways;
    std::vector<stagesmith_entity> entities;
    stagesmith_floor summary{};
};

struct HeldPieces {
    void add(const LevelPiece& piece) {
        stagesmith_piece& added = list.emplace_back(stagesmith_piece{kept(piece.name),
                                                                     kept(piece.class_name),
                                                                     kept(piece.theme),
                                                                     piece.part,
                                                                     piece.floors_down,
                                                                     piece.rotation,
                                                                     piece.lock,
                                                                     {},
                                                                     {},
                                                                     {},
                                                                     in_units(piece.launch),
                                                                     in_units(piece.strength)});
        std::ranges::transform(piece.position, std::begin(added.position), in_units);
        std::ranges::transform(piece.size, std::begin(added.size), in_units);
        std::ranges::transform(piece.travel, std::begin(added.travel), in_units);
    }

    const char* kept(std::string_view words) {
        const auto found = texts.find(words);
        return (found != texts.end() ? found : texts.emplace(words).first)->c_str();
    }

    std::set<std::string, std::less<>> texts;
    std::vector<stagesmith_piece> list;
};
// NOLINTEND(misc-use-internal-linkage)

namespace {

template <class List>
const typename List::value_type* item_at(const List& list, std::int32_t index) {
    return index >= 0 && index < count_of(list) ? &list[index] : nullptr;
}

/// Runs `work`, which fills `*handle` or gives an error, once the outputs are cleared and the arguments checked.
template <class Handle, class Work>
std::int32_t make_handle(const void* input, Handle** handle, char** message, Work work) {
    if (message != nullptr) *message = nullptr;
    if (handle != nullptr) *handle = nullptr;
    if (input == nullptr || handle == nullptr)
        return answer(STAGESMITH_BAD_INPUT, "an argument is a null pointer", message);
    return without_exceptions(message, work);
}

}  // namespace
}  // namespace stagesmith

// NOLINTBEGIN(readability-identifier-naming): the C header names these.
struct stagesmith_preset {
    std::string generator;
    stagesmith::Recipe recipe;
};

struct stagesmith_level {
    std::unique_ptr<stagesmith::Level> level;
    std::string generator;
    std::string hash;
    std::vector<std::string> themes;
    std::vector<const char*> theme_names;
    std::deque<stagesmith::HeldFloor> floors;
    stagesmith_level_info info{};

    /// Few games want the pieces of a grid, so they are listed at the first call.
    const std::vector<stagesmith_piece>* pieces() const noexcept {
        try {
            const std::scoped_lock lock(mutex_);
            if (pieces_) return &pieces_->list;
            auto listed = std::make_unique<stagesmith::HeldPieces>();
            level->for_each_piece([&](const stagesmith::LevelPiece& piece) {
                listed->add(piece);
                return true;
            });
            pieces_ = std::move(listed);
            return &pieces_->list;
        } catch (const std::exception&) {
            return nullptr;
        }
    }

private:
    mutable std::mutex mutex_;
    mutable std::unique_ptr<stagesmith::HeldPieces> pieces_;
};
// NOLINTEND(readability-identifier-naming)

int32_t stagesmith_preset_open(const char* preset, stagesmith_preset** opened, char** message) {
    using namespace stagesmith;
    return make_handle(preset, opened, message, [&]() -> std::int32_t {
        const Result<io::Source> source = io::read_source(preset);
        if (!source) return answer(STAGESMITH_BAD_INPUT, source.error().message, message);
        *opened = new stagesmith_preset{source->preset.generator->key, prepare(source->preset, {})};
        return STAGESMITH_OK;
    });
}

void stagesmith_preset_close(stagesmith_preset* preset) {
    delete preset;
}

int32_t stagesmith_level_make(const stagesmith_preset* preset, uint32_t seed, stagesmith_level** level,
                              char** message) {
    using namespace stagesmith;
    return make_handle(preset, level, message, [&]() -> std::int32_t {
        auto made = std::make_unique<stagesmith_level>();
        Context context;
        made->level = preset->recipe(seed, context);
        const Report& report = made->level->report();
        if (!report.passed()) return answer(STAGESMITH_FAILED, errors_text(report), message);
        const grid::View view = made->level->grid_view().value_or(grid::View{.floor_count = 0});
        for (std::int32_t index = 0; index < view.floor_count; ++index) made->floors.emplace_back(view.floor(index));
        made->generator = preset->generator;
        made->hash = hash_text(report.hash);
        made->themes = view.themes;
        for (const std::string& theme : made->themes) made->theme_names.push_back(theme.c_str());
        made->info = {made->generator.c_str(),  made->hash.c_str(),      seed,
                      report.attempt,           view.floor_count,        count_of(made->themes),
                      made->theme_names.data(), in_units(view.tile_size)};
        *level = made.release();
        return STAGESMITH_OK;
    });
}

void stagesmith_level_free(stagesmith_level* level) {
    delete level;
}

const stagesmith_level_info* stagesmith_level_get_info(const stagesmith_level* level) {
    return level ? &level->info : nullptr;
}

const stagesmith_floor* stagesmith_level_get_floor(const stagesmith_level* level, int32_t floor) {
    const stagesmith::HeldFloor* held = level ? stagesmith::item_at(level->floors, floor) : nullptr;
    return held ? &held->summary : nullptr;
}

const stagesmith_room* stagesmith_level_get_room(const stagesmith_level* level, int32_t floor, int32_t index) {
    return stagesmith_level_get_floor(level, floor) ? stagesmith::item_at(level->floors[floor].rooms, index) : nullptr;
}

const stagesmith_doorway* stagesmith_level_get_doorway(const stagesmith_level* level, int32_t floor, int32_t index) {
    return stagesmith_level_get_floor(level, floor) ? stagesmith::item_at(level->floors[floor].doorways, index)
                                                    : nullptr;
}

const stagesmith_entity* stagesmith_level_get_entity(const stagesmith_level* level, int32_t floor, int32_t index) {
    return stagesmith_level_get_floor(level, floor) ? stagesmith::item_at(level->floors[floor].entities, index)
                                                    : nullptr;
}

int32_t stagesmith_level_piece_count(const stagesmith_level* level) {
    const std::vector<stagesmith_piece>* pieces = level ? level->pieces() : nullptr;
    return pieces ? stagesmith::count_of(*pieces) : -1;
}

const stagesmith_piece* stagesmith_level_get_piece(const stagesmith_level* level, int32_t index) {
    const std::vector<stagesmith_piece>* pieces = level ? level->pieces() : nullptr;
    return pieces ? stagesmith::item_at(*pieces, index) : nullptr;
}
