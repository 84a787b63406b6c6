#include "ai/coach/Mistake.h"

#include <algorithm>

namespace fangkuai::coach {

Severity Mistake::severity() const
{
    return severityOf(loss);
}

int Mistake::lessonValue() const
{
    // Greater losses come from dangers that the move has only a part in.
    constexpr int mostOfOneMove = 40;
    const bool wasAllButLost =
        4 * (problem.board.stackHeight() + problem.waitingGarbage) > 3 * problem.rules().visibleRows;
    constexpr int weightIfThereWasHope = 5;
    return std::min(loss, mostOfOneMove) * (isClearCut ? 2 : 1) * (wasAllButLost ? 1 : weightIfThereWasHope);
}

std::vector<Mistake> keyMistakesAmong(std::span<const Mistake> mistakes, const std::optional<Defeat>& defeat)
{
    const auto weightOf = [&defeat](const Mistake& mistake) {
        // The harm that begins a decline is done a little before the stack shows it.
        constexpr int leadIn = 7;
        const bool ledToDefeat =
            defeat && Range<int>{defeat->firstPiece - leadIn, defeat->lastPiece}.contains(mistake.pieceNumber);
        return mistake.lessonValue() * (ledToDefeat ? 3 : 2) / 2;
    };
    std::vector<const Mistake*> ranked;
    for (const Mistake& mistake : mistakes) {
        constexpr int leastLoss = 10;
        constexpr int fewPieces = 3;
        const bool wasSoonMended = mistake.cost.unit == Cost::Unit::PiecesToMend && mistake.cost.amount <= fewPieces;
        if (mistake.isClearCut && mistake.loss >= leastLoss && !wasSoonMended)
            ranked.push_back(&mistake);
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](const Mistake* each) { return weightOf(*each); });

    constexpr int piecesOfOneMoment = 3;
    std::vector<Mistake> key;
    for (const Mistake* mistake : ranked) {
        const auto isNear = [&](const Mistake& other) {
            return std::abs(other.pieceNumber - mistake->pieceNumber) <= piecesOfOneMoment;
        };
        // Slips teach little, so they leave a place for a misjudgement.
        if (mistake->isSlip && std::ranges::count(key, true, &Mistake::isSlip) + 1 == std::ptrdiff_t{mostKeyMistakes})
            continue;
        if (key.size() < mostKeyMistakes && std::ranges::none_of(key, isNear))
            key.push_back(*mistake);
    }
    std::ranges::sort(key, {}, &Mistake::pieceNumber);
    return key;
}

} // namespace fangkuai::coach
