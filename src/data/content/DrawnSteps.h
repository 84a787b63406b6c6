#pragma once

#include "ai/exercises/Task.h"
#include "base/Failure.h"
#include "data/formats/FumenPage.h"

#include <QCoreApplication>

namespace fangkuai::content {

/// `DrawnSteps` works out what each page of a fumen adds, and to which earlier page. Most go on from the one before,
/// but a guide also shows several ways to stack one bag, so the steps form a tree.
class DrawnSteps {
    Q_DECLARE_TR_FUNCTIONS(DrawnSteps)

public:
    static constexpr int mostRows = 16;
    static constexpr int mostNewPieces = 14;
    static constexpr int mostNewOfAType = 3;

    struct Step {
        int page = 0;
        std::size_t parent = 0;
        /// The new pieces, on the board that the parent has left.
        exercises::tasks::Build shape{};
        /// That board with the new pieces, before its full rows go.
        Board drawn{};

        [[nodiscard]] Board left() const;
    };

    /// The first step has no pieces, and leaves the grey cells of the \a first page's board.
    explicit DrawnSteps(const Board& first);

    /// Adds a step for the page of this \a number, unless it shows nothing new.
    [[nodiscard]] std::optional<Failure> add(int number, const FumenPage& page);
    [[nodiscard]] const std::vector<Step>& all() const { return steps_; }
    /// Returns the steps that lead from the first, which is left out, to each step that no other follows.
    [[nodiscard]] std::vector<std::vector<Step>> paths() const;

private:
    /// Adds \a step, whose board is drawn, with the pieces that the \a fresh cells make.
    [[nodiscard]] std::optional<Failure> addPieces(Step step, const Board& fresh);

    std::vector<Step> steps_;
};

} // namespace fangkuai::content
