#include "bot/Evaluation.h"

#include "bot/SpinSlot.h"

#include <algorithm>
#include <cstdlib>

namespace fangkuai::bot {
namespace {

constexpr int safeHeight = 10;
constexpr int wallHeight = Field::height;
constexpr int quadRows = 4;

int heightAt(const Heights& heights, int x)
{
    return x < 0 || x >= Field::width ? wallHeight : heights[x];
}

} // namespace

int Evaluation::of(const Outcome& outcome) const
{
    const Weights& w = weights_;
    int value = w.landingHeight * outcome.landingHeight;
    const int rows = std::min(outcome.clear.rows, quadRows);
    if (outcome.type == PieceType::T && (rows == 0 || outcome.clear.spin != Spin::Full))
        value += w.wastedT;
    if (rows == 0)
        return value;

    value += w.attack * outcome.attack + w.garbageRowCleared * outcome.garbageRowsCleared;
    if (outcome.clear.spin == Spin::None || aim_ != Aim::Attack)
        return value + std::array{w.single, w.twoRows, w.threeRows, w.quad}[rows - 1];
    if (outcome.clear.spin == Spin::Mini)
        return value + w.miniClear * rows;
    return value + std::array{w.spinSingle, w.spinDouble, w.spinTriple, w.spinTriple}[rows - 1];
}

int Evaluation::of(const Standing& standing, int visibleTs) const
{
    const Weights& w = weights_;
    const bool holdsT = standing.heldPiece == PieceType::T;
    int value = (standing.chain.lastWasDifficult ? w.backToBack : 0) + (holdsT ? w.heldT : 0)
        + (standing.heldPiece == PieceType::I ? w.heldI : 0);

    Field field = standing.field;
    const int excess = std::max(field.stackHeight() + standing.waitingGarbage - safeHeight, 0);
    value += w.danger * excess * excess;
    if (aim_ == Aim::Dig && standing.garbageRows > 0) {
        value += ofGarbageCover(field, standing.garbageRows);
        // The holes further down are nobody's fault.
        field.removeBottomRows(standing.garbageRows - 1);
    }

    Heights heights = field.heights();
    if (aim_ == Aim::Attack)
        value += takeSpinSlots(field, heights, visibleTs + (holdsT ? 1 : 0));

    // The key holds the column too, as finding the least of plain numbers needs no branch.
    int lowest = wallHeight * 16 + 15;
    for (int x = 0; x < Field::width; ++x)
        lowest = std::min(lowest, heights[x] * 16 + x);
    const int well = lowest % 16;
    return value + w.height * field.stackHeight() + ofHoles(field, heights) + ofSurface(heights, well)
        + ofWell(field, heights, well);
}

int Evaluation::takeSpinSlots(Field& field, Heights& heights, int availableTs) const
{
    constexpr int mostSlots = 2;
    const Weights& w = weights_;
    int value = 0;
    for (int taken = 0; taken < mostSlots; ++taken) {
        const std::optional<SpinSlot> slot = bestSpinSlot(field, heights);
        if (!slot)
            break;
        value += std::array{w.emptySlot, w.singleSlot, w.doubleSlot, w.tripleSlot}[std::min(slot->rows, 3)]
            + (slot->upright ? w.uprightSlot : 0) + (taken >= availableTs ? w.slotWithoutT : 0);
        field.lock(slot->cells);
        heights = field.heights();
        if (slot->rows < 2)
            break;
    }
    return value;
}

int Evaluation::ofHoles(const Field& field, const Heights& heights) const
{
    const Weights& w = weights_;
    int value = 0;
    Column rowsWithHoles = 0;
    for (int x = 0; x < Field::width; ++x) {
        const Column holes = ~field[x] & rowsBelow(heights[x]);
        if (holes == 0)
            continue;
        rowsWithHoles |= holes;
        const int openFrom = std::min(std::max(heightAt(heights, x - 1), heightAt(heights, x - 2)),
                                      std::max(heightAt(heights, x + 1), heightAt(heights, x + 2)));
        value += w.hole * countBits(holes) + w.roof * countBits(holes << 1 & field[x])
            + w.openHole * countBits(holes & ~rowsBelow(openFrom))
            + w.cover * countBits(field[x] >> std::countr_zero(holes));
    }
    return value + w.rowWithHoles * countBits(rowsWithHoles);
}

int Evaluation::ofSurface(const Heights& heights, int well) const
{
    constexpr int steepest = 6;
    // Between two walls, with the well left out and its sides pushed together.
    std::array<int, Field::width + 1> tops;
    tops.front() = tops.back() = wallHeight;
    for (int x = 0; x < Field::width - 1; ++x)
        tops[x + 1] = heights[x < well ? x : x + 1];

    int steps = 0;
    int squares = 0;
    int levelPairs = 0;
    for (int x = 1; x < Field::width - 1; ++x) {
        const int step = std::abs(tops[x] - tops[x + 1]);
        steps += step;
        squares += step * std::min(step, steepest);
        levelPairs += step == 0 ? 1 : 0;
    }
    int pits = 0;
    for (int x = 1; x < Field::width; ++x)
        pits += std::max(std::min(tops[x - 1], tops[x + 1]) - tops[x] - 1, 0);
    int parity = 0;
    for (int x = 0; x < Field::width; x += 2)
        parity += (heights[x] & 1) - (heights[x + 1] & 1);

    const Weights& w = weights_;
    return w.step * steps + w.stepSquared * squares + w.levelPair * levelPairs + w.pit * pits
        + w.parity * std::abs(parity);
}

int Evaluation::ofWell(const Field& field, const Heights& heights, int well) const
{
    const Weights& w = weights_;
    const int left = heightAt(heights, well - 1);
    const int right = heightAt(heights, well + 1);
    const int depth = std::min(left, right) - heights[well];
    const int fromWall = std::min(well, Field::width - 1 - well);
    const auto ready = static_cast<Column>(std::uint64_t{field.rowsFullBut(well)} >> heights[well]);

    int value = w.wellDepth * depth + w.readyRow * std::min(std::countr_one(ready), quadRows)
        + std::array{w.wellAtWall, w.wellBesideWall, w.wellThirdFromWall, 0, 0}[fromWall];
    if (fromWall > 0) {
        value += w.wellStep * std::abs(left - right);
        const bool hasRoofSupport = heightAt(heights, well - 2) > left || heightAt(heights, well + 2) > right;
        if (depth > 0 && left == right && hasRoofSupport)
            value += w.notch;
    }
    return value;
}

int Evaluation::ofGarbageCover(const Field& field, int garbageRows) const
{
    const Weights& w = weights_;
    const std::array coverWeights{w.firstHoleCover, w.secondHoleCover, w.thirdHoleCover};
    const std::array workWeights{w.firstHoleWork, w.secondHoleWork};
    int value = 0;
    Column rowsInTheWay = 0;
    for (int nth = 0; nth < std::min<int>(garbageRows, coverWeights.size()); ++nth) {
        Column cover = 0;
        for (int x = 0; x < Field::width; ++x)
            cover |= (field[x] >> (garbageRows - 1 - nth) & 1) == 0 ? field[x] : 0;
        cover &= ~rowsBelow(garbageRows);
        value += coverWeights[nth] * countBits(cover);

        const Column furtherRows = cover & ~rowsInTheWay;
        rowsInTheWay |= cover;
        if (furtherRows != 0 && nth < std::ssize(workWeights)) {
            for (int x = 0; x < Field::width; ++x)
                value += workWeights[nth] * countBits(furtherRows & ~field[x]);
        }
    }
    return value;
}

} // namespace fangkuai::bot
