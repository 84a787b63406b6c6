#include "bot/Perft.h"

#include "bot/PlacementGenerator.h"

#include <algorithm>

namespace fangkuai::bot {
namespace {

std::uint64_t countLeaves(const PlacementGenerator& generator, const Field& field, std::span<const Piece> starts)
{
    if (starts.size() == 1)
        return generator.countPlaces(field, starts.front());

    std::uint64_t leaves = 0;
    std::vector<Piece> counted; // Only a T can come more than once, with different spins.
    generator.placements(field, starts.front()).forEach([&](const Placement& placement) {
        if (placement.piece.type == PieceType::T) {
            if (std::ranges::find(counted, placement.piece) != counted.end())
                return;
            counted.push_back(placement.piece);
        }
        Field next = field;
        next.lock(modernRules(), placement.piece);
        leaves += countLeaves(generator, next, starts.subspan(1));
    });
    return leaves;
}

} // namespace

std::uint64_t perft(std::span<const PieceType> queue)
{
    std::vector<Piece> starts;
    for (const PieceType type : queue)
        starts.push_back(modernRules().spawned(type).moved(oneDown));
    return starts.empty() ? 1 : countLeaves(PlacementGenerator(modernRules()), Field(), starts);
}

} // namespace fangkuai::bot
