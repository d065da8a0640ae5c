#include "generators/flow/resolved_params.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::flow {

ResolvedParams::ResolvedParams(const Generator& its_generator, Params its_params,
                               std::shared_ptr<const TemplateLibrary> its_library,
                               const std::function<bool()>& cancelled)
    : generator(its_generator),
      params(std::move(its_params)),
      library(its_library ? std::move(its_library) : std::make_shared<const TemplateLibrary>()),
      problems(check_values(generator.params, to_values(generator.params, params))) {
    if (!first_error(problems)) resolve_graph(*this);
    if (!first_error(problems)) resolve_templates(*this);
    if (!first_error(problems)) check_planarity(*this);
    if (!first_error(problems)) check_play(*this, cancelled);
    if (!first_error(problems)) check_doors(*this);
    if (!first_error(problems)) resolve_pins(*this);
    if (!first_error(problems)) check_supply(*this);
}

std::string quoted_node(const ResolvedParams& resolved, std::int32_t node) {
    return text("'{}'", resolved.params.nodes[node].name);
}

std::string link_ends_text(const ResolvedParams& resolved, std::int32_t row) {
    return text("from '{}' to '{}'", resolved.params.links[row].a, resolved.params.links[row].b);
}

Problem node_problem(const char* rule, std::int32_t node, std::string message, std::string remedy) {
    return {Severity::Error, rule, std::move(message), std::move(remedy), {"nodes"}, subject(SubjectKind::Node, node)};
}

Problem link_problem(const char* rule, std::int32_t row, std::string message, std::string remedy) {
    return {Severity::Error, rule, std::move(message), std::move(remedy), {"links"}, subject(SubjectKind::Link, row)};
}

}  // namespace stagesmith::flow
