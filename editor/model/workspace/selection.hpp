#pragma once

#include <stagesmith/base/geometry.hpp>

#include <algorithm>
#include <set>
#include <vector>

namespace stagesmith::editor {

/// The things that are selected on a canvas, each once, in the order that they were chosen. A `Thing` has a `kind` and
/// an `index`, and tests false when it stands for nothing.
template <class Thing>
class Selection {
public:
    const std::vector<Thing>& all() const { return things_; }
    bool empty() const { return things_.empty(); }
    int count() const { return count_of(things_); }
    bool contains(Thing thing) const { return std::ranges::find(things_, thing) != things_.end(); }
    /// Nothing unless exactly one thing is selected.
    Thing only() const { return things_.size() == 1 ? things_.front() : Thing{}; }

    void clear() { things_.clear(); }
    void set(Thing thing) { things_.assign(thing ? 1 : 0, thing); }
    void set_all(std::vector<Thing> things) {
        std::set<std::pair<int, int>> seen;
        std::erase_if(things, [&](Thing thing) {
            return !thing || !seen.emplace(static_cast<int>(thing.kind), thing.index).second;
        });
        things_ = std::move(things);
    }
    void add(const std::vector<Thing>& more) {
        things_.insert(things_.end(), more.begin(), more.end());
        set_all(std::move(things_));
    }
    void toggle(Thing thing) {
        if (thing && std::erase(things_, thing) == 0) things_.push_back(thing);
    }
    /// For a press or a right click: a thing that is selected already keeps the others with it.
    void set_unless_selected(Thing thing) {
        if (!contains(thing)) set(thing);
    }
    template <class Test>
    void drop_if(Test test) {
        std::erase_if(things_, test);
    }

private:
    std::vector<Thing> things_;
};

}  // namespace stagesmith::editor
