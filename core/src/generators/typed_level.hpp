#pragma once

#include "grid/output/output.hpp"

#include <stagesmith/generator.hpp>

namespace stagesmith {

/// A generator's content behind the common interface. It finds these functions in the content's namespace:
/// - write_content(), describe_subject() and describe_place(), the last two with a page if the content has pages;
/// - grid_view_of(), or else shape_view_of() and visit_pieces();
/// - if it has them, tally_content(), pin_row() and measured_subjects().
template <class Params, class Content>
class TypedLevel final : public Level {
public:
    TypedLevel(std::shared_ptr<const Params> params, Generated<Content> generated)
        : params_(std::move(params)), generated_(std::move(generated)) {}

    const Report& report() const override { return generated_.report; }
    Report& report() override { return generated_.report; }
    void tally(Tally& into) const override {
        if constexpr (requires { tally_content(generated_.content, into); }) tally_content(generated_.content, into);
    }
    void write(DataWriter& out) const override { write_content(generated_.content, *params_, out); }
    Description describe(Subject subject, int page) const override {
        if constexpr (has_pages) {
            return describe_subject(generated_.content, *params_, subject, page);
        } else {
            return describe_subject(generated_.content, *params_, subject);
        }
    }
    Description describe_point(Point point, int page) const override {
        if constexpr (has_pages) {
            return describe_place(generated_.content, point, page);
        } else {
            return describe_place(generated_.content, point);
        }
    }
    Values pin_for([[maybe_unused]] Subject subject, [[maybe_unused]] int page) const override {
        if constexpr (requires { pin_row(generated_.content, *params_, subject, page); }) {
            return pin_row(generated_.content, *params_, subject, page);
        } else {
            return {};
        }
    }
    std::optional<grid::View> grid_view() const override {
        if constexpr (is_on_a_grid) {
            return grid_view_of(generated_.content, *params_);
        } else {
            return std::nullopt;
        }
    }
    std::optional<shapes::View> shape_view() const override {
        if constexpr (is_on_a_grid) {
            return std::nullopt;
        } else {
            return shape_view_of(generated_.content, *params_);
        }
    }
    void for_each_piece(const PieceVisitor& visit) const override {
        if constexpr (is_on_a_grid) {
            grid::visit_pieces(*grid_view(), visit);
        } else {
            visit_pieces(generated_.content, *params_, visit);
        }
    }

    std::span<const grid::SolutionStep> solution() const override {
        if constexpr (requires { generated_.content.pacing; }) {
            return generated_.content.pacing;
        } else {
            return {};
        }
    }
    std::vector<Subject> measured_by([[maybe_unused]] int metric, [[maybe_unused]] int page) const override {
        if constexpr (requires { measured_subjects(generated_.content, *params_, metric, page); }) {
            if (metric >= 0 && metric < count_of(report().metrics))
                return measured_subjects(generated_.content, *params_, metric, page);
        }
        return {};
    }

private:
    const void* content_of_type(TypeTag type) const override {
        return type == type_tag<Content> ? &generated_.content : nullptr;
    }

    static constexpr bool is_on_a_grid =
        requires(const Content& content, const Params& params) { grid_view_of(content, params); };
    static constexpr bool has_pages = requires(const Content& content) { describe_place(content, Point{}, 0); };
    std::shared_ptr<const Params> params_;
    Generated<Content> generated_;
};

}  // namespace stagesmith
