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

/// Gives a game its grade: by the score, and the top one for passing every gate in time.
class Grading {
public:
    /// A lock at \a time has taken the level from the least of \a levels to the most.
    void noteLock(Range<int> levels, std::int64_t score, Duration time);

    [[nodiscard]] Grade grade() const { return grade_; }
    /// None once the score alone can raise it no further.
    [[nodiscard]] std::optional<std::int64_t> scoreForNext() const;

private:
    Grade grade_ = Grade::Nine;
    bool missedGate_ = false;
};

} // namespace fangkuai
