#include "generators/run/stages.hpp"

// Each rule is stated afresh here, from the finished run alone, so that a fault in a stage cannot hide in both.
namespace stagesmith::run {
namespace {

class RunChecker {
public:
    RunChecker(const Run& run, const Params& params) : run_(run), params_(params) {}

    std::vector<Problem> judge() {
        require(count_of(run_.levels) == params_.level_count, "level-count", "the run has another number of levels");
        for (order_ = 0; order_ < count_of(run_.levels); ++order_) {
            position_ = 0;
            const RunLevel& level = run_.levels[order_];
            check_level(level);
            for (; position_ < count_of(level.rooms); ++position_) {
                check_type(level.rooms);
                check_prototype(level);
                check_difficulty(level.rooms);
            }
        }
        return faults_.take();
    }

private:
    void require(bool holds, const char* rule, const char* otherwise) {
        if (!holds)
            faults_.add(rule, text("In level {}, at room {}, {}.", order_ + 1, position_ + 1, otherwise),
                        room_subject(order_, position_));
    }

    void check_level(const RunLevel& level) {
        const auto count = [&](RoomType type) {
            return std::count_if(level.rooms.begin(), level.rooms.end(),
                                 [type](const Room& room) { return room.type == type; });
        };
        require(Limits{params_.room_count_min, params_.room_count_max}.contains(count_of(level.rooms)), "room-count",
                "the level's length is out of range");
        require(count(RoomType::Elite) >= params_.elite_count_min, "elite-count", "the level has too few elites");
        require(Limits{params_.reward_count_min, params_.reward_count_max}.contains(count(RoomType::Reward)),
                "reward-count", "the number of rewards is out of range");
        for (std::int32_t earlier = 0; earlier < order_; ++earlier) {
            const RunLevel& other = run_.levels[earlier];
            require(other.world != level.world, "world-repeat", "the world has come before");
            require(other.rooms.back().difficulty.pressure < level.rooms.back().difficulty.pressure, "boss-pressure",
                    "the boss is no harder than an earlier one");
        }
    }

    void check_type(std::span<const Room> rooms) {
        const std::int32_t index = position_ + 1;
        const std::int32_t after = count_of(rooms) - index;
        const RoomType type = rooms[position_].type;
        // The middle room has as many after it as before it, or one more.
        const bool in_middle = after == position_ || after == position_ + 1;
        require((type == RoomType::Start) == (index == 1) && (type == RoomType::Boss) == (after == 0) &&
                    (type == RoomType::Shop) == in_middle &&
                    (type == RoomType::Rest) == (after == params_.rest_before_boss),
                "fixed-room", "a start, shop, rest or boss is out of place");
        const bool follows_its_type = position_ > 0 && rooms[position_ - 1].type == type;
        require(!params_.separate_rewards || type != RoomType::Reward || !follows_its_type, "reward-pair",
                "two rewards stand side by side");
        if (type != RoomType::Elite) return;
        require(index >= params_.elite_first_room, "elite-early", "an elite comes too early");
        require(!follows_its_type, "elite-pair", "two elites stand side by side");
    }

    bool may_stand_here(std::int32_t id, const RunLevel& level) const {
        const Prototype& prototype = (*run_.library->rooms)[id];
        return prototype.type == level.rooms[position_].type &&
               Limits{prototype.min_index, prototype.max_index}.contains(position_ + 1) && prototype.weight > 0 &&
               prototype.world == run_.library->worlds[level.world];
    }

    void check_prototype(const RunLevel& level) {
        const Room& room = level.rooms[position_];
        const RoomCheck& check = run_.library->checks[room.prototype];
        require(may_stand_here(room.prototype, level), "wrong-prototype",
                "the prototype does not fit the world, type or index");
        require(check.reachable && check.traps.empty() && check.usable(), "uncrossable",
                "the player cannot be sure to cross the room");
        require(check.grade >= params_.least_grade, "too-hard", "a jump is harder than is allowed");

        const auto came_before = [&](std::int32_t id) {
            const std::int32_t first = params_.repeats == Repeats::NotAdjacent ? std::max(0, position_ - 1) : 0;
            return std::any_of(level.rooms.begin() + first, level.rooms.begin() + position_,
                               [id](const Room& earlier) { return earlier.prototype == id; });
        };
        if (params_.repeats != Repeats::Allow && came_before(room.prototype)) {
            for (std::int32_t id = 0; id < count_of(run_.library->checks); ++id) {
                require(!may_stand_here(id, level) || !run_.library->checks[id].usable() || came_before(id),
                        "needless-repeat", "a prototype repeats while another remains");
            }
        }
        if (position_ == 0) return;
        const Room& before = level.rooms[position_ - 1];
        require(
            room.origin.x - before.origin.x == run_.prototype_of(before).width &&
                room.origin.y + run_.prototype_of(room).entry.y == before.origin.y + run_.prototype_of(before).exit.y,
            "room-offset", "the entry does not meet the exit before it");
    }

    void check_difficulty(std::span<const Room> rooms) {
        const Room& room = rooms[position_];
        const Difficulty& rated = room.difficulty;
        const std::int32_t quarter_points = std::min(72, 12 * order_ + 3 * (position_ + 1));
        require(rated.upgrade_score * 4 == quarter_points * one && rated.weapon_mod_count == order_ + 1 &&
                    rated.world_count == order_ + 1 && rated.synergy_count == order_ &&
                    rated.purity == params_.purity && rated.total_rooms == count_of(rooms),
                "difficulty-context", "the player's expected build is wrong");
        const bool is_boss = room.type == RoomType::Boss;
        const bool is_fight = is_boss || room.type == RoomType::Combat || room.type == RoomType::Elite;
        require(is_fight ? rated.pressure > 0 : rated.pressure == 0, "pressure-type",
                "pressure belongs to fights alone");
        const bool capped = params_.pressure_cap > 0 && !is_boss;
        require(!capped || rated.pressure <= params_.pressure_cap, "pressure-cap", "the pressure is above the cap");
        if (!is_fight || (capped && rated.pressure == params_.pressure_cap)) return;
        for (const Room& earlier : rooms.first(position_)) {
            const bool comparable = earlier.type == RoomType::Combat || earlier.type == room.type;
            require(!comparable || earlier.difficulty.pressure < rated.pressure, "pressure-order",
                    "the pressure does not rise");
        }
    }

    const Run& run_;
    const Params& params_;
    std::int32_t order_ = 0;
    std::int32_t position_ = 0;
    RuleViolations faults_;
};

}  // namespace

std::vector<Problem> broken_rules(const Run& run, const Params& params) {
    return RunChecker(run, params).judge();
}

}  // namespace stagesmith::run
