#include "ai/exercises/Technique.h"

#include "ai/moves/ModernPlacements.h"
#include "game/core/Game.h"

#include <algorithm>

namespace fangkuai::exercises {
namespace {

bool isSolvedByDrops(const Exercise& puzzle)
{
    Field field(puzzle.start.board);
    return std::ranges::all_of(puzzle.solution, [&field](const Placement& placement) {
        const bool drops = isPlainDrop(field, placement);
        field.lock(modernRules(), placement.piece);
        return drops;
    });
}

} // namespace

Techniques techniquesFor(PuzzleKind kind, int level)
{
    constexpr int lastPlainLevel = 2;
    Techniques needed;
    if (level > lastPlainLevel)
        needed = {Technique::Hold, Technique::Tuck};
    if (kind == PuzzleKind::PerfectClear)
        needed.insert(Technique::PerfectClear);
    if (kind == PuzzleKind::TSpin)
        needed.insert(Technique::TSpin);
    if (kind == PuzzleKind::TSpin && level == puzzleLevels.most)
        needed.insert(Technique::TSpinTriple);
    return needed;
}

std::optional<Technique> firstMissing(PuzzleKind kind, int level, const Techniques& known)
{
    for (const Technique technique : techniquesFor(kind, level)) {
        if (!known.contains(technique))
            return technique;
    }
    return std::nullopt;
}

PuzzleId withinReach(PuzzleId wanted, const Techniques& known)
{
    if (firstMissing(wanted.kind, puzzleLevels.least, known))
        wanted.kind = PuzzleKind::Dig;
    while (firstMissing(wanted.kind, wanted.level, known))
        --wanted.level;
    return wanted;
}

Exercise makePuzzleFor(PuzzleId id, const Techniques& known)
{
    const bool mayTuck = known.contains(Technique::Tuck) || id.kind == PuzzleKind::TSpin
        || techniquesFor(id.kind, id.level).contains(Technique::Tuck);
    for (;; ++id.seed) {
        if (Exercise puzzle = makePuzzle(id); mayTuck || isSolvedByDrops(puzzle))
            return puzzle;
    }
}

Techniques techniquesShownIn(const Game& game)
{
    constexpr int linesOfARealGame = 10;
    const Tally& tally = game.tally();
    const auto& spins = tally.clears[indexOf(Spin::Full)];
    Techniques shown;
    if (game.heldPiece() && tally.lines >= linesOfARealGame)
        shown.insert(Technique::Hold);
    if (spins[2] > 0 || spins[3] > 0)
        shown.insert({Technique::Tuck, Technique::TSpin});
    if (spins[3] > 0)
        shown.insert(Technique::TSpinTriple);
    if (tally.perfectClears > 0)
        shown.insert(Technique::PerfectClear);
    return shown;
}

} // namespace fangkuai::exercises
