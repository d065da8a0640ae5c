#include "model/templates/template_model.hpp"

#include "model/document/unused_names.hpp"
#include "model/graph/flow_graph.hpp"
#include "model/templates/template_edits.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>

namespace stagesmith::editor {
namespace {

/// Half a frame at 60 Hz.
constexpr std::chrono::milliseconds template_checking_budget{8};

UnusedNames ids_of(const TemplateLibrary& library, int except = -1) {
    UnusedNames ids('_');
    for (int position = 0; position < count_of(library); ++position) {
        if (position != except) ids.add(library[position].id);
    }
    return ids;
}

/// Such as "Delete a door" or "Paste 3 parts".
std::string template_parts_label(const char* verb, const CopiedTemplateParts& parts) {
    if (parts.count() > 1) return text("{} {} parts", verb, parts.count());
    return text("{} {}", verb, parts.doors.empty() ? "an entity" : "a door");
}

}  // namespace

void TemplateModel::follow_library() {
    const std::shared_ptr<const TemplateLibrary> before =
        std::exchange(templates_, workspace_->document.preset().rooms.templates);
    if (before == templates_) return;
    reviews_.resize(templates_->size());
    std::optional<int> first_change;
    for (int position = 0; before && position < count_of(*templates_); ++position) {
        if (position < count_of(*before) && (*before)[position] == (*templates_)[position]) continue;
        reviews_[position].reset();
        first_change = first_change.value_or(position);
    }
    // The selection follows a change, so that an undo shows what it undid.
    if (first_change) select(*first_change);
    std::vector<Problem> faults = flow::check_ids(*templates_);
    for (const std::vector<Problem>* list : {&id_faults_, &faults}) {
        for (const Problem& fault : *list) {
            if (fault.subject.index < count_of(reviews_)) reviews_[fault.subject.index].reset();
        }
    }
    id_faults_ = std::move(faults);
}

bool TemplateModel::update(Workspace& workspace) {
    workspace_ = &workspace;
    follow_library();
    if (workspace.wanted_part.kind == static_cast<int>(flow::SubjectKind::Template)) {
        select(std::exchange(workspace.wanted_part, {}).index);
        filter.clear();
    }
    selected_ = std::clamp(selected_, 0, std::max(0, count_of(templates()) - 1));
    const RoomTemplate* room = selected_template();
    parts.drop_if([room](TemplatePart part) {
        return !room || room->is_generated() ||
               part.index >= (part.kind == TemplatePart::Kind::Door ? count_of(room->doors) : count_of(room->entities));
    });

    const auto deadline = std::chrono::steady_clock::now() + template_checking_budget;
    for (int i = 0; i < count_of(reviews_); ++i) {
        const int position = (selected_ + i) % count_of(reviews_);
        if (reviews_[position]) continue;
        if (i > 0 && std::chrono::steady_clock::now() > deadline) return false;
        const RoomTemplate& checked = templates()[position];
        Review& review = reviews_[position].emplace(Review{flow::check_template(checked, position), {}, {}});
        if (review.faults.empty()) review.notes = flow::template_notes(checked, position);
        if (checked.is_generated() && review.faults.empty()) review.picture = flow::drawn_template(checked, 0);
        std::ranges::copy_if(id_faults_, std::back_inserter(review.faults),
                             [&](const Problem& fault) { return fault.subject.index == position; });
    }
    return true;
}

void TemplateModel::select(int position) {
    if (position != selected_) parts.clear();
    selected_ = position;
}

std::vector<int> TemplateModel::listed() const {
    const std::vector<std::string> words = split(io::folded(filter), ' ');
    std::vector<int> found;
    for (int position = 0; position < count_of(templates()); ++position) {
        const std::string names =
            io::folded(text("{} {}", templates()[position].id, joined(templates()[position].tags)));
        if (std::ranges::all_of(words, [&](const std::string& word) { return names.find(word) != std::string::npos; }))
            found.push_back(position);
    }
    return found;
}

const std::vector<Problem>* TemplateModel::faults_of(int position) const {
    return position < count_of(reviews_) && reviews_[position] ? &reviews_[position]->faults : nullptr;
}

const RoomTemplate& TemplateModel::picture_of(int position) const {
    return templates()[position].is_generated() && reviews_[position] ? reviews_[position]->picture
                                                                      : templates()[position];
}

std::vector<int> TemplateModel::users_of(int position) const {
    const std::vector<flow::Node> nodes = graph_of(workspace_->document.preset()).nodes;
    std::vector<int> rows;
    for (int row = 0; row < count_of(nodes); ++row) {
        if (flow::fits(templates()[position], nodes[row])) rows.push_back(row);
    }
    return rows;
}

std::optional<std::int64_t> TemplateModel::picks_of(int position) const {
    const BatchResults* batch = workspace_->lab.batch_results();
    if (!batch || !same_levels(batch->preset, workspace_->document.preset()) ||
        position >= count_of(batch->summary.uses))
        return std::nullopt;
    return batch->summary.uses[position];
}

Status TemplateModel::commit(std::string label, TemplateLibrary library) {
    std::int64_t cells = 0;
    for (const RoomTemplate& room : library) cells += room.cell_count();
    if (count_of(library) > most_templates_in_a_library || cells > most_cells_in_a_library) {
        return Error{text("A library may have {} templates, with {} cells in all.",
                          grouped(most_templates_in_a_library), grouped(most_cells_in_a_library))};
    }
    workspace_->document.set_templates(std::move(label), std::move(library));
    return Done{};
}

Status TemplateModel::change(std::string label, RoomTemplate changed) {
    TemplateLibrary library = *workspace_->document.preset().rooms.templates;
    library[selected_] = std::move(changed);
    return commit(std::move(label), std::move(library));
}

Status TemplateModel::rename(const std::string& id) {
    if (UnusedNames others = ids_of(templates(), selected_); others.has(id))
        return Error{text("Another template has the id “{}”. “{}” is free.", id, others.take(id))};
    if (id.find(',') != std::string::npos) return Error{"An id cannot hold a comma, because nodes list it among tags."};
    RoomTemplate room = templates()[selected_];
    const std::string before = std::exchange(room.id, id);
    const auto is_old_id = [&](const std::string& name) { return same_name(name, before); };
    const std::vector<std::string> library_tags = tags_of(templates());
    FlowGraph graph = graph_of(workspace_->document.preset());
    for (flow::Pin& pin : graph.pins) pin.template_id = is_old_id(pin.template_id) ? id : pin.template_id;
    for (flow::Node& node : graph.nodes) {
        std::vector<std::string> tags = split(node.tags, ',');
        if (std::ranges::none_of(tags, is_old_id) || std::ranges::any_of(library_tags, is_old_id)) continue;
        std::ranges::replace_if(tags, is_old_id, id);
        node.tags = joined(tags);
    }
    workspace_->document.begin_gesture();
    const Status changed = change("Rename " + before, std::move(room));
    if (changed) set_graph(workspace_->document, "Rename " + before, graph);
    workspace_->document.end_gesture();
    return changed;
}

Status TemplateModel::insert(std::string label, RoomTemplate room) {
    TemplateLibrary library = templates();
    room.id = ids_of(library).take(room.id);
    library.insert(library.begin() + (library.empty() ? 0 : selected_ + 1), std::move(room));
    const Status inserted = commit(std::move(label), std::move(library));
    filter.clear();
    update(*workspace_);
    return inserted;
}

Status TemplateModel::add() {
    return insert("Add a template", new_template("new_room"));
}

Status TemplateModel::duplicate() {
    return selected_template() ? insert("Duplicate a template", *selected_template()) : Done{};
}

void TemplateModel::remove() {
    if (!selected_template()) return;
    TemplateLibrary library = templates();
    library.erase(library.begin() + selected_);
    workspace_->document.set_templates("Delete " + selected_template()->id, std::move(library));
    parts.clear();
    update(*workspace_);
}

Status TemplateModel::add_copies(const char* verb, const CopiedTemplateParts& copies, std::optional<Point> cell) {
    if (!selected_template()) return Done{};
    RoomTemplate room = *selected_template();
    if (room.is_generated()) return Error{"Each seed draws this shape anew. Choose Edit this shape, and then paste."};
    const std::vector<TemplatePart> added = add_parts(room, copies, cell);
    if (Status done = change(template_parts_label(verb, editor::copy_parts(room, added)), room); !done) return done;
    if (!added.empty()) parts.set_all(added);
    update(*workspace_);
    if (count_of(added) == copies.count()) return Done{};
    return Error{
        text("There is no space for {} of the {}. An entity needs free floor, and a door a free stretch of wall.",
             copies.count() - count_of(added), copies.count())};
}

void TemplateModel::copy_parts() {
    if (!parts.empty()) clipboard_ = editor::copy_parts(*selected_template(), parts.all());
}

Status TemplateModel::duplicate_parts() {
    if (parts.empty()) return Done{};
    return add_copies("Duplicate", editor::copy_parts(*selected_template(), parts.all()), std::nullopt);
}

void TemplateModel::delete_parts() {
    if (parts.empty()) return;
    TemplateLibrary library = templates();
    std::string label = template_parts_label("Delete", editor::copy_parts(library[selected_], parts.all()));
    editor::delete_parts(library[selected_], parts.all());
    parts.clear();
    workspace_->document.set_templates(std::move(label), std::move(library));
}

std::vector<std::string> tags_of(const TemplateLibrary& library) {
    std::map<std::string, std::string> spellings;
    for (const RoomTemplate& room : library) {
        for (const std::string& tag : room.tags) spellings.emplace(lower_case(tag), tag);
    }
    std::vector<std::string> tags;
    tags.reserve(spellings.size());
    for (const auto& spelling : spellings) tags.push_back(spelling.second);
    return tags;
}

}  // namespace stagesmith::editor
