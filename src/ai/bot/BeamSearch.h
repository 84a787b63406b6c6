#pragma once

#include "ai/bot/Search.h"
#include "ai/moves/Hold.h"
#include "ai/moves/PlacementGenerator.h"

namespace fangkuai::bot {

/// The search for games in continuous time. It places the known pieces one by one, and after each keeps only the best
/// of the states that result.
class BeamSearch final : public Search {
public:
    /// The latest move of a sequence, and the index in the trail of the move before it, or -1.
    struct Link {
        Plan plan{};
        int before = -1;
    };

    static constexpr int certainty = 1024;

    struct Node {
        BoardState state{};
        /// The index in the queue of the next piece.
        int next = 0;
        Link link{};
        /// What the moves so far have earned.
        int earned = 0;
        /// What the moves have earned, plus what the state promises. If garbage may upset a plan, it is the mean of
        /// that over the states at which the plan may end.
        int value = 0;
        /// The chance, out of certainty, that the plan gets further than this node, and the part of the value that the
        /// other cases make up.
        int chanceToGoOn = certainty;
        int valueIfUpset = 0;
        bool dead = false;
    };

    /// The nodes that are left after a number of pieces.
    struct Frontier {
        /// The best node comes first.
        std::vector<Node> nodes;
        int piecesPlaced = 0;
        int nodesSpent = 0;
        /// The link of every node that has been expanded.
        std::vector<Link> trail{};
    };

    /// The \a shortlist applies from the second piece on. A move that it drops still counts as a node.
    BeamSearch(const Position& position, const Evaluation& evaluation, Shortlist shortlist = {});

    /// Returns every placement of the piece in play and of the piece that a hold would bring. The lock move limit may
    /// leave a few of them without a route.
    [[nodiscard]] std::vector<Candidate> candidates() const override;
    [[nodiscard]] std::optional<SearchResult> best(std::span<const Candidate> candidates, int nodes,
                                                   const std::stop_token& stop = {}) const override;
    [[nodiscard]] std::optional<SearchResult> following(std::span<const Plan> plans, int nodes,
                                                        const std::stop_token& stop = {}) const override;

    /// Plays each of the \a candidates.
    [[nodiscard]] Frontier start(std::span<const Candidate> candidates) const;
    /// Places one more piece. It spends about that many \a nodes, and keeps between \a width and twice as many of them.
    /// Returns false, and keeps the old nodes, if none of them can go on.
    bool deepen(Frontier& frontier, int nodes, int width, const std::stop_token& stop = {}) const;

private:
    class Beam;

    [[nodiscard]] std::optional<SearchResult> finish(Frontier frontier, int nodes, const std::stop_token& stop) const;
    [[nodiscard]] TakenPiece take(const Node& node, bool useHold) const;
    [[nodiscard]] Node afterTaking(Node node, bool useHold) const;
    [[nodiscard]] Node afterLock(Node node, const Placement& placement) const;
    [[nodiscard]] Node after(const Node& node, const Candidate& move) const;
    [[nodiscard]] bool endsGame(const BoardState& after, Range<int> pieceRows) const;
    [[nodiscard]] bool fits(const Field& field, const Piece& piece) const;
    [[nodiscard]] Piece fallen(const Field& field, Piece piece, int rows) const;
    /// Offers every child of \a node to \a beam, and returns how many there are.
    int expand(const Node& node, Beam& beam) const;

    Position position_;
    Evaluation evaluation_;
    Shortlist shortlist_;
    const Rules& rules_;
    const PlacementGenerator& generator_;
    bool allowsHold_;
    /// The piece in play, and then the previews.
    std::vector<Dealt> queue_;
    /// How many turns away the next T is, from each index in the queue and from its end.
    std::vector<int> turnsToT_;
};

} // namespace fangkuai::bot
