#pragma once

#include "generators/job.hpp"
#include "halls/halls.hpp"

namespace stagesmith::halls {

enum class Stage : std::uint8_t { Rooms, Passages, Contents };
enum class Layer : std::uint8_t { Tiles, Doorways, Entities };
enum class SubjectKind : std::uint8_t { Doorway = 1, Entity };

Generated<Halls> make(const Generator& version, const Params& params, Seed seed, Context& context);

}  // namespace stagesmith::halls
