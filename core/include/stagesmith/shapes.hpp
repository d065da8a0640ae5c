#pragma once

#include <stagesmith/base/problem.hpp>
#include <stagesmith/params/room_library.hpp>
#include <stagesmith/trace/role.hpp>

/// A level that is not on a grid, as layers of named shapes. Lengths are thousandths of the level's own units.
namespace stagesmith::shapes {

struct Property {
    enum class Type : std::uint8_t { Text, Whole, Decimal, Flag };

    std::string name;
    Type type = Type::Text;
    std::string text{};
    std::int64_t thousandths = 0;  ///< For the other types. A flag is set when this is not 0.
};

inline Property words(const char* name, std::string_view value) {
    return {name, Property::Type::Text, std::string(value)};
}
inline Property whole(const char* name, std::int64_t value) {
    return {name, Property::Type::Whole, {}, value * one};
}
inline Property decimal(const char* name, std::int64_t thousandths) {
    return {name, Property::Type::Decimal, {}, thousandths};
}
inline Property flag(const char* name, bool value) {
    return {name, Property::Type::Flag, {}, value ? 1 : 0};
}

struct Shape {
    enum class Form : std::uint8_t { Box, Ellipse, Point, Line, Symbol, Polygon };

    std::string name;
    std::string type;
    Rect area;
    std::vector<Property> properties{};
    Form form = Form::Box;
    std::int32_t symbol = 0;      ///< For a symbol: an index into View::symbols.
    std::vector<Point> points{};  ///< For a line or a polygon: from the area's origin.
    Subject subject{};            ///< What the level describes it as. The parts of a room have the room's.
    bool is_entity = false;       ///< Its name is its class.

    /// An entity with no class goes by its type.
    const std::string& class_or_type() const { return name.empty() ? type : name; }
};

struct Layer {
    std::string name;
    std::vector<Shape> shapes{};
};

struct Page {
    Rect bounds;
    std::vector<Property> properties{};
    std::vector<Layer> layers{};
    std::vector<Platform> platforms{};  ///< What a hero collides with, in a level that is seen from the side.
};

struct View {
    enum class SeenFrom : std::uint8_t {
        Above,  ///< y runs down, and the level lies around the origin.
        Side,   ///< y runs up.
    };

    SeenFrom seen_from = SeenFrom::Above;
    std::vector<Page> pages{};
    std::vector<Role> symbols{};
};

}  // namespace stagesmith::shapes
