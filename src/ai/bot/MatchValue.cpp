#include "ai/bot/MatchValue.h"

#include "ai/bot/RowGaps.h"
#include "ai/bot/SpinSlot.h"
#include "ai/moves/Dispatch.h"

namespace fangkuai::bot {
namespace {

Index indexFor(std::optional<PieceType> type)
{
    return upTo(type ? static_cast<int>(*type) + 1 : 0, allPieceTypes.size());
}

/// Finds the inputs of one state.
class MatchScan {
public:
    MatchScan(const BoardState& state, std::span<const Dealt> queue, MatchInputs& inputs)
        : state_(state), field_(state.field), queue_(queue), inputs_(inputs), gaps_(field_)
    {
        heights_.fill(Field::height);
        for (int x = 0; x < Field::width; ++x) {
            heights_[x + 2] = heightOf(field_[x]);
            well_ = heightAt(x) < heightAt(well_) ? x : well_;
            holedColumns_ |= (field_.hasHoles(x) ? 1U : 0U) << x;
            rowsWithHoles_ |= holes_[x] = field_.holes(x);
        }
        addPieces();
        addThreat();
        addSurface();
        addOverhangs();
        addSlot();
        addShafts();
    }

private:
    /// \a x may lie up to two columns inside a wall.
    [[nodiscard]] int heightAt(int x) const { return heights_[x + 2]; }

    [[nodiscard]] Index pieceAt(std::size_t index) const
    {
        return indexFor(index < queue_.size() ? std::optional(queue_[index].type) : std::nullopt);
    }

    /// Counts the turns until a piece of this \a type is in play. If none is in sight, it counts how far one can see.
    [[nodiscard]] Index waitFor(PieceType type) const
    {
        constexpr int farthest = 4;
        const auto found = std::ranges::find(queue_, type, &Dealt::type);
        return either(found == queue_.end()) * upTo(static_cast<int>(found - queue_.begin()), farthest);
    }

    void addPieces()
    {
        inputs_.add(either(state_.chain.difficultInARow > 0) * upTo(state_.chain.clearsInARow, 9));
        inputs_.add(indexFor(state_.heldPiece) * pieceAt(0));
        inputs_.add(pieceAt(1));
        inputs_.add(either(state_.heldPiece == PieceType::T) * waitFor(PieceType::T));
        inputs_.add(either(state_.heldPiece == PieceType::I) * waitFor(PieceType::I));
    }

    void addThreat()
    {
        const int middle = heightOf(field_[3] | field_[4] | field_[5] | field_[6]);
        inputs_.add(upTo(middle + state_.risenRows + state_.waitingGarbage, 26));
        inputs_.add(upTo(field_.stackHeight() + state_.risenRows, 22));
        inputs_.add(upTo(heightAt(well_) + state_.risenRows, 18));
        inputs_.add(upTo(state_.waitingGarbage, 12));
        inputs_.add(upTo(state_.risenRows, 10));
    }

    void addSurface()
    {
        const int floor = heightAt(well_);
        for (int x = 0; x < Field::width; ++x)
            inputs_.add(upTo(heightAt(x) - floor, 10));
        for (int x = 1; x + 1 < Field::width; ++x)
            inputs_.add(within(heightAt(x) - heightAt(x - 1), {-3, 3})
                        * within(heightAt(x + 1) - heightAt(x), {-3, 3}));

        const int ready = std::countr_one(static_cast<Column>(std::uint64_t{gaps_.rowsLackingOne()} >> floor));
        inputs_.add(Index{well_, Field::width} * upTo(ready, 5));
        inputs_.add(upTo(ready, 4) * within(gaps_.inRow(floor + ready), {2, 10}));
        inputs_.add(within(gaps_.inRow(floor + ready), {2, 6}) * within(gaps_.inRow(floor + ready + 1), {1, 8}));
        inputs_.add(within(gaps_.inRow(floor + ready + 2), {1, 10}));
    }

    /// Describes each column's top hole that a piece might get into from a side.
    void addOverhangs()
    {
        const auto topHole = [&](int x) { return heightOf(holes_[x]) - 1; };
        for (unsigned columns = holedColumns_; columns != 0; columns &= columns - 1) {
            const int x = std::countr_zero(columns);
            open_ |= (std::min(heightAt(x - 1), heightAt(x + 1)) <= topHole(x) ? 1U : 0U) << x;
        }
        inputs_.addEach(open_, [&](int x) {
            const int y = topHole(x);
            const int side = heightAt(x - 1) < heightAt(x + 1) ? -1 : 1;
            const int depth = y + 1 - heightOf(field_[x] & rowsBelow(y + 1));
            return within(depth, {1, 4}) * within(heightAt(x) - y - 1, {1, 2}) * upTo(y - heightAt(x + side), 3)
                * within(heightAt(x + 2 * side) - y, {-2, 2});
        });
        inputs_.addEach(open_, [&](int x) {
            return Index{x, Field::width} * either(heightAt(x - 1) < heightAt(x + 1))
                * within(gaps_.inRow(topHole(x)), {2, 6});
        });
    }

    void addSlot()
    {
        const std::optional<SpinSlot> found = holedColumns_ != 0 ? bestSpinSlot(field_, holedColumns_) : std::nullopt;
        const SpinSlot slot = found.value_or(SpinSlot());
        const Index kind = either(slot.upright) * upTo(slot.rows, 3);
        const Index wait = waitFor(PieceType::T);
        const bool holdsT = state_.heldPiece == PieceType::T;
        inputs_.addIf(found.has_value(), kind * upTo(holdsT ? wait.size : wait.value, wait.size));

        inputs_.addIf(found.has_value(), kind * within(gaps_.inRows(slot.rowsSpanned()), {4, 12}));
        // A T-spin is also a way to dig, if it takes the cover off a hole.
        const Column under = rowsBelow(std::countr_zero(slot.rowsSpanned()));
        const int x = slot.cells[slot.upright ? 0 : 1].x;
        inputs_.addIf(found.has_value(), kind * upTo(heightOf(under) - heightOf(field_[x] & under), 4));
    }

    /// Goes down through the rows with holes. Rows that lack one cell each, in the same column, make one shaft.
    void addShafts()
    {
        constexpr int shafts = 5;
        constexpr int nearShafts = 3;
        Column rowsLeft = rowsWithHoles_;
        Column rowsInTheWay = 0;
        for (int nth = 0; nth < shafts; ++nth) {
            const bool exists = rowsLeft != 0;
            const Shaft shaft = exists ? shaftIn(heightOf(rowsLeft) - 1) : Shaft();
            const Column fresh = shaft.cover & ~rowsInTheWay;
            inputs_.addIf(exists, upTo(shaft.kind, 7) * upTo(countFewBits(fresh), 5));
            if (nth < nearShafts) {
                inputs_.addIf(exists, upTo(gaps_.inRows(fresh), 20));
                inputs_.addIf(exists, Index{shaft.x, Field::width} * upTo(heightAt(shaft.x) - heightAt(well_), 5));
            }
            rowsInTheWay |= shaft.cover | shaft.rows;
            rowsLeft &= ~shaft.rows;
        }
        inputs_.add(upTo(countFewBits(rowsLeft), 8));
        inputs_.add(upTo(countFewBits(rowsWithHoles_ & ~gaps_.rowsLackingOne()), 8));
    }

    struct Shaft {
        int x = 0;
        /// From 0 to 3 this is the depth of a clean shaft, less one. A row that lacks more cells has one of four
        /// further kinds, by whether it has several holes and whether the hole at x is open to a side.
        int kind = 0;
        Column rows = 0;
        /// The rows with a cell above one of its holes.
        Column cover = 0;
    };

    /// Row \a y must have a hole.
    [[nodiscard]] Shaft shaftIn(int y) const
    {
        unsigned columns = 0;
#pragma GCC unroll 1 // Unrolled first, the loop would not be vectorised.
        for (std::size_t x = 0; x < holes_.size(); ++x)
            columns |= (holes_[x] >> y & 1) << x;
        Shaft shaft{.x = heightOf(columns) - 1};
        for (unsigned left = columns; left != 0; left &= left - 1)
            shaft.cover |= field_[std::countr_zero(left)] & ~rowsBelow(y);
        const Column clean = gaps_.rowsLackingOne() & ~field_[shaft.x];
        const int depth = y + 1 - heightOf(~clean & rowsBelow(y + 1));
        const int ragged = (std::has_single_bit(columns) ? 0 : 1) + 2 * static_cast<int>(open_ >> shaft.x & 1);
        shaft.kind = depth > 0 ? std::min(depth, 4) - 1 : 4 + ragged;
        shaft.rows = rowsBelow(y + 1) & ~rowsBelow(y + 1 - std::max(depth, 1));
        return shaft;
    }

    const BoardState& state_;
    const Field& field_;
    std::span<const Dealt> queue_;
    MatchInputs& inputs_;
    RowGaps gaps_;
    std::array<int, Field::width + 4> heights_;
    /// There are more than the field has columns, so that a loop over them compiles to whole vector instructions.
    std::array<Column, 16> holes_{};
    /// The lowest column.
    int well_ = 0;
    /// In these two, bit x stands for column x.
    unsigned holedColumns_ = 0;
    unsigned open_ = 0;
    Column rowsWithHoles_ = 0;
};

} // namespace

MatchInputs matchInputsOf(const BoardState& state, std::span<const Dealt> queue)
{
    MatchInputs inputs;
    const MatchScan scan(state, queue, inputs);
    return inputs;
}

int matchValueOf(const BoardState& state, std::span<const Dealt> queue, const MatchNetwork& network)
{
    return withBestInstructions([&] {
        const int output = network.outputsOf(network.plus(network.bias, matchInputsOf(state, queue).rows())).front();
        return output / (MatchNetwork::outputOne / matchValueUnit);
    });
}

} // namespace fangkuai::bot
