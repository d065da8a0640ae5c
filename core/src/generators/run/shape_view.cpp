// A run as shapes and as pieces, for the exporters.
#include "generators/run/stages.hpp"

namespace stagesmith::run {
namespace {

shapes::Page page_of(const Run& run, std::int32_t index) {
    using namespace shapes;
    const RunLevel& level = run.levels[index];
    Page page{{}, {whole("level", index), words("world", run.library->worlds[level.world])}};
    shapes::Layer rooms{"rooms"};
    shapes::Layer platforms{"platforms"};
    shapes::Layer doors{"doors"};
    for (const Room& room : level.rooms) {
        const Prototype& prototype = run.prototype_of(room);
        const Rect area{room.origin.x, room.origin.y, prototype.width, prototype.height};
        page.bounds = rooms.shapes.empty() ? area : page.bounds.joined(area);
        const Property number = whole("room", count_of(rooms.shapes) + 1);
        rooms.shapes.push_back({prototype.id,
                                "room",
                                area,
                                {number, words("room_type", key_of(room.type)), words("asset_key", prototype.asset_key),
                                 decimal("pressure", room.difficulty.pressure)}});
        for (const Platform& platform : prototype.platforms) {
            const Rect box = platform.area().moved(room.origin);
            platforms.shapes.push_back({"", key_of(platform.kind), box, {number}});
            page.platforms.push_back({box.x, box.y, box.width, box.height, platform.kind});
        }
        for (const auto& [type, feet] : {std::pair("entry", prototype.entry), std::pair("exit", prototype.exit)})
            doors.shapes.push_back(
                {"", type, Rect::between(feet, feet).moved(room.origin), {number}, shapes::Shape::Form::Point});
    }
    page.layers = {std::move(rooms), std::move(platforms), std::move(doors)};
    return page;
}

}  // namespace

shapes::View shape_view_of(const Run& run, const Params& /*params*/) {
    shapes::View view{shapes::View::SeenFrom::Side};
    for (std::int32_t index = 0; index < count_of(run.levels); ++index) view.pages.push_back(page_of(run, index));
    return view;
}

void visit_pieces(const Run& run, const Params& /*params*/, const PieceVisitor& visit) {
    for (std::int32_t index = 0; index < count_of(run.levels); ++index) {
        const RunLevel& level = run.levels[index];
        // A run is seen from the side, so its y is the world's up.
        const auto piece_at = [&](Point place, std::string_view name) {
            return LevelPiece{.part = index,
                              .theme = run.library->worlds[level.world],
                              .name = name,
                              .place = place,
                              .position = {place.x, 0, place.y}};
        };
        for (const Room& room : level.rooms) {
            const Prototype& prototype = run.prototype_of(room);
            LevelPiece whole = piece_at(room.origin, key_of(room.type));
            whole.class_name = prototype.asset_key.empty() ? prototype.id : prototype.asset_key;
            whole.room_width = prototype.width;
            whole.strength = room.difficulty.pressure;
            if (!visit(whole)) return;
            for (const Platform& platform : prototype.platforms) {
                LevelPiece piece = piece_at(platform.area().moved(room.origin).centre(), key_of(platform.kind));
                piece.size = {platform.width, one, platform.height};
                if (!visit(piece)) return;
            }
        }
    }
}

}  // namespace stagesmith::run
