#include "ai/moves/Perft.h"

#include "ai/moves/Dispatch.h"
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
void forEachPlace(const PlacementGenerator& generator, const Terrain& terrain, const Piece& start, Visitor visit)
{
    // Only a T can come more than once, with different spins. These are the rows seen in each rotation and column.
    std::array<std::array<std::uint64_t, laneCount>, 4> seen{};
    generator.placements(terrain, start).forEach([&](const Placement& placement) {
        const Point place = placement.piece.origin + EmptyCells<std::int32_t>::origin;
        std::uint64_t& rows = seen[placement.piece.rotation][place.x];
        if ((std::exchange(rows, rows | std::uint64_t{1} << place.y) >> place.y & 1) == 0)
            visit(placement.piece);
    });
}

class LeafCounter {
public:
    explicit LeafCounter(std::span<const PieceType> queue)
    {
        for (const PieceType type : queue)
            levels_.push_back({startOf(type)});
    }

    std::uint64_t count(const Terrain& terrain, std::size_t depth = 0)
    {
        auto& [start, fields, children] = levels_[depth];
        if (depth + 1 == levels_.size())
            return generator_.countPlaces(terrain, start);

        // Each stage is done for all children before the next, since reading what was just written makes a processor
        // wait.
        fields.clear();
        forEachPlace(generator_, terrain, start, [&](const Piece& place) {
            fields.emplace_back(terrain.field)
                .fill(rules_.orientation(place.type, place.rotation).offsets, place.origin);
        });
        children.resize(std::max(children.size(), fields.size()));
        withBestInstructions([&] {
            for (std::size_t index = 0; index < fields.size(); ++index) {
                if (const Column full = fields[index].fullRows(); full != 0)
                    fields[index].removeRows(full);
                children[index].assign(fields[index]);
            }
        });
        std::uint64_t leaves = 0;
        const bool areLast = depth + 2 == levels_.size();
        for (const Terrain& child : std::span(children).first(fields.size()))
            leaves += areLast ? generator_.countPlaces(child, levels_.back().start) : count(child, depth + 1);
        return leaves;
    }

private:
    struct Level {
        Piece start;
        std::vector<Field> fields{};
        std::vector<Terrain> children{};
    };

    const Rules& rules_ = modernRules();
    const PlacementGenerator& generator_ = generatorFor(rulesets::modern);
    std::vector<Level> levels_;
};

/// One random path down the tree. The product of the choices along it is, on average, the number of leaves.
struct RandomDescent {
    Field field;
    double leaves = 1;
};

} // namespace

std::uint64_t perft(std::span<const PieceType> queue)
{
    return queue.empty() ? 1 : LeafCounter(queue).count(Field());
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
