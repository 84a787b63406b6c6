#pragma once

#include "ai/moves/PieceShapes.h"
#include "ai/moves/Terrain.h"

namespace fangkuai {

/// Finds the places that one piece can reach on one field. It starts from those that are plainly in reach, and spreads
/// by shifts, falls and turns until nothing is added. A set of Places has a lane for each column, with a bit for each
/// row in which the corner of the piece's box may be.
///
/// Its time goes mostly to branches that cannot be foreseen, so the four rotations move in step, and the loops over
/// them and over the kicks are unrolled.
template <class Places>
class FloodFill {
public:
    using Word = typename Places::Word;

    /// Without a \a start, the piece is high enough to take any rotation to any column.
    FloodFill(const EmptyCells<Word>& empty, const PieceShapes& shapes, const Piece* start)
        : empty_(empty), shapes_(shapes), start_(start)
    {
    }

    /// This must come before the other functions. It is no part of the constructor, which GCC would not flatten.
    FloodFill& spread()
    {
#pragma GCC unroll 4
        for (int rotation = 0; rotation < 4; ++rotation) {
            fits_[rotation] = fitsIn(empty_.all.data(), rotation);
            reached_[rotation] = start_ == nullptr ? fitsIn(empty_.underTheSky.data(), rotation)
                                                   : withFalls(startIn(rotation) & fits_[rotation], fits_[rotation]);
        }
        step();
        if (!slide()) {
            const Table fits(fits_);
            while (kick(fits) && !slide()) {
            }
        }
        return *this;
    }

    /// Returns, for each rotation that is its own twin, where its cells can come to rest.
    [[nodiscard]] std::array<Places, 4> resting() const
    {
        std::array<Places, 4> places;
#pragma GCC unroll 4
        for (int rotation = 0; rotation < 4; ++rotation) {
            const PieceShapes::Shape& shape = shapes_.rotations[rotation];
            if (shape.twin == rotation)
                places[rotation] = reached_[rotation];
            else if (shape.twin == 0)
                places[0] = places[0] | nudged(reached_[rotation], shape.toTwin);
            else
                places[1] = places[1] | nudged(reached_[rotation], shape.toTwin);
        }
        // Moved up by a row, the places that fit are those from which the piece can still fall.
#pragma GCC unroll 4
        for (int rotation = 0; rotation < 4; ++rotation)
            places[rotation] = places[rotation] & fits_[rotation] & ~(fits_[rotation] << 1);
        return places;
    }

    /// Returns the places from which the piece could move one column to a side or one row higher.
    [[nodiscard]] Places loose(int rotation) const { return besideOrUnder(fits_[rotation]); }

    /// Sorts the \a places of a T by the spins that they can be reached with. The index of the result is a Spin.
    [[nodiscard]] std::array<Places, 3> bySpin(int rotation, const Places& places) const
    {
        // The corners of the T's box go clockwise from the top left, so the two in front, beside the nub, are those at
        // the rotation and after it. A turn is a spin if three are blocked, and a full one if both in front are.
        //
        //     0 T 1
        //     T T T      rotation 0
        //     3 . 2
        const auto blocked = [&](int nth) {
            constexpr std::array<Point, 4> corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
            return ~cellAt(empty_.all.data(), corners[(rotation + nth) % 4]);
        };
        const Places front = blocked(0) & blocked(1);
        const Places back = blocked(2) & blocked(3);
        const Places wedged = places & ((front & (blocked(2) | blocked(3))) | (back & (blocked(0) | blocked(1))));
        if (wedged.isZero())
            return {places};

        const Places unturned = besideOrUnder(reached_[rotation]) | startIn(rotation);
        Places byNearKick;
        Places byFarKick;
        forEachKickInto(rotation, Table(reached_), Table(fits_), [&](const Places& arrivals, bool isFar) {
            Places& byKick = isFar ? byFarKick : byNearKick;
            byKick = byKick | arrivals;
        });
        return {places & (~wedged | unturned), wedged & byNearKick & ~front,
                wedged & ((byNearKick & front) | byFarKick)};
    }

private:
    using ByRotation = std::array<Places, 4>;

    /// Holds a set for each rotation so that one load reads it moved in any direction.
    class Table {
    public:
        explicit Table(const ByRotation& sets)
        {
            // The outer lanes of each set are empty, and so are the margin of the next.
            Places().storeIn(words_.data());
            Places().storeIn(&words_[words_.size() - laneCount]);
#pragma GCC unroll 4
            for (int rotation = 0; rotation < 4; ++rotation) {
#pragma GCC unroll 7
                for (int dy = -PieceShapes::reach; dy <= PieceShapes::reach; ++dy)
                    raised(sets[rotation], dy).storeIn(&words_[PieceShapes::indexOf(rotation, {0, dy})]);
            }
        }

        Places operator[](int index) const { return Places::loadedFrom(&words_[index]); }

    private:
        alignas(32) std::array<Word, PieceShapes::indexOf(4, {0, 1 - PieceShapes::reach})> words_;
    };

    static Places raised(const Places& places, int rows) { return rows < 0 ? places >> -rows : places << rows; }
    static Places nudged(const Places& places, Point by)
    {
        Places moved = raised(places, by.y);
        for (; by.x < 0; ++by.x)
            moved = moved.movedDown();
        for (; by.x > 0; --by.x)
            moved = moved.movedUp();
        return moved;
    }
    static Places besideOrUnder(const Places& places) { return places >> 1 | (places.movedDown() | places.movedUp()); }

    /// Returns the \a places and all that a piece falls to from them. Each round doubles the length of the falls.
    static Places withFalls(Places places, Places fits)
    {
        for (int rows = 1; rows < 8 * static_cast<int>(sizeof(Word)); rows *= 2) {
            places = places | (places >> rows & fits);
            fits = fits & fits >> rows;
        }
        return places;
    }

    /// Returns the places for which the cell at that \a offset from the corner is one of the \a cells.
    static Places cellAt(const Word* cells, Point offset) { return Places::loadedFrom(cells + offset.x) >> offset.y; }

    /// Finds the places where the piece covers only the \a cells. One AND for each of its own tests all places at once.
    [[nodiscard]] Places fitsIn(const Word* cells, int rotation) const
    {
        const auto& [a, b, c, d] = shapes_.rotations[rotation].cells;
        return (cellAt(cells, a) & cellAt(cells, b)) & (cellAt(cells, c) & cellAt(cells, d));
    }

    [[nodiscard]] Places startIn(int rotation) const
    {
        std::array<Word, laneCount> words{};
        if (start_ != nullptr && start_->rotation == rotation) {
            const Point place = start_->origin + shapes_.corner + EmptyCells<Word>::origin;
            if (place.x >= 0 && place.x < laneCount && place.y >= 0 && place.y < 8 * static_cast<int>(sizeof(Word)))
                words[place.x] = static_cast<Word>(Column{1} << place.y);
        }
        return Places::loadedFrom(words.data());
    }

    [[nodiscard]] Places unreached(int rotation) const { return fits_[rotation] & ~reached_[rotation]; }

    /// Returns the places whose cells no rotation has reached yet.
    [[nodiscard]] Places wanted() const
    {
        const auto& [first, second, third, fourth] = shapes_.rotations;
        if (third.twin != 0 || fourth.twin != 1)
            return (unreached(0) | unreached(1)) | (unreached(2) | unreached(3));
        return (unreached(0) & nudged(unreached(2), third.toTwin))
            | (unreached(1) & nudged(unreached(3), fourth.toTwin));
    }

    /// Spreads by one shift, one step down or one turn without a kick, and returns the places that this adds.
    Places step()
    {
        const Places mayTurn = shapes_.turnsBothWays ? ~Places() : Places();
        const std::array turned{(reached_[1] | reached_[3]) & mayTurn, (reached_[0] | reached_[2]) & mayTurn};
        Places entered;
#pragma GCC unroll 4
        for (int rotation = 0; rotation < 4; ++rotation) {
            const Places before = reached_[rotation];
            reached_[rotation] = ((before | turned[rotation % 2]) | besideOrUnder(before)) & fits_[rotation];
            entered = entered | (reached_[rotation] & ~before);
        }
        return entered;
    }

    /// Takes steps until they add nothing, and returns whether all places that fit are then reached.
    bool slide()
    {
        for (;;) {
            const Places entered = step();
            if (wanted().isZero())
                return true;
            if (entered.isZero())
                return false;
        }
    }

    /// Spreads by one turn of any kind, and returns whether that adds a place.
    bool kick(const Table& fits)
    {
        const Table reached(reached_);
        Places entered;
#pragma GCC unroll 4
        for (int rotation = 0; rotation < 4; ++rotation) {
            const Places wanted = unreached(rotation);
            if (wanted.isZero())
                continue;
            Places arrivals;
            forEachKickInto(rotation, reached, fits, [&](const Places& places, bool) { arrivals = arrivals | places; });
            arrivals = arrivals & wanted;
            reached_[rotation] = reached_[rotation] | arrivals;
            entered = entered | arrivals;
        }
        return !entered.isZero();
    }

    /// Calls \a visit for each kick, with the places in which it ends if the piece fits there, and with whether it is a
    /// far one. A turn takes the first kick that fits, so a kick does not arrive where an earlier one would have.
    void forEachKickInto(int rotation, const Table& reached, const Table& fits, auto visit) const
    {
        for (const PieceShapes::Turn& turn : shapes_.rotations[rotation].incomingTurns) {
#pragma GCC unroll 6
            for (int test = 0; test < PieceShapes::mostKicks; ++test) {
                if (test >= turn.kickCount)
                    break;
                Places forestalled;
#pragma GCC unroll 5
                for (int earlier = 0; earlier < test; ++earlier)
                    forestalled = forestalled | fits[turn.kicks[test].forestalled[earlier]];
                visit(reached[turn.kicks[test].arrivals] & ~forestalled, test == Rules::farKick && turn.hasFarKick);
            }
        }
    }

    const EmptyCells<Word>& empty_;
    const PieceShapes& shapes_;
    const Piece* start_;
    ByRotation fits_;
    ByRotation reached_;
};

} // namespace fangkuai
