#pragma once

#include "ai/solver/Question.h"
#include "ai/solver/Successors.h"
#include "ai/solver/Supply.h"
#include "ai/solver/Tiling.h"

#include <unordered_map>

namespace fangkuai::solver {

/// Finds the orders in which the tiles of one tiling can be played, and so the queues that it serves.
class TilingOrders {
public:
    static constexpr int mostTiles = 10;

    /// \a tiling must fill the gaps of \a question, and outlive this object.
    TilingOrders(const Question& question, const Tiling& tiling, SuccessorFinder& finder);

    /// Returns the starts that can play the tiling, or nothing if there is none.
    [[nodiscard]] std::optional<QueueSet> findServedStarts();
    /// Returns the pieces that those starts leave over. It is known once they have been found.
    [[nodiscard]] std::vector<PieceType> saved() const;

    /// Returns the tiles in an order that \a supply allows and a real game can play, with plain drops if it can.
    [[nodiscard]] std::optional<Solution> findLine(const Supply& supply);

private:
    /// Bit i stands for the tile at index i.
    using Tiles = unsigned;

    /// What has been worked out about one set of placed tiles.
    struct Step {
        std::uint16_t tried = 0;
        std::uint16_t leadingOn = 0;
    };

    /// A tile and the gaps around it, in the rows that have not been cleared.
    struct Spot {
        PieceType type = PieceType::I;
        Gaps cells{};
        Gaps gaps{};
    };

    /// Returns where the tile at \a index lies once the \a placed ones have locked.
    [[nodiscard]] Spot spotOf(Tiles placed, int index) const;
    [[nodiscard]] std::optional<Successor> successorAt(const Spot& spot, Tucks tucks);
    [[nodiscard]] bool canLock(const Spot& spot);
    /// Whether the tile at \a index can be the next, and the others can then follow in some order.
    [[nodiscard]] bool leadsOn(Tiles placed, int index);
    [[nodiscard]] bool canFinish(Tiles placed);
    /// Returns the starts under \a node that can play the other tiles. If there is none, the set has no words.
    const QueueSet& served(Tiles placed, PieceType held, int node);
    std::optional<Solution> lineFrom(Tiles placed, const Supply& supply, Tucks tucks);

    const Question& question_;
    const Tiling& tiling_;
    SuccessorFinder& finder_;
    Tiles all_;
    std::vector<Step> steps_;
    std::unordered_map<std::uint64_t, QueueSet> served_;
    Pattern::PieceSet saved_;
};

} // namespace fangkuai::solver
