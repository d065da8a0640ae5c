# The editor's state and work, with no ImGui, so that it is tested without a window.
stagesmith_sources(sources model)
add_library(stagesmith_model STATIC ${sources})
target_include_directories(stagesmith_model PUBLIC .)
target_link_libraries(stagesmith_model PUBLIC stagesmith_lab Threads::Threads)
stagesmith_warnings(stagesmith_model)

stagesmith_sources(sources widgets canvas panels shell)
add_library(stagesmith_editor STATIC ${sources})
target_link_libraries(stagesmith_editor PUBLIC stagesmith_model stagesmith_imgui PRIVATE stagesmith_assets)
stagesmith_warnings(stagesmith_editor)
