#pragma once

#include "ai/moves/PieceShapes.h"
#include "ai/moves/Plan.h"
#include "ai/moves/Terrain.h"

namespace fangkuai {

/// The places where one piece can lock. Rotations that cover the same cells appear once.
class Placements {
public:
    template <class Visitor>
    void forEach(Visitor visit) const
    {
        for (const Group& group : std::span(groups_).first(size_)) {
            for (Column rows = group.rows; rows != 0; rows &= rows - 1) {
                const Point origin{group.x, group.yOfBitZero + std::countr_zero(rows)};
                visit(Placement{{type_, group.rotation, origin}, group.spin});
            }
        }
    }

private:
    friend class PlacementGenerator;

    /// Placements that differ only in their row.
    struct Group {
        Column rows;
        std::int8_t x;
        std::int8_t yOfBitZero;
        std::int8_t rotation;
        Spin spin;
    };

    explicit Placements(PieceType type) : type_(type) {}

    PieceType type_;
    int size_ = 0;
    /// There is room for each rotation, spin and column. It is not initialised, as that would cost as much as filling
    /// it.
    std::array<Group, std::size_t{4} * 3 * Field::width> groups_;
};

/// Finds every placement that shifts, turns and steps down can reach, a whole field of places at a time. It knows no
/// clock and no lock move limit, so findRoute() has the last word on a placement.
class PlacementGenerator {
public:
    explicit PlacementGenerator(const Rules& rules, Flips flips = Flips::Barred);

    /// There are no placements if \a start does not fit.
    [[nodiscard]] Placements placements(const Terrain& terrain, const Piece& start) const;
    /// Counts the distinct sets of cells among the placements().
    [[nodiscard]] int countPlaces(const Terrain& terrain, const Piece& start) const;

private:
    ByPiece<PieceShapes> shapes_;
    Spins spins_;
};

/// Returns a shared generator, since building one costs more than using it. It flips only if the \a rules expect that.
const PlacementGenerator& generatorFor(RuleSet rules);

} // namespace fangkuai
