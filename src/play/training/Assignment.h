#pragma once

#include "ai/exercises/Daily.h"
#include "ai/exercises/PuzzleTheme.h"
#include "ai/solver/Supply.h"
#include "data/content/Course.h"

namespace fangkuai {

struct LearningProgress;

// These are the things that a player can choose to work on.
namespace assignments {

/// A `Lesson` names one lesson of the course by its chapter and its place in that chapter.
struct Lesson {
    std::size_t chapter = 0;
    std::size_t index = 0;

    /// Returns the first lesson never passed, or else the first that lacks a star, or else the very first.
    static Lesson suggestedBy(const LearningProgress& learning);
    static std::optional<Lesson> withId(const QString& id);

    [[nodiscard]] const content::Lesson& content() const { return content::chapters()[chapter].lessons[index]; }
    /// Returns nothing after the last lesson of the course.
    [[nodiscard]] std::optional<Lesson> next() const;

    friend auto operator<=>(Lesson, Lesson) = default;
};

/// `Puzzles` stands for an endless series of rated puzzles.
struct Puzzles {
    /// If this is empty, the kinds are mixed.
    std::optional<exercises::PuzzleKind> kind{};
    /// If this is empty, the player's rating picks the level.
    std::optional<int> level{};
    /// A theme has its own kind, and its own range of levels.
    std::optional<exercises::PuzzleTheme> theme{};

    friend bool operator==(Puzzles, Puzzles) = default;
};

/// A `DailyPuzzle` names one of the puzzles that all players get on a day.
struct DailyPuzzle {
    exercises::Day day{};
    std::size_t index = 0;

    friend bool operator==(DailyPuzzle, DailyPuzzle) = default;
};

/// An `Opener` names a page of the `OpenerLibrary`, which is drilled with new bags each time.
struct Opener {
    QString id{};
    /// Whether the player has asked to do without outlines and picture, however little they have practised.
    bool isFromMemory = false;

    friend bool operator==(const Opener&, const Opener&) = default;
};

/// A `SecondClear` goes on from the perfect clear of an opener, with the pieces that it has left.
struct SecondClear {
    Opener opener{};
    solver::Supply supply{};

    friend bool operator==(const SecondClear&, const SecondClear&) = default;
};

/// An `OpenerChoice` stands for an endless series of first bags, for each of which any known opener will do.
struct OpenerChoice {
    friend bool operator==(OpenerChoice, OpenerChoice) = default;
};

} // namespace assignments

using Assignment = std::variant<assignments::Lesson, assignments::Puzzles, assignments::DailyPuzzle,
                                assignments::Opener, assignments::SecondClear, assignments::OpenerChoice>;

} // namespace fangkuai
