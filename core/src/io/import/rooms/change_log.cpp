#include "io/import/rooms/change_log.hpp"

#include "base/enum_table.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::io::maps {
namespace {

struct ChangeMessage {
    const char* rule = "";
    const char* what = "";
    const char* remedy = "";
};

constexpr EnumTable<Change::ValueOutOfRange, ChangeMessage> change_messages{
    {Change::SlopeAsBlock, {"import-slope", "Slopes became whole blocks", "Name each as a slope up or down."}},
    {Change::StandsStill,
     {"import-moving", "Moving platforms stand still where they are drawn",
      "Give each solid or one-way one its travel, now or in the Rooms view. Importing again keeps it."}},
    {Change::TileAsBlock, {"import-tile-shape", "Tiles with a shape or size of their own became whole blocks"}},
    {Change::OutlineAsBox, {"import-outline", "Ellipses and other outlines became the boxes around them"}},
    {Change::Parallax, {"import-parallax", "Parallax layers stand where they are drawn, and do not scroll"}},
    {Change::Hidden, {"import-hidden", "Hidden layers and objects are imported like any others"}},
    {Change::OpenLine, {"import-open-line", "Open polylines have no inside, and are left out"}},
    {Change::TextNote, {"import-text", "Text notes are left out"}},
    {Change::NoArea, {"import-no-area", "Points and lines have no area, and are left out"}},
    {Change::CutOff, {"import-outside", "What lies outside the map is cut off"}},
    {Change::Steps, {"import-steps", "Slanted ceilings, and slanted edges of hazards and ladders, became steps"}},
    {Change::Filled, {"import-filled", "Slanted lines and one-way shapes became slopes, which are solid underneath"}},
    {Change::ValueOutOfRange,
     {"import-value", "A travel that leaves the room, or a launch that is out of range, is not used",
      "Give the properties travel_x, travel_y and launch in tiles, not in pixels."}},
};

}  // namespace

void ChangeLog::add(Change change, const std::string& title, std::int64_t count, Point place) {
    entries_.try_emplace(change, Entry{place}).first->second.things[title] += count;
}

void ChangeLog::write(bool offers_tile_shapes, std::vector<Problem>& notes) const {
    for (const auto& [change, entry] : entries_) {
        const ChangeMessage& message = change_messages[change];
        const bool is_block = change == Change::SlopeAsBlock || change == Change::TileAsBlock;
        notes.push_back({Severity::Warning, message.rule,
                         text("{}: {}. The first is at {}, {}.", message.what, tally_text(entry.things),
                              Decimal{entry.first.x}, Decimal{entry.first.y}),
                         is_block && offers_tile_shapes
                             ? "Turn on tile shapes (--tile-shapes) to use those that they have."
                             : message.remedy});
    }
}

}  // namespace stagesmith::io::maps
