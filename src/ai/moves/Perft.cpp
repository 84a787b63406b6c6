#include "ai/moves/Perft.h"

#include "ai/moves/PlacementGenerator.h"
#include "game/core/Random.h"

#include <algorithm>

namespace fangkuai {
namespace {

Piece startOf(PieceType type)
{
    return modernRules().spawned(type).moved(oneDown);
}

template <class Visitor>
void forEachPlace(const PlacementGenerator& generator, const Field& field, const Piece& start, Visitor visit)
{
    std::vector<Piece> counted; // Only a T can come more than once, with different spins.
    generator.placements(field, start).forEach([&](const Placement& placement) {
        if (placement.piece.type == PieceType::T) {
            if (std::ranges::find(counted, placement.piece) != counted.end())
                return;
            counted.push_back(placement.piece);
        }
        visit(placement.piece);
    });
}

std::uint64_t countLeaves(const PlacementGenerator& generator, const Field& field, std::span<const Piece> starts)
{
    if (starts.size() == 1)
        return generator.countPlaces(field, starts.front());

    std::uint64_t leaves = 0;
    forEachPlace(generator, field, starts.front(), [&](const Piece& place) {
        Field next = field;
        next.lock(modernRules(), place);
        leaves += countLeaves(generator, next, starts.subspan(1));
    });
    return leaves;
}

/// One random path down the tree. The product of the choices along it is, on average, the number of leaves.
struct RandomDescent {
    Field field;
    double leaves = 1;
};

} // namespace

std::uint64_t perft(std::span<const PieceType> queue)
{
    std::vector<Piece> starts;
    for (const PieceType type : queue)
        starts.push_back(startOf(type));
    return starts.empty() ? 1 : countLeaves(generatorFor(rulesets::modern), Field(), starts);
}

std::size_t countablePieces(std::span<const PieceType> queue, double mostLeaves)
{
    constexpr int sampleSize = 1000;
    Random random(0);
    std::vector<RandomDescent> descents(sampleSize);
    // Every depth is judged: a queue that always tops out has no leaves, but is no quicker to count for that.
    for (std::size_t depth = 0; depth < queue.size(); ++depth) {
        double estimate = 0;
        for (auto& [field, leaves] : descents) {
            std::vector<Piece> places;
            forEachPlace(generatorFor(rulesets::modern), field, startOf(queue[depth]),
                         [&](const Piece& place) { places.push_back(place); });
            const int choices = static_cast<int>(places.size());
            if (choices > 0)
                field.lock(modernRules(), places[random.below(choices)]);
            leaves *= choices;
            estimate += leaves / sampleSize;
        }
        if (estimate > mostLeaves)
            return depth;
    }
    return queue.size();
}

} // namespace fangkuai
