#pragma once

#include "export/tiled/tiled_map.hpp"

#include <stagesmith/io/json_writer.hpp>

// As much of an LDtk 1.5 project as our export uses. LDtk wants every one of its editor's settings in the file.
namespace stagesmith::io::ldtk {

/// The ids of what every project has. Entities and their fields take those from `FirstFreeUid` on.
enum Uid : std::uint8_t { TilesetUid = 1, EntityLayerUid, RoomLayerUid, TileLayerUid, CellLayerUid, FirstFreeUid };

struct LayerDefinition {
    const char* identifier;
    const char* type;
    Uid uid;
};

/// From the top down.
inline constexpr std::array<LayerDefinition, 4> layers{{{"Entities", "Entities", EntityLayerUid},
                                                        {"Rooms", "Entities", RoomLayerUid},
                                                        {"Tiles", "Tiles", TileLayerUid},
                                                        {"Cells", "IntGrid", CellLayerUid}}};

struct FieldDefinition {
    std::string identifier;
    shapes::Property::Type type = shapes::Property::Type::Text;
    std::int32_t uid = 0;
};

/// One for each type of object. Its class is a field, since LDtk's names cannot hold a designer's text.
struct EntityDefinition {
    std::string identifier;
    std::int32_t uid = 0;
    view::Colour colour;
    bool is_resizable = false;
    std::vector<FieldDefinition> fields{};
};

struct Project {
    const tiled::MapSet& atlas;
    std::string image_name;
    std::map<std::string, EntityDefinition> entities{};  ///< By the object's type.
    std::int32_t next_uid = FirstFreeUid;
};

/// "String", "Int", "Float" or "Bool".
const char* type_name(shapes::Property::Type type);
std::string colour_text(view::Colour colour);
void write_empty_lists(std::initializer_list<const char*> keys, DataWriter& out);
void write_zeros(std::initializer_list<const char*> keys, DataWriter& out);
void write_flags(std::initializer_list<const char*> keys, bool value, DataWriter& out);

/// The project's settings and definitions, into the object that is open.
void write_definitions(const Project& project, JsonWriter& out);

}  // namespace stagesmith::io::ldtk
