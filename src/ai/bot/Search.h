#pragma once

#include "ai/bot/Evaluation.h"
#include "ai/moves/PlacementGenerator.h"
#include "ai/moves/Position.h"

#include <stop_token>

namespace fangkuai::bot {

/// A plan for the present turn, for the search to weigh.
struct Candidate {
    Plan plan{};
    /// Added to the value of all that follows from it.
    int bias = 0;
};

struct Verdict {
    /// Among the candidates.
    std::size_t index = 0;
    /// Of the best line found. Values compare only between searches from one position.
    int value = 0;
    /// No line found outlives the known pieces.
    bool doomed = false;
    int nodes = 0;
    /// The candidate's plan, and the best found to follow it.
    std::vector<Plan> line{};
};

/// A beam search through the known pieces. It counts nodes and not time, so it repeats exactly.
class Search {
public:
    Search(const Position& position, const Evaluation& evaluation);

    /// Every placement of the piece in play and of the one that a hold would bring.
    [[nodiscard]] std::vector<Candidate> candidates() const;
    /// None if there is no candidate, or when stopped. It exceeds \a nodes only to follow one line to the end.
    [[nodiscard]] std::optional<Verdict> best(std::span<const Candidate> candidates, int nodes,
                                              const std::stop_token& stop = {}) const;
    /// The best standings after \a depth pieces, best first, for the tuner to learn from.
    [[nodiscard]] std::vector<Standing> shortlist(int depth, int nodes) const;

private:
    struct Node;
    class Beam;
    struct Level;

    [[nodiscard]] Level descend(std::span<const Candidate> candidates, int depth, int nodes, bool keepsLast,
                                const std::stop_token& stop) const;
    [[nodiscard]] Node root() const;
    [[nodiscard]] Node afterTaking(Node node, bool useHold) const;
    [[nodiscard]] Node afterLock(Node node, const Placement& placement) const;
    [[nodiscard]] bool endsGame(const Standing& after, Range<int> pieceRows) const;
    [[nodiscard]] bool fits(const Field& field, const Piece& piece) const;
    [[nodiscard]] Piece fallen(const Field& field, Piece piece, int rows) const;
    /// Returns the number of children.
    int expand(const Node& node, Beam& beam) const;

    Position position_;
    Evaluation evaluation_;
    PlacementGenerator generator_;
    bool allowsHold_;
    /// The piece in play, then the previews.
    std::vector<Dealt> queue_;
    /// For each index in the queue, and for its end.
    std::vector<int> turnsToT_;
};

} // namespace fangkuai::bot
