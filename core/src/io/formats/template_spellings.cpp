#include "io/formats/template_spellings.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/flow.hpp>
#include <stagesmith/io/letter_case.hpp>

#include <map>

namespace stagesmith::io {
namespace {

/// The first spelling of each name.
class Spellings {
public:
    const std::string& add(const std::string& name) { return first_.try_emplace(folded(name), name).first->second; }

    /// A name that generation would match as it is stays as it was typed. Returns whether it has changed.
    bool respell(std::string& name) {
        const std::string& first = add(name);
        if (same_name(first, name)) return false;
        name = first;
        return true;
    }

private:
    std::map<std::string, std::string> first_;
};

}  // namespace

void unify_spellings(TemplateLibrary& library) {
    Spellings tags;
    Spellings sockets;
    for (const RoomTemplate& room : library) tags.add(room.id);
    for (RoomTemplate& room : library) {
        for (std::string& tag : room.tags) tags.respell(tag);
        for (TemplateDoor& door : room.doors) sockets.respell(door.socket);
    }
}

void respell_flow_names(Preset& preset) {
    if (!preset.rooms.templates) return;
    Spellings tags;
    for (const RoomTemplate& room : *preset.rooms.templates) {
        tags.add(room.id);
        for (const std::string& tag : room.tags) tags.add(tag);
    }
    auto params = from_values<flow::Params>(preset.generator->params, preset.params);
    Spellings keys;
    for (flow::Node& node : params.nodes) {
        keys.respell(node.key);
        std::vector<std::string> own = split(node.tags, ',');
        bool changed = false;
        for (std::string& tag : own) changed = tags.respell(tag) || changed;
        if (changed) node.tags = joined(own);
        // The type keeps its spelling, which the table of room types shares.
        if (std::string tag = node.type; own.empty() && tags.respell(tag)) node.tags = tag;
    }
    for (flow::NodeLink& link : params.links) keys.respell(link.lock);
    for (flow::Pin& pin : params.pins) tags.respell(pin.template_id);
    preset.params = to_values(preset.generator->params, params);
}

}  // namespace stagesmith::io
