#pragma once

#include "ai/solver/QueueTree.h"
#include "ai/solver/Tiling.h"

namespace fangkuai::solver {

/// Asks which queues of a pattern make a perfect clear, as findPerfectClear() defines it, with the hold empty at first
/// and no limit on a piece's moves.
class Question {
public:
    /// The full rows of \a field clear at once, and count among \a rows. The \a rules must be like Modern.
    Question(RuleSet rules, const Field& field, int rows, const Pattern& pattern);

    [[nodiscard]] RuleSet rules() const { return rules_; }
    /// Returns the cells to fill once the full rows have gone, or nothing if it is plain that no pieces can fill them.
    [[nodiscard]] const std::optional<Gaps>& gaps() const { return gaps_; }
    /// Returns how many pieces fill the gaps.
    [[nodiscard]] int pieces() const { return gaps_ ? gaps_->pieces() : 0; }
    [[nodiscard]] const QueueTree& queues() const { return queues_; }
    /// Returns where four \a cells of the gaps are on the field that was given, with its full rows.
    [[nodiscard]] Cells onField(Gaps cells) const;
    /// Returns that field in grey, with the \a tiling in the colours of its pieces.
    [[nodiscard]] Board pictureOf(const Tiling& tiling) const;

private:
    RuleSet rules_;
    Field field_;
    std::optional<Gaps> gaps_;
    QueueTree queues_;
};

/// Is told how much of a long job is done, from 0 to 100, by one thread at a time.
using ProgressReport = std::function<void(int percent)>;

} // namespace fangkuai::solver
