#include "model/session/session.hpp"

#include "model/files/folder.hpp"

namespace stagesmith::editor {
namespace {

io::Path inside(const io::Path& folder, const char* name) {
    return folder.empty() ? folder : folder / name;
}

}  // namespace

Session::Session(const io::Path& data_folder, const Wake& wake)
    : settings_file_(inside(data_folder, "settings.json")),
      is_first_start_(!settings_file_.empty() && !is_there(settings_file_)),
      settings_(Settings::load(settings_file_)),
      kept_settings_(is_first_start_ ? std::nullopt : std::optional(settings_)),
      workspaces_(wake),
      tasks_(wake, [this](const Error& cause) { messages_.fail(cause); }),
      drafts_(workspaces_, questions_, messages_, inside(data_folder, "recovery"), wake),
      outside_changes_(workspaces_, messages_, files_, wake) {}

void Session::update(double seconds) {
    messages_.update(seconds);
    tasks_.update(seconds);
    questions_.update();
    workspace().update(seconds);
    if (workspace().take_out_of_memory())
        messages_.fail(
            {"There is not enough memory to make a level this large. The picture is of the last one. Undo the change, "
             "or make the level smaller."});
    if (workspace().lab.error) messages_.fail(*std::exchange(workspace().lab.error, std::nullopt));
    // While it waits for exports, one that fails calls off the closing, and so does an edit that nobody was asked
    // about.
    if (!closing_with_.empty() && (messages_.error || closing_with_ != workspaces_.presets())) closing_with_.clear();
    closed_ = !closing_with_.empty() && tasks_.idle();
    outside_changes_.update();
    drafts_.update(closed_);
}

void Session::close(std::size_t from_workspace) {
    if (from_workspace == workspaces_.all().size()) {
        closing_with_ = workspaces_.presets();
    } else {
        questions_.confirm_loss(*workspaces_.all()[from_workspace],
                                [this, from_workspace] { close(from_workspace + 1); });
    }
}

std::string Session::title() {
    const Document& open = document();
    return text("{}{} – Stagesmith", open.path().empty() ? open.preset().name : io::path_text(open.path().filename()),
                open.dirty() ? " •" : "");
}

void Session::keep_settings() {
    if (settings_ == kept_settings_ || settings_file_.empty()) return;
    kept_settings_ = settings_;
    if (const Status saved = settings_.save(settings_file_); !saved)
        messages_.notify("The editor's settings were not kept. " + saved.error().message, true);
}

}  // namespace stagesmith::editor
