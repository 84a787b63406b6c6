#pragma once

#include "game/core/Vocabulary.h"

#include <optional>
#include <string_view>

namespace fangkuai {

// clang-format off
enum class Grade : std::uint8_t {
    Nine, Eight, Seven, Six, Five, Four, Three, Two, One, S1, S2, S3, S4, S5, S6, S7, S8, S9, GM,
};
// clang-format on

std::string_view nameOf(Grade grade);
std::optional<Grade> gradeNamed(std::string_view name);

/// Tracks a Master game's grade. The score decides it, but GM also needs every checkpoint to be passed in time.
class Grading {
public:
    /// Records a lock at \a time that raised the level from the least of \a levels to the most.
    void noteLock(Range<int> levels, std::int64_t score, Duration time);

    [[nodiscard]] Grade grade() const { return grade_; }
    /// Returns the score for the next grade, or none if the score alone can raise the grade no further.
    [[nodiscard]] std::optional<std::int64_t> scoreForNext() const;

private:
    Grade grade_ = Grade::Nine;
    bool missedCheckpoint_ = false;
};

} // namespace fangkuai
