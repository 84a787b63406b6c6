#pragma once

#include "ai/exercises/Daily.h"
#include "data/content/Course.h"
#include "data/content/OpenerBook.h"

namespace fangkuai {

struct LearningProgress;

// What a player can choose to work on.
namespace assignments {

struct Lesson {
    std::size_t chapter = 0;
    std::size_t index = 0;

    /// The first that was never passed, or else the first that lacks a star, or else the first of all.
    static Lesson suggestedBy(const LearningProgress& learning);
    static std::optional<Lesson> withId(const QString& id);

    [[nodiscard]] const content::Lesson& content() const { return content::chapters()[chapter].lessons[index]; }
    /// None after the last of the course.
    [[nodiscard]] std::optional<Lesson> next() const;

    friend auto operator<=>(Lesson, Lesson) = default;
};

/// One after another, without end.
struct Puzzles {
    /// Without one, they are mixed.
    std::optional<exercises::PuzzleKind> kind{};
    /// Without one, the rating picks it.
    std::optional<int> level{};

    friend bool operator==(Puzzles, Puzzles) = default;
};

struct DailyPuzzle {
    exercises::Day day{};
    std::size_t index = 0;

    friend bool operator==(DailyPuzzle, DailyPuzzle) = default;
};

/// With new bags each time.
struct Opener {
    std::size_t index = 0;

    [[nodiscard]] const content::OpenerPage& content() const { return content::openerBook().pages[index]; }
    [[nodiscard]] QString id() const { return QString::fromStdString(content().opener.id); }

    friend bool operator==(Opener, Opener) = default;
};

} // namespace assignments

using Assignment =
    std::variant<assignments::Lesson, assignments::Puzzles, assignments::DailyPuzzle, assignments::Opener>;

} // namespace fangkuai
