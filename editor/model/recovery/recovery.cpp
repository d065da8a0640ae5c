#include "model/recovery/recovery.hpp"

#include <stagesmith/base/hash.hpp>

#include <random>
#include <utility>

namespace stagesmith::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds time_between_writes{1};

std::vector<io::Path> entries_of(const io::Path& folder) {
    std::vector<io::Path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        found.push_back(entry->path());
    return found;
}

std::vector<io::Path> drafts_in(const io::Path& folder) {
    std::vector<io::Path> files = entries_of(folder);
    std::erase_if(files, [](const io::Path& file) { return file.extension() != ".json"; });
    return files;
}

fs::file_time_type time_of(const io::Path& path) {
    std::error_code ignored;
    return fs::last_write_time(path, ignored);
}

}  // namespace

DraftFolder::~DraftFolder() {
    if (!is_ours() || !drafts_in(path_).empty()) return;
    lock_.reset();  // Windows removes no file that is open.
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void OrphanedDraft::discard() const {
    std::error_code ignored;
    fs::remove(file, ignored);
}

std::vector<OrphanedDraft> claim_orphans(const io::Path& root) {
    std::vector<OrphanedDraft> orphans;
    for (const io::Path& path : entries_of(root)) {
        // A young folder without drafts may be one whose editor is just about to lock it.
        if (drafts_in(path).empty() && time_of(path) > fs::file_time_type::clock::now() - std::chrono::hours(1))
            continue;
        const auto folder = std::make_shared<DraftFolder>(path);
        if (!folder->is_ours()) continue;
        for (const io::Path& file : drafts_in(path)) orphans.push_back({file, read_draft(file), folder});
    }
    std::sort(orphans.begin(), orphans.end(),
              [](const OrphanedDraft& a, const OrphanedDraft& b) { return time_of(a.file) < time_of(b.file); });
    return orphans;
}

Autosave::Autosave(io::Path root, Wake wake)
    : root_(std::move(root)), wake_(std::move(wake)), thread_([this] { work(); }) {}

Autosave::~Autosave() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Autosave::keep(const std::string& key, std::optional<Draft> draft) {
    if (root_.empty() || std::exchange(handed_[key], draft) == draft) return;
    const std::scoped_lock lock(mutex_);
    waiting_[key] = std::move(draft);
    changed_.notify_one();
}

void Autosave::supersede(const std::string& key, OrphanedDraft orphan) {
    const std::scoped_lock lock(mutex_);
    waiting_[key] = handed_[key];
    superseded_.emplace(key, std::move(orphan));
    changed_.notify_one();
}

std::optional<Error> Autosave::take_failure() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(failure_, std::nullopt);
}

Status Autosave::write(const std::string& key, const std::optional<Draft>& draft) {
    std::error_code error;
    if (!draft) {
        if (folder_) fs::remove(folder_->path() / (key + ".json"), error);
        return Done{};
    }
    if (!folder_ || !fs::exists(folder_->path(), error)) {
        const io::Path path = root_ / hash_text(scramble(std::random_device()()));
        fs::create_directories(path, error);
        if (error) return Error{error.message()}.at(io::path_text(root_));
        folder_.emplace(path);
    }
    if (!folder_->is_ours()) {
        const io::Path path = folder_->path();
        if (!folder_.emplace(path).is_ours()) return Error{"no file can be locked there"}.at(io::path_text(root_));
    }
    return io::save_file(folder_->path() / (key + ".json"), draft_text(*draft));
}

void Autosave::work() {
    bool failing = false;
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
        const bool is_last_round = closing_;
        const Drafts drafts = std::exchange(waiting_, {});
        Drafts unwritten;
        auto superseded = std::exchange(superseded_, {});
        lock.unlock();
        std::optional<Error> failure;
        for (const auto& [key, draft] : drafts) {
            if (const Status written = write(key, draft); !written) {
                failure = written.error();
                unwritten[key] = draft;
                continue;
            }
            while (const auto orphan = superseded.extract(key)) orphan.mapped().discard();
        }
        lock.lock();
        if (is_last_round) return;
        waiting_.merge(unwritten);  // To be tried again, unless a newer one has come.
        superseded_.merge(superseded);
        if (!std::exchange(failing, failure.has_value()) && failure) {
            failure_ = failure;
            wake_();
        }
        changed_.wait_for(lock, time_between_writes, [this] { return closing_; });
    }
}

}  // namespace stagesmith::editor
