// The Master rule set as data. MasterMotion runs its frames, and docs/frame-rules.md describes both.
#include "game/core/Rules.h"

#include <algorithm>

namespace fangkuai {
namespace {

constexpr int lastMasterLevel = 999;
constexpr int levelsPerSection = 100;

Rotation masterRotation()
{
    // The origin is the top left cell of the box, and of its picture.
    constexpr Point topLeft{0, 3};
    static constexpr ByPiece<std::array<unsigned, 4>> pictures{{
        {0x0F00, 0x2222, 0x0F00, 0x2222},
        {0x0660, 0x0660, 0x0660, 0x0660},
        {0x0E40, 0x4C40, 0x04E0, 0x4640},
        {0x06C0, 0x8C40, 0x06C0, 0x8C40},
        {0x0C60, 0x2640, 0x0C60, 0x2640},
        {0x0E20, 0x44C0, 0x08E0, 0x6440},
        {0x0E80, 0xC440, 0x02E0, 0x4460},
    }};
    constexpr Point spawn{3, 20};
    Rotation rotation = Rotation::ofPictures(pictures, topLeft, spawn, {{0, 0}, {1, 0}, {-1, 0}});
    const Rotation unkicked = Rotation::ofPictures(pictures, topLeft, spawn, {{0, 0}});
    rotation.pieces[indexOf(PieceType::I)] = unkicked.pieces[indexOf(PieceType::I)];
    for (const PieceType type : {PieceType::T, PieceType::J, PieceType::L}) {
        for (const int flat : {0, 2})
            rotation.pieces[indexOf(type)][flat].columnWithoutKicks = 1;
    }
    return rotation;
}

int masterLevelAfterLock(const Levelling::Inputs& inputs)
{
    return std::min(inputs.level + inputs.rows, lastMasterLevel);
}

/// A new piece adds a level, except at the end of a section, which only a clear can pass.
int masterLevelAtEntry(int level)
{
    const int next = level + 1;
    return next % levelsPerSection == 0 || next == lastMasterLevel ? level : next;
}

std::int64_t masterPoints(const Scoring::Inputs& inputs)
{
    const int rows = inputs.clear.rows;
    const int combo = 1 + 2 * (inputs.chain.rowsInARow - inputs.chain.clearsInARow);
    const std::int64_t base = (inputs.levelBefore + rows + 3) / 4 + inputs.softDropCount;
    return base * rows * combo * (inputs.clear.perfect ? 4 : 1);
}

} // namespace

const Rules& masterRules()
{
    static const Rules rules{
        .set = rulesets::master,
        .name = "master",
        .actions = {Action::Left, Action::Right, Action::Down, Action::Rotate, Action::RotateBack},
        .visibleRows = 20,
        .keptRows = 21,
        .ghostBelowLevel = levelsPerSection,
        .dealing = {Dealing::Method::AvoidLastFour, 1},
        .rotation = masterRotation(),
        .timing = FrameTiming{600'000, MasterMotion()},
        .scoring = {.points = masterPoints, .countsCombos = true, .givesGrades = true},
        .levelling = {.first = 0,
                      .starts = {0, lastMasterLevel - 1},
                      .afterLock = masterLevelAfterLock,
                      .atEntry = masterLevelAtEntry,
                      .last = lastMasterLevel,
                      .levelsPerStage = levelsPerSection},
    };
    return rules;
}

} // namespace fangkuai
