#pragma once

#include <stagesmith/view/mesh.hpp>

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace stagesmith::editor {

inline glm::vec3 to_glm(view::Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

}  // namespace stagesmith::editor
