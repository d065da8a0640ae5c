#pragma once

#include "model/document/document.hpp"

#include <stagesmith/flow.hpp>

// A flow's corridors are its graph's links, so to add or remove one on the canvas changes the graph. `made` must be the
// level of the document's preset. After an error the graph is as it was.
namespace stagesmith::editor {

/// The edge whose corridor has this cell, or -1.
std::int32_t edge_at(const flow::Flow& made, Point cell);
/// The room whose floor has this cell, or -1. Floor that no doorway leads to has none.
std::int32_t room_at(const flow::Flow& made, Point cell);

Status link_rooms(Document& document, const flow::Flow& made, std::int32_t a, std::int32_t b);
Status remove_link(Document& document, const flow::Flow& made, std::int32_t edge);

}  // namespace stagesmith::editor
