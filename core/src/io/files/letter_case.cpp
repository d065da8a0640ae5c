#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>

#include <utf8proc.h>

#include <cstdlib>
#include <map>
#include <memory>

namespace stagesmith::io {

std::string folded(std::string_view name) {
    name = trimmed(name);
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), static_cast<utf8proc_ssize_t>(name.size()),
                     &mapped, static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    // A file's name need not be UTF-8, and then has no other spelling.
    return size < 0 ? std::string(name) : std::string(reinterpret_cast<const char*>(mapped), size);
}

void respell_references(Specs specs, Values& values) {
    for (std::size_t table = 0; table < specs.size(); ++table) {
        for (std::size_t column = 0; column < specs[table].columns.size(); ++column) {
            const ParamSpec& spec = specs[table].columns[column];
            if (spec.use != ParamUse::Name) continue;
            std::multimap<std::string, std::string> spellings;
            for (const Values& row : values[find_key(specs, spec.names_from)].rows)
                spellings.emplace(folded(row.front().text), row.front().text);
            for (Values& row : values[table].rows) {
                std::string& name = row[column].text;
                const auto [first, end] = spellings.equal_range(folded(name));
                const auto is_it = [&](const auto& spelling) { return same_name(spelling.second, name); };
                if (first != end && std::none_of(first, end, is_it)) name = first->second;
            }
        }
    }
}

}  // namespace stagesmith::io
