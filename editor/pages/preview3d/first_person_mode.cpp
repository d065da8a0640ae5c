#include "pages/preview3d/first_person_mode.hpp"

namespace stagesmith::editor {
namespace {

class FirstPersonMode final : public PlayMode {
public:
    explicit FirstPersonMode(std::shared_ptr<FirstPersonWalk> person) : person_(std::move(person)) {}

    void update(Session& session, play::Buttons held, std::int32_t milliseconds) override {
        person_->walk.follow(session.workspace().shared_shown());
        person_->update(held, milliseconds);
        if (person_->walk.walker()) session.workspace().turn_to(floor());
    }

    void restart(std::optional<Point> at) override { person_->walk.restart(location_at(floor(), at)); }
    void paint(Ui& /*ui*/, const Workspace& /*workspace*/, Canvas& /*canvas*/) override {}

    PlayStatus status() const override {
        constexpr std::array directions{"north", "east", "south", "west"};
        PlayStatus status = person_->walk.status();
        if (!status.facts.empty()) status.facts.push_back({"Facing", directions[static_cast<int>(person_->facing())]});
        return status;
    }

    std::optional<PlayFraming> framing() const override { return std::nullopt; }
    std::vector<PlayControl> controls() const override {
        return {{"↑ ↓", "Stick", "Walk"}, {"← →", "", "Turn"}, {"Drag", "", "Look"}};
    }
    std::vector<PlayAction> actions() override { return {solution_action(person_->walk)}; }

private:
    std::int32_t floor() const { return person_->walk.walker() ? person_->walk.walker()->location().floor : 0; }

    std::shared_ptr<FirstPersonWalk> person_;
};

}  // namespace

std::unique_ptr<PlayMode> first_person_mode(std::shared_ptr<FirstPersonWalk> person) {
    return std::make_unique<FirstPersonMode>(std::move(person));
}

}  // namespace stagesmith::editor
