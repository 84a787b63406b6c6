#pragma once

#include "ai/coach/Proficiency.h"
#include "ai/coach/Reason.h"
#include "ai/exercises/Technique.h"
#include "play/training/Assignment.h"

namespace fangkuai {

/// Knows which lesson teaches what, and so what may be asked of one player.
class Syllabus {
public:
    explicit Syllabus(const LearningProgress& learning);

    /// Returns the level at which hints should be pitched.
    static coach::Proficiency proficiencyIn(const LearningProgress& learning);
    static assignments::Lesson lessonFor(exercises::Technique technique);
    static assignments::Lesson lessonFor(exercises::PuzzleKind kind);
    static assignments::Lesson lessonFor(const exercises::PuzzleTheme& theme);

    /// Returns the techniques that the player has been taught or has shown.
    [[nodiscard]] const exercises::Techniques& known() const { return known_; }
    [[nodiscard]] bool allows(exercises::PuzzleKind kind) const;
    /// Whether a mistake for this \a reason can be understood with what the player knows.
    [[nodiscard]] bool allows(coach::Reason reason) const;
    /// Returns the puzzles that train against a mistake for this \a reason, if any do and the player is ready for them.
    [[nodiscard]] std::optional<assignments::Puzzles> puzzlesAgainst(coach::Reason reason) const;
    /// Returns the puzzles that everyone gets on \a day, with an easier one for each that asks too much.
    [[nodiscard]] std::array<exercises::PuzzleId, exercises::puzzlesADay> puzzlesOf(exercises::Day day) const;

private:
    exercises::Techniques known_;
};

} // namespace fangkuai
