#include "ai/moves/PlacementGenerator.h"

#include "ai/moves/Dispatch.h"
#include "ai/moves/FloodFill.h"

namespace fangkuai {
namespace {

/// Floods the \a terrain from \a start in the narrowest lanes that hold it, and returns what \a read makes of that.
template <class Reader>
auto readFlood(const Terrain& terrain, const PieceShapes& shapes, const Piece& start, Reader read)
{
    constexpr int longestKick = 2;
    using LowCells = decltype(Terrain::lowCells);
    const int startRow = start.origin.y + shapes.corner.y;
    const Piece* only = startRow >= terrain.stackHeight + longestKick ? nullptr : &start;
    // A piece that starts among the stack can climb over it by kicks.
    const bool isLow = terrain.stackHeight + (only != nullptr ? 2 * longestKick : 0) <= LowCells::exactRows
        && shapes.depth <= LowCells::origin.y;
    if (isLow && hasWideVectors()) {
        return withWideVectors(
            [&] { return read(FloodFill<Lanes<std::int16_t, 32>>(terrain.lowCells, shapes, only).spread()); });
    }
    if (isLow)
        return read(FloodFill<Lanes<std::int16_t, 16>>(terrain.lowCells, shapes, only).spread());
    EmptyCells<std::int32_t> empty;
    empty.assign(terrain.field);
    return read(FloodFill<Lanes<std::int32_t, 16>>(empty, shapes, only).spread());
}

template <class Places>
auto columnsOf(const Places& places)
{
    std::array<std::make_unsigned_t<typename Places::Word>, laneCount> columns;
    places.storeIn(reinterpret_cast<typename Places::Word*>(columns.data()));
    return columns;
}

} // namespace

PlacementGenerator::PlacementGenerator(const Rules& rules, Flips flips) : spins_(rules.scoring.spins)
{
    for (const PieceType type : allPieceTypes)
        shapes_[indexOf(type)] = PieceShapes(type, rules, flips);
}

Placements PlacementGenerator::placements(const Terrain& terrain, const Piece& start) const
{
    const PieceShapes& shapes = shapes_[indexOf(start.type)];
    const bool hasCornerSpins = spins_ != Spins::None && start.type == PieceType::T;
    Placements found(start.type);
    readFlood(terrain, shapes, start, [&]<class Places>(const FloodFill<Places>& flood) {
        constexpr Point fieldOrigin = EmptyCells<typename Places::Word>::origin;
        const Point originOfFirstBit = Point() - fieldOrigin - shapes.corner;
        const std::array<Places, 4> resting = flood.resting();
        int size = 0;
        for (int rotation = 0; rotation < 4 && shapes.rotations[rotation].twin == rotation; ++rotation) {
            auto [plain, mini, full] =
                hasCornerSpins ? flood.bySpin(rotation, resting[rotation]) : std::array<Places, 3>{resting[rotation]};
            if (spins_ == Spins::OfAnyPiece) {
                // Only a turn leads to a place where the piece cannot move, so there it is always a spin.
                mini = mini | (plain & ~flood.loose(rotation));
                plain = plain & flood.loose(rotation);
            }
            const std::array bySpin{columnsOf(plain), columnsOf(mini), columnsOf(full)};
            const bool hasSpins = !(mini | full).isZero();
            const int firstLane = fieldOrigin.x - shapes.rotations[rotation].cells.front().x;
            for (int lane = firstLane; lane < firstLane + Field::width; ++lane) {
                const auto add = [&](Spin spin) {
                    // The top bit is left out, since a piece there might lock above the field.
                    const Column rows = bySpin[indexOf(spin)][lane] & rowsBelow(Field::height - 1);
                    found.groups_[size] = {rows, static_cast<std::int8_t>(originOfFirstBit.x + lane),
                                           static_cast<std::int8_t>(originOfFirstBit.y),
                                           static_cast<std::int8_t>(rotation), spin};
                    size += rows != 0 ? 1 : 0;
                };
                add(Spin::None);
                if (hasSpins) {
                    add(Spin::Mini);
                    add(Spin::Full);
                }
            }
        }
        found.size_ = size;
    });
    return found;
}

int PlacementGenerator::countPlaces(const Terrain& terrain, const Piece& start) const
{
    return readFlood(terrain, shapes_[indexOf(start.type)], start, [](const auto& flood) {
        const auto [a, b, c, d] = flood.resting();
        return a.bitCount() + b.bitCount() + c.bitCount() + d.bitCount();
    });
}

const PlacementGenerator& generatorFor(RuleSet rules)
{
    static const std::vector<PlacementGenerator> generators = [] {
        std::vector<PlacementGenerator> all;
        for (const Rules* each : allRules())
            all.emplace_back(*each, each->expectsFlips ? Flips::Allowed : Flips::Barred);
        return all;
    }();
    return generators[indexOf(rules.base)];
}

} // namespace fangkuai
