#pragma once

#include "ai/coach/Mistake.h"
#include "ai/coach/OpenerIndex.h"
#include "ai/coach/Praise.h"

#include <functional>
#include <stop_token>

namespace fangkuai::coach {

/// The coach's review of one player's game, or of as much as has been judged so far.
struct Review {
    struct Moment {
        /// When the piece locked.
        Millis at{};
        /// How the game stands after the piece, from 0 for a lost game to 100.
        int outlook = 0;

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    static constexpr std::size_t mostMistakes = 200;

    /// There is one moment for each piece so far, in order.
    std::vector<Moment> moments{};
    /// The mistakes are in the order of play. If there are more than mostMistakes, the costliest are kept.
    std::vector<Mistake> mistakes{};
    Summary summary{};
    /// What the player did in this game, which gave the proficiency that they were judged by.
    Habits habits{};
    /// What the game was played for.
    Aim aim = Aim::Survive;
    std::vector<Praise> praise{};
    /// This is the last round that was lost, if any was.
    std::optional<Defeat> defeat{};

    /// Appends \a mistake to the list. It does not update the summary.
    void add(Mistake mistake);
    [[nodiscard]] std::vector<Mistake> keyMistakes() const { return keyMistakesAmong(mistakes, defeat); }

    friend bool operator==(const Review&, const Review&) = default;
};

enum class Urgency : std::uint8_t {
    Awaited,    ///< Someone is waiting, so the review uses every core.
    Background, ///< The review uses only the caller's thread.
};

/// Called on the caller's thread as the review grows, and seldom enough that it may copy \a soFar.
using ProgressCallback = std::function<void(const Review& soFar, int pieces)>;

/// Reviews a game, or returns nothing when stopped. The result does not depend on the \a urgency.
std::optional<Review> reviewOf(const TurnSource& turns, const OpenerIndex& openers, Urgency urgency = Urgency::Awaited,
                               const std::stop_token& stop = {}, const ProgressCallback& progress = {});
/// Reviews the play at the viewpoint of a verified \a replay.
std::optional<Review> reviewOf(const Replay& replay, const OpenerIndex& openers, Urgency urgency = Urgency::Awaited,
                               const std::stop_token& stop = {}, const ProgressCallback& progress = {});

} // namespace fangkuai::coach
