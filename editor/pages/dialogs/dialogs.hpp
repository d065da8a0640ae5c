#pragma once

#include "model/session/session.hpp"
#include "widgets/controls.hpp"

#include <functional>

namespace stagesmith::editor {

/// Draws a dialog for one frame, and returns whether it stays open. It keeps its own state.
using DialogFunction = std::function<bool(Ui&)>;

/// Dialogs show one at a time, the newest first.
class Dialogs {
public:
    void open(DialogFunction dialog) { stack_.push_back(std::make_shared<DialogFunction>(std::move(dialog))); }
    bool any() const { return !stack_.empty(); }
    void draw(Ui& ui);

private:
    std::vector<std::shared_ptr<DialogFunction>> stack_;
};

struct FileRequest {
    enum class Purpose : std::uint8_t { Open, Save, Folder };

    Purpose purpose = Purpose::Open;
    std::string title;
    std::string verb;                     ///< On the button that confirms.
    std::vector<std::string> extensions;  ///< A saved name with none of these gets the first.
    std::string name{};                   ///< Suggested.
    std::function<void(const io::Path&)> chosen{};
    io::Path* own_folder = nullptr;  ///< Kept in place of the settings' folder, for this kind of file alone.
};

/// Starts in the settings' folder, and leaves its last folder there.
DialogFunction file_browser(FileRequest request, Settings& settings);

DialogFunction export_dialog(Session& session, Dialogs& dialogs);
/// `open_file` asks for a file in the gallery's place.
DialogFunction preset_gallery(Session& session, std::function<void()> open_file);
DialogFunction error_dialog(Error error);
DialogFunction information_dialog(Information information);
DialogFunction recovery_dialog(Session& session, OrphanedDraft orphan);
DialogFunction outside_change_dialog(Session& session, OutsideChange change);

/// `save` saves the active document, and calls its argument if that worked.
DialogFunction unsaved_dialog(PendingLoss loss, std::function<void(std::function<void()>)> save);

}  // namespace stagesmith::editor
