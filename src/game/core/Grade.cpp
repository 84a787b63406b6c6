#include "game/core/Grade.h"

#include "game/core/Notation.h"

#include <algorithm>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::string_view, indexOf(Grade::GM) + 1> gradeNames{
    "9", "8", "7", "6", "5", "4", "3", "2", "1", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8", "S9", "GM"};
constexpr std::array<std::int64_t, indexOf(Grade::GM)> gradeScores{0,      400,    800,    1'400,  2'000,   3'500,
                                                                   5'500,  8'000,  12'000, 16'000, 22'000,  30'000,
                                                                   40'000, 52'000, 66'000, 82'000, 100'000, 120'000};

struct Checkpoint {
    int level;
    std::int64_t leastScore;
    Duration latest;
};

constexpr std::array checkpoints{Checkpoint{300, 12'000, 4min + 15s}, Checkpoint{500, 40'000, 7min + 30s},
                                 Checkpoint{999, 126'000, 13min + 30s}};

} // namespace

std::string_view nameOf(Grade grade)
{
    return gradeNames[indexOf(grade)];
}

std::optional<Grade> gradeNamed(std::string_view name)
{
    return valueNamed<Grade>(gradeNames, name);
}

void Grading::noteLock(Range<int> levels, std::int64_t score, Duration time)
{
    for (const Checkpoint& checkpoint : checkpoints) {
        if (levels.least < checkpoint.level && checkpoint.level <= levels.most)
            missedCheckpoint_ |= score < checkpoint.leastScore || time > checkpoint.latest;
    }
    const bool passedAll = levels.most >= checkpoints.back().level && !missedCheckpoint_;
    grade_ = passedAll ? Grade::GM
                       : static_cast<Grade>(std::ranges::upper_bound(gradeScores, score) - gradeScores.begin() - 1);
}

std::optional<std::int64_t> Grading::scoreForNext() const
{
    const std::size_t next = indexOf(grade_) + 1;
    return next < gradeScores.size() ? std::optional(gradeScores[next]) : std::nullopt;
}

} // namespace fangkuai
