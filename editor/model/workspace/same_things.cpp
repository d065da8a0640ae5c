#include "model/workspace/same_things.hpp"

#include <map>

namespace stagesmith::editor {
namespace {

/// A kind of thing, and a corner of the last mark that shows it.
using ThingPlace = std::tuple<std::int32_t, std::int32_t, std::int32_t>;

ThingPlace thing_place(const Mark& mark) {
    return {mark.subject.kind, mark.bounds().x, mark.bounds().y};
}

}  // namespace

std::vector<Subject> same_things(std::span<const Subject> things, const GenerationResult& before,
                                 const GenerationResult& after, int page) {
    // A level may have millions of marks, so only those of the things are kept.
    std::map<std::pair<std::int32_t, std::int32_t>, ThingPlace> places;
    for (const Subject thing : things) places[{thing.kind, thing.index}] = {};
    for (const Mark& mark : before.scenes[page].trace().marks()) {
        const auto found = places.find({mark.subject.kind, mark.subject.index});
        if (found != places.end() && mark.retires == Mark::never) found->second = thing_place(mark);
    }
    std::map<ThingPlace, std::vector<Subject>> standing_there;
    for (const auto& [thing, place] : places) standing_there[place] = {};
    for (const Mark& mark : after.scenes[page].trace().marks()) {
        if (!mark.subject || mark.retires != Mark::never) continue;
        const auto found = standing_there.find(thing_place(mark));
        if (found != standing_there.end()) found->second.push_back(mark.subject);
    }

    std::vector<Subject> same;
    for (const Subject thing : things) {
        const std::string title = before.level->describe(thing, page).title;
        const auto has_the_title = [&](Subject other) { return after.level->describe(other, page).title == title; };
        const std::vector<Subject>& there = standing_there[places[{thing.kind, thing.index}]];
        if (const auto found = std::ranges::find_if(there, has_the_title); found != there.end()) {
            same.push_back(*found);
        } else if (has_the_title(thing) || std::ranges::count(there, thing) > 0) {
            same.push_back(thing);
        }
    }
    return same;
}

}  // namespace stagesmith::editor
