#pragma once

#include "ai/solver/TilingOrders.h"

#include <stop_token>

namespace fangkuai::solver {

/// Every solution of a question: each tiling of its gaps that some queue can play.
class SolutionList {
public:
    struct Entry {
        Tiling tiling;
        /// How many queues can play it.
        int queues = 0;
        /// The pieces that those queues leave over, of the ones that the board could have used.
        std::vector<PieceType> saved{};
        /// Whether it is one of a few that together serve every queue that has a solution.
        bool isInCover = false;
    };

    static constexpr int mostPieces = TilingOrders::mostTiles;

    /// Returns how many tilings a list of the solutions of \a question may have to examine. Each takes longer with a
    /// larger pattern, which therefore allows fewer.
    static int mostTilings(const Question& question);
    /// Returns nothing when stopped. It does so at once if the board takes more than mostPieces, or has more than
    /// mostTilings(), since counting those takes far less time than finding out which of them can be played.
    static std::optional<SolutionList> find(const Question& question, const std::stop_token& stop = {},
                                            const ProgressReport& report = {});

    /// The solutions that serve the most queues come first.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const QueueSet& solvedStarts() const { return solved_; }

private:
    explicit SolutionList(const Question& question) : solved_(question.queues().none()) {}

    void markCover(const Question& question, SuccessorFinder& finder, const std::stop_token& stop);

    std::vector<Entry> entries_;
    QueueSet solved_;
};

/// A queue, and the placements by which it plays a tiling.
struct PlayedTiling {
    QueueTree::Queue queue;
    Solution line;
};

/// Returns a start of \a question that plays \a tiling in a real game, with its line. It prefers one that needs no
/// hold. There is none if the limit on a piece's moves forbids every order.
std::optional<PlayedTiling> findExample(const Question& question, const Tiling& tiling);

} // namespace fangkuai::solver
