#pragma once

#include "generators/job.hpp"
#include "halls/halls.hpp"

namespace stagesmith::halls {

enum class Stage : std::uint8_t { Rooms, Passages, Contents };
enum class Layer : std::uint8_t { Tiles, Doorways, Entities };
enum class SubjectKind : std::uint8_t { Doorway = 1, Entity };

Generated<Halls> make(const Generator& version, const Params& params, Seed seed, Context& context);

// What TypedLevel calls.
grid::View grid_view_of(const Halls& halls, const Params& params);
void write_content(const Halls& halls, const Params& params, DataWriter& out);
Description describe_subject(const Halls& halls, const Params& params, Subject subject);
Description describe_place(const Halls& halls, Point point);

}  // namespace stagesmith::halls
