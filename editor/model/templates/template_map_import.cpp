#include "model/templates/template_map_import.hpp"

#include <stagesmith/flow.hpp>

namespace stagesmith::editor {

TemplateMapImport::TemplateMapImport(io::Path path, io::MapFile map, std::shared_ptr<const TemplateLibrary> library,
                                     const io::TemplateImportOptions& earlier)
    : path_(std::move(path)), map_(std::move(map)), library_(std::move(library)), options_(earlier) {
    options_.uses.clear();
    for (const io::MapName& name : map_.names) {
        const auto known = earlier.uses.find(name.key);
        const auto use = known != earlier.uses.end() ? known->second : io::suggested_template_use(name.key);
        if (use && name.count > 0) options_.uses.emplace(name.key, *use);
    }
}

void TemplateMapImport::set_options(io::TemplateImportOptions options, Tasks& tasks) {
    options_ = std::move(options);
    tasks.start("Making the templates",
                [self = shared_from_this(), options = options_, turn = ++asked_](Progress& progress) -> Tasks::Ending {
                    const auto preview =
                        std::make_shared<Preview>(Preview{io::import_templates(self->map_, options, *self->library_)});
                    for (std::size_t i = 0; preview->import && i < preview->import->templates.size(); ++i) {
                        if (progress.cancelled) return {};
                        const int position = preview->import->templates[i].position;
                        preview->faults.push_back(flow::check_template(preview->import->library[position], position));
                    }
                    return [self, preview, turn] {
                        if (turn > self->answered_) std::tie(self->answered_, self->preview_) = std::tie(turn, preview);
                    };
                });
}

}  // namespace stagesmith::editor
