#pragma once

#include "ai/coach/Advice.h"
#include "ai/coach/OpenerIndex.h"
#include "ai/coach/Summary.h"
#include "game/replay/Replay.h"

#include <functional>
#include <stop_token>

namespace fangkuai::coach {

/// A move that was not as good as the best.
struct Mistake : Explanation {
    /// From 1, through all rounds.
    int pieceNumber = 0;
    /// For Playthrough::takeOver().
    Millis appearedAt{};
    Problem problem{};
    /// As Ruling has it.
    int loss = 0;
    /// Searches of two budgets agree on it, and so does that of the mirrored problem, if there is one.
    bool isCertain = false;

    [[nodiscard]] Severity severity() const;
    /// For choosing which to show first and to try again: its loss, but under any other if the game was all but lost.
    [[nodiscard]] int lessonValue() const;

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// What the coach makes of the viewpoint's play, or of its beginning.
struct Review {
    struct Moment {
        /// When the piece locked.
        Millis at{};
        /// After it, by what wins this game: from 0, lost, to 100.
        int outlook = 0;

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    static constexpr std::size_t mostMistakes = 200;

    /// One for each piece so far, in order.
    std::vector<Moment> moments{};
    /// In the order of play. Of more than mostMistakes, the costliest.
    std::vector<Mistake> mistakes{};
    Summary summary{};

    /// Lists the next one. The summary is left as it is.
    void add(Mistake mistake);

    friend bool operator==(const Review&, const Review&) = default;
};

enum class Urgency : std::uint8_t {
    Awaited,    ///< On every core.
    Background, ///< On the caller's thread alone.
};

/// Called on the caller's thread as the review grows, and seldom enough that it may copy \a soFar.
using ProgressCallback = std::function<void(const Review& soFar, int pieces)>;

/// Goes through a verified \a replay. The result does not depend on the \a urgency. None when stopped.
std::optional<Review> reviewOf(const Replay& replay, const OpenerIndex& openers, Urgency urgency = Urgency::Awaited,
                               const std::stop_token& stop = {}, const ProgressCallback& progress = {});

} // namespace fangkuai::coach
