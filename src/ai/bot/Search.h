#pragma once

#include "ai/bot/Evaluation.h"
#include "ai/moves/Plan.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace fangkuai::bot {

/// A move for the current turn that a search may choose.
struct Candidate {
    Plan plan{};
    /// This is added to the value of everything that follows from the move.
    int bias = 0;
};

/// Narrows the \a moves that a search follows from a \a state, and may bias them. The \a queue begins with the piece in
/// play.
using Shortlist =
    std::function<void(const BoardState& state, std::span<const Dealt> queue, std::vector<Candidate>& moves)>;

struct SearchResult {
    /// The chosen candidate's plan, and then the best moves that were found to follow it.
    std::vector<Plan> plans{};
    /// The value of those plans. Values can be compared only between searches from the same position.
    int value = 0;
    /// Whether every sequence that was tried loses the game within the known pieces.
    bool doomed = false;
    /// How many nodes the search spent.
    int nodes = 0;
};

/// Looks ahead from one position to choose a move. It counts nodes and not time, so it repeats exactly.
class Search {
public:
    /// Returns a ConsoleSearch where it suits, a FrameSearch for any other game that counts frames, and else a
    /// BeamSearch. Only that heeds the \a shortlist, and a ConsoleSearch has its own judgement.
    static std::unique_ptr<Search> of(const Position& position, const Evaluation& evaluation, Shortlist shortlist = {});
    virtual ~Search() = default;

    [[nodiscard]] virtual std::vector<Candidate> candidates() const = 0;
    /// Returns nothing if there is no candidate, or when stopped. It exceeds \a nodes only to follow one candidate.
    [[nodiscard]] virtual std::optional<SearchResult> best(std::span<const Candidate> candidates, int nodes,
                                                           const std::stop_token& stop = {}) const = 0;
    /// Works like best() for the first of \a plans, but goes on with the others for as long as they are in sight.
    [[nodiscard]] virtual std::optional<SearchResult> following(std::span<const Plan> plans, int nodes,
                                                                const std::stop_token& stop = {}) const;
    /// Works like best(), but chooses only a candidate that passes \a isPlayable, which may be a costly test.
    [[nodiscard]] std::optional<SearchResult> bestPlayable(std::vector<Candidate> candidates, int nodes,
                                                           const std::function<bool(const Plan&)>& isPlayable,
                                                           const std::stop_token& stop = {}) const;
};

std::vector<Candidate> candidatesOf(std::span<const Placement> placements);
/// Returns the \a candidates except those that swap the piece in play for another of its type.
std::vector<Candidate> withoutIdleHolds(std::vector<Candidate> candidates, const Position& position);

} // namespace fangkuai::bot
