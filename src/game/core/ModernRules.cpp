// The Modern rule set as data. docs/rules.md describes it.
#include "game/core/Rules.h"

#include <algorithm>

namespace fangkuai {
namespace {

struct KickRow {
    int from;
    int to;
    Kicks common;
    Kicks ofI;
};

/// Returns the kicks of the Super Rotation System, and of flips. The first test, (0, 0), is left out.
std::vector<KickRow> superRotationKicks()
{
    // clang-format off
    return {
        {0, 1, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},         {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
        {1, 0, {{1, 0}, {1, -1}, {0, 2}, {1, 2}},             {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {1, 2, {{1, 0}, {1, -1}, {0, 2}, {1, 2}},             {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {2, 1, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},         {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
        {2, 3, {{1, 0}, {1, 1}, {0, -2}, {1, -2}},            {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {3, 2, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},          {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
        {3, 0, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},          {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
        {0, 3, {{1, 0}, {1, 1}, {0, -2}, {1, -2}},            {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {0, 2, {{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},    {{0, 1}}},
        {2, 0, {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}, {{0, -1}}},
        {1, 3, {{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},      {{1, 0}}},
        {3, 1, {{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}},   {{-1, 0}}},
    };
    // clang-format on
}

Rotation superRotation()
{
    // Each box stands in the bottom left corner of its picture.
    static constexpr ByPiece<unsigned> pictures{0x0F00, 0x00CC, 0x04E0, 0x06C0, 0x0C60, 0x08E0, 0x02E0};
    static constexpr ByPiece<int> boxSizes{4, 2, 3, 3, 3, 3, 3};
    Rotation rotation{.rowsDownOnEntry = 1};
    const std::vector<KickRow> kickRows = superRotationKicks();
    for (const PieceType type : allPieceTypes) {
        auto& orientations = rotation.pieces[indexOf(type)];
        const int box = boxSizes[indexOf(type)];
        Cells offsets = cellsOfPicture(pictures[indexOf(type)]);
        const Point spawn{(Board::width - box) / 2, 20 - lowestRow(offsets)};
        for (Orientation& orientation : orientations) {
            orientation.offsets = sorted(offsets);
            orientation.spawn = spawn;
            for (Point& p : offsets)
                p = {p.y, box - 1 - p.x};
        }
        for (const KickRow& row : kickRows) {
            Kicks& kicks = orientations[row.from].kicks[row.to];
            if (type != PieceType::O)
                kicks = type == PieceType::I ? row.ofI : row.common;
            kicks.insert(kicks.begin(), Point{0, 0});
        }
    }
    return rotation;
}

std::vector<FromLevel<Duration>> modernRowTimes()
{
    // Level n takes (0.8 - 0.007 (n - 1))^(n - 1) s a row. It is a table because floating point differs by platform.
    static constexpr std::array microseconds{1000000, 793000, 617796, 472729, 355197, 262004, 189677,
                                             134735,  93882,  64152,  42976,  28218,  18153,  11439,
                                             7059,    4264,   2520,   1457,   824,    455};
    std::vector<FromLevel<Duration>> rowTimes{{modernWithoutGravity, never}};
    for (const int time : microseconds)
        rowTimes.push_back({rowTimes.back().level + 1, Duration(time)});
    return rowTimes;
}

int modernLevel(const Levelling::Inputs& inputs)
{
    return inputs.start + inputs.lines / linesPerLevel;
}

// Indexed by spin and then by rows. A clear that only an edited board allows counts as the nearest possible one.
using ClearTable = std::array<std::array<int, 5>, 3>;
constexpr ClearTable clearPoints{{{0, 100, 300, 500, 800}, {100, 200, 400, 1600, 1600}, {400, 800, 1200, 1600, 1600}}};
constexpr ClearTable clearAttack{{{0, 0, 1, 2, 4}, {0, 0, 1, 6, 6}, {0, 2, 4, 6, 6}}};

constexpr std::array perfectPoints{0, 800, 1200, 1800, 2000};
constexpr int backToBackPerfectQuadPoints = 3200;
constexpr int perfectAttack = 10;
constexpr std::int64_t comboPoints = 50;
constexpr std::array comboAttack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};

template <std::size_t size>
int entryOrLast(const std::array<int, size>& table, int index)
{
    return table[std::min<std::size_t>(index, size - 1)];
}

std::int64_t modernPoints(const Scoring::Inputs& inputs)
{
    const Clear& clear = inputs.clear;
    std::int64_t points = entryOrLast(clearPoints[indexOf(clear.spin)], clear.rows);
    if (clear.backToBack)
        points += points / 2;
    if (clear.perfect) {
        points +=
            clear.backToBack && clear.rows >= 4 ? backToBackPerfectQuadPoints : entryOrLast(perfectPoints, clear.rows);
    }
    return (points + comboPoints * clear.combo) * std::max(inputs.levelBefore, 1);
}

Attack modernAttack(const Scoring::AttackInputs& inputs)
{
    const Clear& clear = inputs.clear;
    if (clear.perfect)
        return {perfectAttack};
    return {entryOrLast(clearAttack[indexOf(clear.spin)], clear.rows) + (clear.backToBack ? 1 : 0)
            + entryOrLast(comboAttack, clear.combo)};
}

} // namespace

Point modernCentre(PieceType type, int turns)
{
    // The middle of an I's or an O's box lies between four cells, so the centre goes round them as the piece turns.
    constexpr std::array<Point, 4> ofI{{{1, 2}, {2, 2}, {2, 1}, {1, 1}}};
    constexpr std::array<Point, 4> ofO{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    if (type == PieceType::I)
        return ofI[turns];
    return type == PieceType::O ? ofO[turns] : Point{1, 1};
}

const Rules& modernRules()
{
    static const Rules rules{
        .set = rulesets::modern,
        .name = "modern",
        .actions = {allActions.begin(), allActions.end()},
        .visibleRows = 20,
        .topOut = Rules::TopOut::AllCellsAbove,
        .dealing = {Dealing::Method::Bag, 5},
        .rotation = superRotation(),
        .timing = ContinuousTiming{modernRowTimes(), ContinuousTiming::SoftDrop::SpeedsGravity},
        .lockDelay = LockDelay{.time = Millis(500), .moveLimit = 15},
        .scoring = {.points = modernPoints,
                    .attack = modernAttack,
                    .softDropPoints = 1,
                    .hardDropPoints = 2,
                    .spins = Spins::OfT,
                    .countsCombos = true,
                    .countsBackToBack = true,
                    .judgesFinesse = true},
        .levelling = {.starts = {modernWithoutGravity, 1000}, .afterLock = modernLevel},
    };
    return rules;
}

} // namespace fangkuai
