#include <stagesmith/view/theme.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace stagesmith::view {
namespace {

constexpr Style solid(const char* name, Colour colour) {
    return {name, colour, 1};
}

constexpr Style outline(const char* name, Colour colour, float fill, float stroke, float dash = 0) {
    return {name, colour, fill, stroke, dash};
}

constexpr Style stroke(const char* name, Colour colour, float width, float dash = 0) {
    return {name, colour, 0, width, dash};
}

constexpr Style symbol(const char* name, Colour colour, Symbol shape) {
    return {name, colour, 1, 0, 0, shape};
}

constexpr Style own_room_type(Colour colour) {
    return outline("Room of another type", colour, 0.14F, 1.75F);
}

}  // namespace

Colour mix(Colour from, Colour to, float amount) {
    const auto channel = [amount](float a, float b) {
        return static_cast<std::uint8_t>(std::lrint(a + (b - a) * amount));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

Colour heat_colour(float heat) {
    constexpr std::array stops{rgb(0x2b2260), rgb(0x7a3fa8), rgb(0xd9658c), rgb(0xffd9a0)};
    const float place = std::clamp(heat, 0.F, 1.F) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mix(stops[below], stops[below + 1], place - static_cast<float>(below));
}

Colour zone_colour(std::size_t number) {
    constexpr std::array colours{palette::good, palette::loot,  palette::violet,
                                 palette::cyan, palette::error, palette::accent};
    return colours[number % colours.size()];
}

Style style_of(Role role) {
    using namespace palette;
    switch (role) {
        case Role::Rock: return solid("", rgb(0x14181f));
        case Role::Wall: return solid("Wall", stone);
        case Role::Floor: return solid("Room floor", rgb(0x2a3446));
        case Role::Corridor: return solid("Corridor", rgb(0x3b3a3c));
        case Role::Doorway: return solid("Doorway", rgb(0x6e5538));
        case Role::GridLine: return stroke("", muted.faded(0.09F), 1);
        case Role::Heat: return solid("Distance, dark to bright", violet);
        case Role::WallPiece: return stroke("Wall piece", rgb(0xc5cde0), 2);
        case Role::Tileset: return solid("", rgb(0xa87440));
        case Role::Theme: return solid("", rgb(0x9fd4ea));
        case Role::Zone: return outline("Zone, with its number", good, 0.2F, 0);
        case Role::Ghost: return solid("", text.faded(0.055F));
        case Role::GhostRoom: return outline("Room on the floor below", muted.faded(0.45F), 0, 1, 2);
        case Role::Split: return stroke("BSP split", violet.faded(0.6F), 1, 8);
        case Role::TreasureRoom: return outline("Treasure room", loot, 0.14F, 1.75F);
        case Role::MarketRoom: return outline("Shop", cyan, 0.14F, 1.75F);
        case Role::PuzzleRoom: return outline("Puzzle room", violet, 0.16F, 1.75F);
        case Role::SpecialRoom: return own_room_type(warning);
        case Role::SpecialRoom2: return own_room_type(rgb(0xff8fd0));
        case Role::SpecialRoom3: return own_room_type(rgb(0xb2dc50));
        case Role::SpecialRoom4: return own_room_type(rgb(0xe6ddcc));
        case Role::SpecialRoom5: return own_room_type(rgb(0x8f86ff));
        case Role::SpecialRoom6: return own_room_type(rgb(0xc08a62));
        case Role::SpecialRoom7: return own_room_type(rgb(0xe062f0));
        case Role::SpecialRoom8: return own_room_type(rgb(0x2fb8b0));
        case Role::Pinned: return outline("Pinned room", text, 0, 1.5F, 5);
        case Role::Refused: return stroke("Refused shortcut", error, 1.5F, 3);
        case Role::BossWay: return stroke("Way to the boss", rgb(0xff9ecb), 3);
        case Role::Solution: return stroke("Solution", loot.faded(0.85F), 1.5F);
        case Role::Lock: return symbol("Lock", loot, Symbol::Padlock);
        case Role::Pillar: return symbol("Pillar", rgb(0x8792ab), Symbol::Column);
        case Role::Key: return symbol("Key", loot, Symbol::Key);
        case Role::StairsDown: return symbol("Stairs down", text, Symbol::StepsDown);
        case Role::StairsUp: return symbol("Stairs up", good, Symbol::StepsUp);
        case Role::Trapdoor: return symbol("Trapdoor", warning, Symbol::Hatch);
        case Role::Landing: return outline("Under a trapdoor", warning, 0, 1.25F, 2);
        case Role::Room: return outline("Room", accent, 0.14F, 1.25F);
        case Role::StartRoom: return outline("Start room", good, 0.16F, 1.75F);
        case Role::BossRoom: return outline("Boss room", error, 0.16F, 1.75F);
        case Role::Rejected: return outline("Rejected room", error.faded(0.55F), 0.05F, 1, 4);
        case Role::Node: return symbol("", text, Symbol::Dot);
        case Role::Candidate: return stroke("Possible connection", muted.faded(0.75F), 1);
        case Role::Bridge: return stroke("Edge between islands", violet, 1.5F, 3);
        case Role::Tree: return stroke("Tree edge", good, 1.75F);
        case Role::Loop: return stroke("Loop", warning, 1.75F, 6);
        case Role::Route: return stroke("Corridor route", cyan, 1.75F);
        case Role::NarrowRoute: return stroke("Narrowed route", warning, 1.75F, 3);
        case Role::Door: return solid("Door", rgb(0xe09c4c));
        case Role::Arch: return outline("Open arch", rgb(0xe09c4c), 0, 1);
        case Role::Sample: return symbol("Spot for contents", muted, Symbol::Dot);
        case Role::Player: return symbol("Player start", good, Symbol::RingedDot);
        case Role::Boss: return symbol("Boss", error, Symbol::Crown);
        case Role::Chest: return symbol("Chest", loot, Symbol::Chest);
        case Role::Enemy: return symbol("Enemy", error, Symbol::Triangle);
        case Role::Trap: return symbol("Trap", warning, Symbol::Cross);
        case Role::Light: return symbol("Light", rgb(0xfff0c2), Symbol::Spark);
        case Role::Decoration: return symbol("Decoration", muted, Symbol::Square);
        case Role::Centrepiece: return symbol("Centrepiece", violet, Symbol::Ring);
        case Role::Rubble: return symbol("Rubble", muted, Symbol::Pebbles);
        case Role::Frame: return outline("", line, 0.12F, 1);
        case Role::Heading: return {.colour = muted, .left_aligned = true};
        case Role::OpeningRoom: return outline("Start", good, 0.06F, 1);
        case Role::CombatRoom: return outline("Combat", rgb(0x8494b8), 0.06F, 1);
        case Role::EliteRoom: return outline("Elite", violet, 0.08F, 1);
        case Role::RewardRoom: return outline("Reward", loot, 0.06F, 1);
        case Role::ShopRoom: return outline("Shop", accent, 0.06F, 1);
        case Role::RestRoom: return outline("Rest", cyan, 0.06F, 1);
        case Role::FinalRoom: return outline("Boss", error, 0.08F, 1);
        case Role::BrokenRoom: return outline("Dropped out", error, 0.2F, 2, 5);
        case Role::Solid: return solid("Solid", stone);
        case Role::OneWay: return outline("One-way platform", rgb(0xa9b6d3), 0.25F, 1);
        case Role::Ladder: return {.name = "Ladder", .colour = rgb(0xc9954f), .pattern = Pattern::Rungs};
        case Role::Hazard:
            return {.name = "Hazard", .colour = rgb(0xd9575f), .fill = 0.25F, .pattern = Pattern::Spikes};
        case Role::Entry: return solid("Entry", good);
        case Role::Exit: return outline("Exit", accent, 0, 2);
        case Role::Surface: return stroke("Surface in reach", good.faded(0.7F), 3);
        case Role::Unreached: return stroke("Surface out of reach", muted, 2, 3);
        case Role::Frontier: return stroke("Search frontier", text, 4);
        case Role::Jump: return stroke("Jump or fall", cyan.faded(0.4F), 1);
        case Role::Way: return stroke("Route", good, 1.5F);
        case Role::Miss: return stroke("Nearest miss", error, 2, 5);
        case Role::DeadEnd: return stroke("No way out", warning, 4);
        case Role::Axis: return stroke("", line, 1);
        case Role::Pressure: return stroke("Pressure", warning, 1.5F);
        case Role::BaseRing: return stroke("Ring before jitter", muted.faded(0.5F), 1, 4);
        case Role::Ring: return stroke("Ring", rgb(0x414a5c), 1.25F);
        case Role::Wedge: return stroke("Base angle", accent, 1);
        case Role::WedgeFill: return outline("Jitter wedge", accent, 0.18F, 0);
        case Role::Slot: return symbol("Element with no type yet", muted, Symbol::Ring);
        case Role::Elite: return symbol("Elite", violet, Symbol::Diamond);
        case Role::Prop: return symbol("Prop", accent, Symbol::Dot);
        case Role::Clash: return stroke("Clash", error, 3);
        case Role::Nudge: return stroke("Repair move", cyan, 2);
        case Role::Clearance: return outline("Clearance", muted.faded(0.8F), 0.18F, 1);
        case Role::SafeZone: return stroke("Safe radius", good, 1.25F, 4);
        case Role::RoomName:
        case Role::Note: return {.colour = text};
        case Role::Link: return stroke("Link", good.faded(0.55F), 1.5F);
        case Role::Trail: return stroke("Path", warning, 2);
        case Role::Viewport: return outline("Viewport", accent, 0.03F, 1.5F, 8);
        case Role::Connection: return stroke("Connection", cyan, 2.5F);
        case Role::UnplannedConnection: return stroke("Connection with no edge", rgb(0xff9ecb), 2.5F, 4);
        case Role::Pit: return solid("Pit", rgb(0x07090d));
        case Role::SecretDoor: return outline("Secret door", violet, 0.45F, 1.25F, 2);
        case Role::OneWayDoor: return solid("One-way door", cyan);
        case Role::FreeDoor: return outline("Unused door", rgb(0xe09c4c).faded(0.7F), 0.2F, 1, 3);
        case Role::GraphLink: return stroke("Link", good.faded(0.8F), 1.5F);
        case Role::SecretLink: return stroke("Secret link", violet, 1.5F, 4);
        case Role::Placed: return outline("Passage", rgb(0xe09c4c), 0.35F, 0);
        case Role::Stuck: return outline("Where the search stuck", error, 0.22F, 2.5F, 6);
        case Role::Edited: return outline("Hand edit", rgb(0x6fe3d2), 0, 1.5F, 3);
        case Role::Difficulty: return outline("Difficulty", rgb(0xff7a59), 0.45F, 1.5F);
        case Role::Slope: return solid("Slope", stone);
        case Role::Spring: return outline("Spring", rgb(0xffb347), 0.6F, 1.5F);
        case Role::MovingPlatform: return outline("Moving platform", violet, 0.45F, 1.5F);
        case Role::Travel: return outline("Its travel", violet.faded(0.8F), 0, 1, 4);
        case Role::Pickup: return symbol("Pickup", loot, Symbol::Diamond);
        case Role::MissedPickup: return symbol("Pickup that cannot be kept", warning, Symbol::Ring);
        case Role::None:
        case Role::Count: break;
    }
    return {};
}

}  // namespace stagesmith::view
