# The editor's state and work, with no ImGui, so that it is tested without a window.
add_library(stagesmith_model STATIC)
stagesmith_add_sources(stagesmith_model model)
target_include_directories(stagesmith_model PUBLIC .)
target_link_libraries(stagesmith_model PUBLIC stagesmith_lab Threads::Threads PRIVATE stagesmith_glm)

add_library(stagesmith_editor STATIC)
stagesmith_add_sources(stagesmith_editor widgets canvas pages/* shell)
target_link_libraries(stagesmith_editor PUBLIC stagesmith_model stagesmith_imgui PRIVATE stagesmith_assets)
