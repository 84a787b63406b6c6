#pragma once

#include "ai/bot/Evaluation.h"
#include "ai/bot/SpinSlot.h"

#include <algorithm>
#include <cstdlib>

namespace fangkuai::bot {

template <std::size_t size>
const int& entryOrLast(const Weights::Table<size>& table, int index)
{
    return table[std::min<std::size_t>(index, size - 1)];
}

/// Finds the features of one state, and calls a Sink with the weight and the count of each. Weights describes them.
template <class Sink>
class FeatureScan {
public:
    FeatureScan(const BoardState& state, Aim aim, bool defends, const Weights& weights, Sink sink)
        : w_(weights), sink_(sink), field_(state.field)
    {
        const bool holdsT = state.heldPiece == PieceType::T;
        const int wait = 1 + std::min<int>((state.turnsToT + 1) / 2, Weights::waitsForT - 2);
        add(w_.backToBack, state.chain.difficultInARow > 0 ? 1 : 0);
        add(entryOrLast(w_.backToBackLength, state.chain.difficultInARow));
        add(w_.surgeRow, std::max(state.chain.difficultInARow + 1 - static_cast<int>(w_.backToBackLength.size()), 0));
        add(entryOrLast(w_.clearsInARow, state.chain.clearsInARow));
        add(w_.heldPiece[state.heldPiece ? indexOf(*state.heldPiece) + 1 : 0]);
        add(w_.spareT[wait], holdsT ? 1 : 0);

        if (aim == Aim::Dig && state.garbageRows > 0) {
            addGarbage(state.garbageRows);
            // The holes in the lower garbage rows are not the player's fault, so they must not count.
            field_.removeBottomRows(state.garbageRows - 1);
        }
        if (defends)
            addThreat(state);
        measureHeights();
        if (valuesSpins(aim) && holedColumns_ != 0)
            takeSpinSlots(holdsT ? 0 : wait);
        if (holedColumns_ != 0)
            addHoles();
        if (aim == Aim::Survive)
            addGaps();
        else
            addStack();
        if (aim == Aim::QuadsOnASlope)
            addProfile();
    }

private:
    static constexpr int wallHeight = Field::height;
    static constexpr int slopes = Weights::slopes;

    static int slopeOf(int rise) { return std::clamp(rise, -Weights::steepest, Weights::steepest) + Weights::steepest; }

    void add(const int& weight, int count = 1) { sink_(weight, count); }

    /// These are the indices of Weights::urgency.
    enum class Urgent : std::uint8_t { Steps, RowsOverHoles, ReadyRows, SpinRows, Clears, BackToBack, ShaftCover };

    void addUrgent(Urgent feature, int count) { add(w_.urgency[indexOf(feature)], count * urgency_); }

    /// \a x may lie up to two columns inside a wall.
    [[nodiscard]] int heightAt(int x) const { return heights_[x + 2]; }

    void measureHeights()
    {
        holedColumns_ = 0;
        for (int x = 0; x < Field::width; ++x) {
            heights_[x + 2] = heightOf(field_[x]);
            holedColumns_ |= (field_.hasHoles(x) ? 1U : 0U) << x;
        }
    }

    void takeSpinSlots(int wait)
    {
        const auto kindOf = [](const SpinSlot& slot) { return (slot.upright ? 4 : 0) + std::min(slot.rows, 3); };
        const std::optional<SpinSlot> first = bestSpinSlot(field_, holedColumns_);
        if (!first)
            return;
        add(w_.slot[kindOf(*first)]);
        add(w_.slotByWait[kindOf(*first) * Weights::waitsForT + wait]);
        addUrgent(Urgent::SpinRows, wait <= 2 ? first->rows : 0);
        const Column rows = first->rowsSpanned();
        if (const Column unfinished = rows & ~field_.fill(first->cells); unfinished != 0)
            add(w_.slotWork[(first->upright ? 10 : 0) + std::min(emptyCellsIn(unfinished), 9)]);
        field_.removeRows(rows & field_.fullRows());
        measureHeights();

        if (const std::optional<SpinSlot> second = bestSpinSlot(field_, holedColumns_)) {
            add(w_.secondSlot[kindOf(*second)]);
            field_.lock(second->cells);
            measureHeights();
        }
    }

    [[nodiscard]] int emptyCellsIn(Column rows) const
    {
        int cells = 0;
        for (int x = 0; x < Field::width; ++x)
            cells += countBits(rows & ~field_[x]);
        return cells;
    }

    /// For one column, with its top on the left:
    ///
    ///     column                   1 1 0 1 0 1
    ///     holes                    0 0 1 0 1 0
    ///     column & (column + 1)    1 1 0 1 0 0      the cells above the lowest hole
    ///     column & (holes << 1)    0 1 0 1 0 0      the roofs, each right above a hole
    void addHoles()
    {
        Column rowsWithHoles = 0;
        Column rowsOverHoles = 0;
        for (unsigned columns = holedColumns_; columns != 0; columns &= columns - 1) {
            const int x = std::countr_zero(columns);
            const Column holes = ~field_[x] & rowsBelow(heightAt(x));
            rowsWithHoles |= holes;
            rowsOverHoles |= field_[x] & (field_[x] + 1);
            add(w_.hole, countFewBits(holes));
            add(w_.roof, countFewBits(holes << 1 & field_[x]));
            addTopHole(x, heightOf(holes) - 1);
        }
        // These count the empty cells of all rows at once, but only up to two.
        Column lackingOne = 0;
        Column lackingMore = 0;
        for (int x = 0; x < Field::width; ++x) {
            lackingMore |= lackingOne & ~field_[x];
            lackingOne |= ~field_[x];
        }
        add(w_.rowWithHoles, countBits(rowsWithHoles));
        add(w_.raggedRowWithHoles, countBits(rowsWithHoles & lackingMore));
        add(w_.rowOverHoles, countBits(rowsOverHoles));
        addUrgent(Urgent::RowsOverHoles, countBits(rowsOverHoles));
    }

    void addTopHole(int x, int y)
    {
        const int cover = heightAt(x) - y - 1;
        const int depth = y + 1 - heightOf(field_[x] & rowsBelow(y));
        const int shape = (std::min(depth, 3) - 1) * 2 + std::min(cover, 2) - 1;
        bool open = false;
        for (const int side : {-1, 1}) {
            const int nextTo = heightAt(x + side) - y;
            const int beyond = heightAt(x + 2 * side) - y;
            add(w_.overhang[(shape * 3 + std::clamp(-nextTo, 0, 2)) * 5 + std::clamp(beyond, -2, 2) + 2],
                nextTo <= 0 ? 1 : 0);
            open |= std::max(nextTo, beyond) <= 0;
        }
        add(w_.cover, cover);
        add(w_.openHole, open ? 1 : 0);
    }

    void addGaps()
    {
        constexpr Column wall = ~Column{0};
        add(w_.rowTransition, countBits(~field_[0]));
        for (int x = 0; x < Field::width; ++x) {
            const Column left = x > 0 ? field_[x - 1] : wall;
            const Column right = x + 1 < Field::width ? field_[x + 1] : wall;
            add(w_.rowTransition, countBits(field_[x] ^ right));
            // Each pass takes the top cell off every shaft, so one of depth 3 counts 3 + 2 + 1.
            for (Column shaft = left & right & ~field_[x]; shaft != 0; shaft &= shaft >> 1)
                add(w_.shaftCell, countBits(shaft));
        }
    }

    void addStack()
    {
        // Height * 16 + x sorts by height and then by column, so a plain minimum finds the well with no branch.
        int lowest = wallHeight * 16 + 15;
        int highest = 0;
        int cells = 0;
        int parity = 0;
        for (int x = 0; x < Field::width; ++x) {
            lowest = std::min(lowest, heightAt(x) * 16 + x);
            highest = std::max(highest, heightAt(x));
            cells += heightAt(x);
            parity += (heightAt(x) & 1) * (x % 2 == 0 ? 1 : -1);
        }
        add(w_.cell, cells);
        add(w_.height, highest);
        add(entryOrLast(w_.stackHeight, highest));
        add(w_.parity[std::abs(parity)]);
        addSurface(lowest % 16);
        addWell(lowest % 16);
    }

    void addSurface(int well)
    {
        // The surface is measured with the well left out and its two sides pushed together.
        constexpr int count = Field::width - 2;
        std::array<int, count> rises;
        for (int x = 0; x < count; ++x)
            rises[x] = heightAt(x + 1 < well ? x + 1 : x + 2) - heightAt(x < well ? x : x + 1);

        constexpr int cliff = 6;
        std::array<int, count> slope;
        int steps = 0;
        int squares = 0;
        for (int x = 0; x < count; ++x) {
            const int step = std::abs(rises[x]);
            steps += step;
            squares += step * std::min(step, cliff);
            slope[x] = slopeOf(rises[x]);
        }
        int pits = std::max(rises.front() - 1, 0) + std::max(-rises.back() - 1, 0);
        for (int x = 1; x < count; ++x)
            pits += std::max(std::min(-rises[x - 1], rises[x]) - 1, 0);
        add(w_.step, steps);
        addUrgent(Urgent::Steps, steps);
        add(w_.stepSquared, squares);
        add(w_.pit, pits);

        for (int x = 2; x < count; ++x)
            add(w_.contour[(slope[x - 2] * slopes + slope[x - 1]) * slopes + slope[x]]);
        add(w_.edge[slope[0] * slopes + slope[1]]);
        add(w_.edge[slopes * slopes - 1 - (slope[count - 1] * slopes + slope[count - 2])]);
    }

    void addWell(int well)
    {
        const int left = heightAt(well - 1);
        const int right = heightAt(well + 1);
        const int rim = std::min(left, right);
        const int depth = rim - heightAt(well);
        const int fromWall = std::min(well, Field::width - 1 - well);
        const auto ready = static_cast<Column>(std::uint64_t{field_.rowsFullBut(well)} >> heightAt(well));
        int work = -depth;
        for (int x = 0; x < Field::width; ++x)
            work += std::max(rim - heightAt(x), 0);

        add(w_.wellDepth, depth);
        add(w_.wellPlace[fromWall * 5 + std::min(depth, 4)]);
        add(entryOrLast(w_.readyRows, std::countr_one(ready)));
        addUrgent(Urgent::ReadyRows, std::min(std::countr_one(ready), 4));
        add(entryOrLast(w_.wellWork, work));
        if (fromWall > 0) {
            add(w_.wellStep, std::abs(left - right));
            add(w_.wellMouth[(slopeOf(left - heightAt(well - 2)) * slopes + slopeOf(right - left)) * slopes
                             + slopeOf(heightAt(well + 2) - right)]);
        }
    }

    void addProfile()
    {
        for (int x = 0; x < Field::width; ++x)
            add(w_.columnHeight[x], heightAt(x));
        for (int x = 0; x + 1 < Field::width; ++x) {
            const int rise = heightAt(x + 1) - heightAt(x);
            add(w_.riseAfter[x], std::max(rise, 0));
            add(w_.fallAfter[x], std::max(-rise, 0));
        }
    }

    void addGarbage(int garbageRows)
    {
        Field own = field_;
        own.removeBottomRows(garbageRows);
        const auto rise = [&](int x) { return x < 0 || x >= Field::width ? 4 : std::min(heightOf(own[x]), 4); };
        Column rowsInTheWay = 0;
        for (int nth = 0; nth < garbageRows && nth < std::ssize(w_.garbageCover); ++nth) {
            int hole = 0;
            for (int x = 0; x < Field::width; ++x)
                hole = (field_[x] >> (garbageRows - 1 - nth) & 1) == 0 ? x : hole;
            const Column cover = own[hole];
            add(w_.garbageColumn[nth * 6 + std::min(heightOf(cover), 5)]);
            if (cover == 0) {
                const auto [lower, higher] = std::minmax({rise(hole - 1), rise(hole + 1)});
                add(w_.garbageShaft[(nth * 5 + lower) * 5 + higher]);
                continue;
            }
            add(w_.garbageCover[nth], countBits(cover));
            const Column rows = cover & ~rowsInTheWay;
            rowsInTheWay |= cover;
            int cells = 0;
            int runs = countBits(rows & ~own[0]);
            for (int x = 0; x < Field::width; ++x)
                cells += countBits(rows & ~own[x]);
            for (int x = 1; x < Field::width; ++x)
                runs += countBits(rows & ~own[x] & own[x - 1]);
            add(w_.garbageWork[nth], cells);
            add(w_.garbageGaps[nth], runs);
        }
    }

    void addThreat(const BoardState& state)
    {
        const int threat = state.threatenedHeight();
        const int middle = heightOf(field_[3] | field_[4] | field_[5] | field_[6]);
        urgency_ = std::max(threat - Weights::calmHeight, 0);
        add(entryOrLast(w_.threat, threat));
        add(entryOrLast(w_.middleThreat, middle + state.risenRows + state.waitingGarbage));
        add(w_.waitingRow, state.waitingGarbage);
        add(w_.risenRow, state.risenRows);
        addUrgent(Urgent::Clears, std::min(state.chain.clearsInARow, 5));
        addUrgent(Urgent::BackToBack, state.chain.difficultInARow > 0 ? 1 : 0);
        if (state.garbageRows > 0)
            takeShafts(state.garbageRows);
    }

    struct Shaft {
        int x = 0;
        int depth = 0;
    };

    /// Returns the deepest shaft that begins in the highest of the bottom \a rows.
    [[nodiscard]] Shaft shaftBelow(int rows) const
    {
        Shaft deepest;
        for (int x = 0; x < Field::width; ++x) {
            if (const int depth = rows - heightOf(field_[x] & rowsBelow(rows)); depth > deepest.depth)
                deepest = {x, depth};
        }
        return deepest;
    }

    /// Adds the shafts, and removes the garbage below the top one, since its holes are not the player's fault.
    void takeShafts(int garbageRows)
    {
        const auto indexFor = [](const Shaft& shaft, int cover) {
            return (std::clamp(shaft.depth, 1, 4) - 1) * 7 + std::min(cover, 6);
        };
        const Column own = ~rowsBelow(garbageRows);
        const Shaft top = shaftBelow(garbageRows);
        const Column cover = field_[top.x] & own;
        add(w_.topShaft[indexFor(top, countBits(cover))]);
        if (cover != 0) {
            add(entryOrLast(w_.topShaftWork, emptyCellsIn(cover)));
            addUrgent(Urgent::ShaftCover, countBits(cover));
        }
        if (const int buried = garbageRows - top.depth; buried > 0) {
            const Shaft next = shaftBelow(buried);
            add(w_.nextShaft[indexFor(next, countBits(field_[next.x] & own & ~cover))]);
            add(w_.buriedRow, buried);
            field_.removeBottomRows(buried);
        }
    }

    const Weights& w_;
    Sink sink_;
    Field field_;
    std::array<int, Field::width + 4> heights_{wallHeight, wallHeight, 0, 0, 0, 0,          0,
                                               0,          0,          0, 0, 0, wallHeight, wallHeight};
    /// Bit x is set if column x has a hole.
    unsigned holedColumns_ = 0;
    int urgency_ = 0;
};

} // namespace fangkuai::bot
