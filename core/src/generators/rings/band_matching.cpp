// The bands' least counts as a bipartite matching between bands and places on rings, by augmenting paths.
#include "generators/rings/stages.hpp"

#include <stagesmith/base/grid.hpp>

namespace stagesmith::rings {
namespace {

/// Such as "2, 3 and 5".
std::string list_text(std::span<const std::int32_t> numbers, std::int32_t offset) {
    std::string out;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (i > 0) out += i + 1 == numbers.size() ? " and " : ", ";
        out += text("{}", numbers[i] + offset);
    }
    return out;
}

class BandMatcher {
public:
    BandMatcher(Job& job, const Params& params, const Layout& layout, const BandUsage& usage, Rng& rng)
        : job_(job),
          params_(params),
          layout_(layout),
          usage_(usage),
          rng_(rng),
          placed_(params_.ring_count, count_of(params_.bands)),
          free_places_(params_.ring_count),
          capacities_(params_.ring_count) {
        for (const Band& band : params_.bands) missing_.push_back(band.least);
    }

    /// Rings take as few as they can. Those inside the safe radius are filled first, since few types may stand there.
    bool match() {
        if (match_within(
                [&](std::int32_t ring) { return allows_hostiles(params_, layout_, ring) ? 0 : params_.elements_min; }))
            return true;
        for (const bool only_what_fits : {true, false}) {
            for (std::int32_t count = params_.elements_min; count <= params_.elements_max && !job_.cancelled();
                 ++count) {
                const auto capacity = [&](std::int32_t ring) {
                    const std::int32_t fits = only_what_fits ? capacity_at(layout_.radii[ring], params_) : count;
                    return std::clamp(fits, params_.elements_min, count);
                };
                if (match_within(capacity)) return true;
            }
        }
        return false;
    }

    std::vector<std::vector<std::int32_t>> bands_by_ring() const {
        std::vector<std::vector<std::int32_t>> bands(params_.ring_count);
        for (std::int32_t ring = 0; ring < params_.ring_count; ++ring) {
            for (std::int32_t band = 0; band < count_of(missing_); ++band)
                bands[ring].insert(bands[ring].end(), placed_[Point{ring, band}], band);
        }
        return bands;
    }

    /// After a failure. A search that finds no free place has visited bands that together need more than their rings
    /// hold.
    Problem conflict() {
        const auto unmet = std::find_if(missing_.begin(), missing_.end(), [](std::int32_t count) { return count > 0; });
        place_one(static_cast<std::int32_t>(unmet - missing_.begin()));
        std::sort(bands_visited_.begin(), bands_visited_.end());
        std::vector<std::int32_t> rings;
        bool any_covered = false;
        bool kept_out_of_safety = false;
        for (std::int32_t ring = 0; ring < params_.ring_count; ++ring) {
            const bool covered = std::any_of(bands_visited_.begin(), bands_visited_.end(),
                                             [&](std::int32_t band) { return covers(band, ring); });
            if (reached_by_[ring] >= 0) rings.push_back(ring);
            any_covered = any_covered || covered;
            kept_out_of_safety = kept_out_of_safety || (covered && reached_by_[ring] < 0);
        }
        if (!any_covered) return covers_no_ring(bands_visited_.front());

        Problem problem{.rule = "band-unmet",
                        .message = text("{}, and {}.", needs_text(), space_text(rings, kept_out_of_safety)),
                        .remedy = text("Widen {}, lower its minimum count, or allow more elements on a ring{}.",
                                       bands_visited_.size() > 1 ? "one of those bands" : "the band",
                                       kept_out_of_safety ? "; or lower the safe radius" : ""),
                        .params = {"bands", "elements_max"}};
        if (rings.empty()) {
            problem.remedy = "Lower the safe radius, or move the band outwards.";
            problem.params = {"spawn_safe_radius", "radius_max", "bands"};
        } else if (kept_out_of_safety) {
            problem.params.emplace_back("spawn_safe_radius");
        }
        return problem;
    }

private:
    bool covers(std::int32_t band, std::int32_t ring) const {
        return distance_to(params_.bands[band], ring, params_) == 0;
    }

    bool may_stand(std::int32_t band, std::int32_t ring) const {
        return covers(band, ring) && (!usage_.type_of(band).hostile || allows_hostiles(params_, layout_, ring));
    }

    /// Raises each ring's capacity, and places all that then fit. Returns whether none is missing.
    template <class Capacity>
    bool match_within(Capacity capacity_of) {
        for (std::int32_t ring = 0; ring < params_.ring_count; ++ring) {
            const std::int32_t more = std::max(0, capacity_of(ring) - capacities_[ring]);
            capacities_[ring] += more;
            free_places_[ring] += more;
        }
        for (std::int32_t band = 0; band < count_of(missing_); ++band) {
            while (missing_[band] > 0 && place_one(band)) --missing_[band];
        }
        return std::all_of(missing_.begin(), missing_.end(), [](std::int32_t count) { return count == 0; });
    }

    /// A breadth-first search for a free place, through other bands that can move an element to make way.
    bool place_one(std::int32_t first_band) {
        reached_by_.assign(params_.ring_count, -1);
        std::vector<std::int32_t> leaves_ring(missing_.size(), -1);
        bands_visited_ = {first_band};
        for (std::size_t next = 0; next < bands_visited_.size(); ++next) {
            const std::int32_t band = bands_visited_[next];
            std::vector<std::int32_t> reached;
            for (std::int32_t ring = 0; ring < params_.ring_count; ++ring) {
                if (reached_by_[ring] >= 0 || !may_stand(band, ring)) continue;
                reached_by_[ring] = band;
                reached.push_back(ring);
            }
            if (const std::int32_t ring = draw_free_ring(reached); ring >= 0) {
                shift_towards(ring, leaves_ring);
                return true;
            }
            for (const std::int32_t ring : reached) {
                for (std::int32_t other = 0; other < count_of(missing_); ++other) {
                    if (other == first_band || leaves_ring[other] >= 0 || placed_[Point{ring, other}] == 0) continue;
                    leaves_ring[other] = ring;
                    bands_visited_.push_back(other);
                }
            }
        }
        return false;
    }

    /// Each free place is as likely as any other. -1 when there is none.
    std::int32_t draw_free_ring(std::span<const std::int32_t> rings) {
        std::int32_t total = 0;
        for (const std::int32_t ring : rings) total += free_places_[ring];
        std::int32_t drawn = total > 0 ? rng_.below(total) : 0;
        for (const std::int32_t ring : rings) {
            drawn -= free_places_[ring];
            if (drawn < 0) return ring;
        }
        return -1;
    }

    void shift_towards(std::int32_t free_ring, std::span<const std::int32_t> leaves_ring) {
        --free_places_[free_ring];
        for (std::int32_t ring = free_ring; ring >= 0;) {
            const std::int32_t band = reached_by_[ring];
            ++placed_[Point{ring, band}];
            ring = leaves_ring[band];
            if (ring >= 0) --placed_[Point{ring, band}];
        }
    }

    std::string needs_text() const {
        std::int32_t total = 0;
        for (const std::int32_t band : bands_visited_) total += params_.bands[band].least;
        const std::string names = list_text(bands_visited_, 1);
        return bands_visited_.size() > 1
                   ? text("Bands {} need {} elements together", names, total)
                   : text("Band {} needs {} of type {}", names, total, params_.bands[bands_visited_.front()].type);
    }

    std::string space_text(std::span<const std::int32_t> rings, bool kept_out_of_safety) const {
        if (rings.empty()) return "it is hostile, but all of the band's rings are inside the safe radius";
        return text("{} may stand on {} ring{s}{}, with space for {}", bands_visited_.size() > 1 ? "they" : "it",
                    rings.size(), kept_out_of_safety ? " outside the safe radius" : "",
                    count_of(rings) * params_.elements_max);
    }

    Problem covers_no_ring(std::int32_t band) const {
        const Band& row = params_.bands[band];
        std::int32_t nearest = 0;
        for (std::int32_t ring = 1; ring < params_.ring_count; ++ring) {
            if (distance_to(row, ring, params_) < distance_to(row, nearest, params_)) nearest = ring;
        }
        const auto percent = [](Milli share) { return Decimal{100 * share}; };
        return {.rule = "band-unmet",
                .message = text("Band {} needs {} of type {}, but covers no ring: it runs from {} % to {} %, and the "
                                "nearest ring is at {} %.",
                                band + 1, row.least, row.type, percent(row.from), percent(row.to),
                                percent(place_of(nearest, params_))),
                .remedy = "Widen the band, add rings, or set its minimum count to 0.",
                .params = {"bands", "ring_count"}};
    }

    Job& job_;
    const Params& params_;
    const Layout& layout_;
    const BandUsage& usage_;
    Rng& rng_;
    Grid<std::int32_t> placed_;  ///< At (ring, band).
    std::vector<std::int32_t> free_places_;
    std::vector<std::int32_t> capacities_;
    std::vector<std::int32_t> missing_;     ///< For each band.
    std::vector<std::int32_t> reached_by_;  ///< For each ring, the band from which the last search came to it, or -1.
    std::vector<std::int32_t> bands_visited_;
};

}  // namespace

std::optional<std::vector<std::vector<std::int32_t>>> match_least_counts(Job& job, const Params& params,
                                                                         const Layout& layout, const BandUsage& usage,
                                                                         Rng& rng) {
    BandMatcher matcher(job, params, layout, usage, rng);
    if (matcher.match()) return matcher.bands_by_ring();
    if (!job.failed()) job.report(matcher.conflict());
    return std::nullopt;
}

}  // namespace stagesmith::rings
