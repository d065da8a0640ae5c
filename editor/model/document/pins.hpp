#pragma once

#include "model/document/grips.hpp"
#include "model/workspace/workspace.hpp"

namespace stagesmith::editor {

/// Edits a workspace's pins, each change as an undo entry. Areas are in the trace's coordinates, on the page in view.
class Pins {
public:
    explicit Pins(Workspace& workspace) : workspace_(workspace), spec_(workspace.generator().pins) {}

    /// Whether the generator has pins at all. Nothing else may be called without.
    bool offered() const { return spec_.param >= 0; }

    const std::vector<Values>& rows() const { return workspace_.document.preset().params[spec_.param].rows; }
    const ParamSpec& table() const { return workspace_.generator().params[spec_.param]; }
    bool is_in_view(int row) const;
    Rect area_of(int row) const;
    /// For a subject that can be pinned.
    Rect area_of(Subject subject) const;
    bool has_space() const { return count_of(rows()) < table().limits.max; }

    bool can_pin(Subject subject) const;
    /// The row that pins the subject, or -1.
    int row_of(Subject subject) const;

    /// These select the new pin.
    void pin(Subject subject);
    void draw(Point from, Point to);

    /// Adds pins of the sizes and themes in these rows, around `place` or else beside their own places, and clear of
    /// the other pins. Their types are left to the generator, which counts each. It selects the last.
    Status add_copies(const char* verb, const std::vector<Values>& copied, std::optional<Point> place);

    /// Pins everything on every page. An error, and no change, when the table cannot hold it all.
    Status pin_all();

    void drag(int row, Rect before, Grip grip, Point by);
    /// Gives the newest pin the box between two points.
    void redraw_last(Point from, Point to);
    void change(int row, Values values);
    void unpin(int row);
    void unpin_all();

private:
    /// `only_pins` sets the generator's flag for a level of pins alone, if it has one: the table's key and "_only".
    void commit(const std::string& verb, std::vector<Values> rows, std::optional<bool> only_pins = {});
    /// The table, as it must be for further pins to leave the level as it is shown.
    std::vector<Values> rows_that_keep_the_level() const;
    Rect space() const;
    Limits sides() const;
    Rect box_between(Point from, Point to) const;

    Workspace& workspace_;
    const PinSpec& spec_;
};

}  // namespace stagesmith::editor
