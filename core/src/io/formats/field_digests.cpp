#include "io/formats/field_digests.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::io {

std::size_t FieldDigests::field_in(std::size_t parent, std::string_view key) {
    for (const std::size_t child : fields_[parent].children) {
        if (fields_[child].key == key) return child;
    }
    if (comparing_) {
        if (!stray_field_) stray_field_ = stagesmith::text("{}.{}", path_of_field(parent), key.substr(0, 80));
        return parent;
    }
    fields_[parent].children.push_back(fields_.size());
    fields_.push_back({std::string(key), parent});
    return fields_.size() - 1;
}

FieldDigests::Scope FieldDigests::add(std::string_view key, Hash value) {
    Scope& outer = scopes_.back();
    Scope inner{key.empty() ? outer.field : field_in(outer.field, key), outer.place};
    inner.place.add(key.empty() ? outer.items++ : -1);
    Field& field = fields_[inner.field];
    (comparing_ ? field.found : field.expected) += value.add(static_cast<std::int64_t>(inner.place.value())).value();
    field.was_found = comparing_;
    return inner;
}

std::string FieldDigests::path_of_field(std::size_t field) const {
    return field == 0 ? fields_[0].key : path_of_field(fields_[field].parent) + "." + fields_[field].key;
}

std::optional<std::string> FieldDigests::difference() const {
    if (stray_field_) return *stray_field_ + " should not be there";
    const std::vector<std::string>& added = generator_.added_fields;
    for (std::size_t id = 0; id < fields_.size(); ++id) {
        const Field& field = fields_[id];
        const Field& parent = fields_[field.parent];
        const bool is_added = std::find(added.begin(), added.end(), parent.key + "." + field.key) != added.end();
        const bool went_with_its_parent = field.parent > 0 && !parent.was_found;
        if (field.found == field.expected || (!field.was_found && (is_added || went_with_its_parent))) continue;
        return path_of_field(id) + (field.was_found ? " is not as it was exported" : " is missing");
    }
    return std::nullopt;
}

}  // namespace stagesmith::io
