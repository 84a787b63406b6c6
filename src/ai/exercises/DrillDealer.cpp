#include "ai/exercises/DrillDealer.h"

#include "ai/solver/Effort.h"
#include "game/core/Dealer.h"

#include <algorithm>
#include <set>

namespace fangkuai::exercises {
namespace {

constexpr std::size_t bagSize = allPieceTypes.size();
/// So many queues all but surely include one that builds a shape which only a single first bag can build.
constexpr int mostQueuesTried = 10 * bagOrders;

std::size_t inWholeBags(std::size_t pieces)
{
    return (pieces + bagSize - 1) / bagSize * bagSize;
}

/// Keeps the first pieces of \a queue, which must be whole bags, and deals the rest anew.
void dealOn(std::vector<PieceType>& queue, std::size_t kept, Random& random)
{
    Dealer dealer(modernRules().dealing, random.next());
    for (PieceType& piece : std::span(queue).subspan(kept))
        piece = dealer.take().type;
}

/// Returns a start whose queue stacks all shapes of \a opener in that \a way. It chooses one bag at a time, since
/// easy bags in a row would seldom come by chance.
std::optional<StartingPosition> easyStartFor(const Opener& opener, const Drill::Way& way, Random& random,
                                             solver::Effort& effort)
{
    constexpr int triesForAnEasierBag = 300;
    constexpr int triesForAnyBag = 2'000;
    constexpr std::size_t piecesAfterTheShapes = 2 * bagSize; // That is enough for a pay-off and a second clear.

    const std::vector<std::vector<tasks::Build>>& bags = opener.variants[way.variant].bags;
    std::size_t pieces = piecesAfterTheShapes;
    for (const std::vector<tasks::Build>& shapes : bags)
        pieces += shapes.front().outlines.size();

    VariantFitter fitter(opener, way.variant, way.isMirrored);
    StartingPosition start = opener.startOn(way.isMirrored);
    start.queue.resize(inWholeBags(pieces));
    std::size_t placed = 0;
    for (std::size_t bag = 0; bag < bags.size(); ++bag) {
        const std::size_t kept = inWholeBags(placed - (start.heldPiece && placed > 0 ? 1 : 0));
        std::optional<Difficulty> least;
        solver::Supply supply{start.queue, start.heldPiece};
        for (int tries = 0;
             least != Difficulty() && tries < (least ? triesForAnEasierBag : triesForAnyBag) && effort.spend();
             ++tries) {
            dealOn(supply.queue, kept, random);
            const std::vector fits = fitter.fit(supply, bag + 1);
            if (fits.size() > bag && (!least || fits.back().easiest.difficulty < *least)) {
                least = fits.back().easiest.difficulty;
                start.queue = supply.queue;
            }
        }
        if (!least)
            return std::nullopt;
        placed += bags[bag].front().outlines.size();
    }
    return start;
}

std::size_t randomIndexBelow(std::size_t count, Random& random)
{
    return static_cast<std::size_t>(random.below(static_cast<int>(count)));
}

/// Deals bags that suit the \a opener at that index, and returns their drill of all \a openers.
std::optional<Drill> dealOnce(std::span<const Opener> openers, std::size_t opener, Random& random,
                              solver::Effort& effort)
{
    // The way is random, or the player would seldom meet the later variants and the mirror images.
    const Drill::Way way{opener, randomIndexBelow(openers[opener].variants.size(), random), random.below(2) == 0};
    const std::optional<StartingPosition> start = easyStartFor(openers[opener], way, random, effort);
    return start ? drillFor(openers, *start, way) : std::nullopt;
}

} // namespace

std::optional<Drill> dealDrill(const Opener& opener, std::uint64_t seed, HopelessDeals hopeless,
                               const std::stop_token& stop)
{
    constexpr int dealsPerHopelessOne = 4;
    Random random(seed);
    const bool isHopeless =
        opener.drillsPerfectClears && hopeless == HopelessDeals::Allowed && random.below(dealsPerHopelessOne) == 0;
    const auto bailsOut = [](const Drill::Way& way) { return way.ending == Drill::Ending::BailOut; };
    for (solver::Effort effort(mostQueuesTried, stop); !effort.isSpent();) {
        std::optional<Drill> drill = dealOnce({&opener, 1}, 0, random, effort);
        if (drill
            && (isHopeless ? std::ranges::all_of(drill->ways, bailsOut)
                           : drill->ways.front().ending == Drill::Ending::Whole))
            return drill;
    }
    return std::nullopt;
}

std::optional<Drill> dealChoice(std::span<const Opener> openers, std::uint64_t seed, const std::stop_token& stop)
{
    constexpr int dealsToRuleOneOut = 30;
    if (openers.empty())
        return std::nullopt;
    std::vector<Opener> firstBags;
    std::ranges::transform(openers, std::back_inserter(firstBags), &Opener::firstBag);
    Random random(seed);
    // This is settled first, or an opener whose easy bags also build another would never be the answer.
    const std::size_t suited = randomIndexBelow(openers.size(), random);
    int deals = 0;
    for (solver::Effort effort(mostQueuesTried, stop); !effort.isSpent();) {
        std::optional<Drill> drill = dealOnce(firstBags, suited, random, effort);
        if (!drill)
            continue;
        std::set<std::size_t> buildable;
        for (const Drill::Way& way : drill->ways)
            buildable.insert(way.opener);
        if (buildable.size() < openers.size() || ++deals == dealsToRuleOneOut) {
            drill->exercise.timeLimit = timeToChoose;
            return drill;
        }
    }
    return std::nullopt;
}

int countFirstBags(const Opener& opener, const std::stop_token& stop)
{
    const Field field(opener.start.board);
    std::vector<ShapeFitter> fitters;
    std::size_t pieces = bagSize;
    for (const Opener::Variant& variant : opener.variants) {
        for (const tasks::Build& shape : variant.bags.front()) {
            fitters.emplace_back(field, shape);
            if (opener.startOn(true).board == opener.start.board)
                fitters.emplace_back(field, mirroredShape(shape));
            pieces = std::max(pieces, shape.outlines.size() + 1);
        }
    }

    solver::Supply supply{{allPieceTypes.begin(), allPieceTypes.end()}, opener.start.heldPiece};
    supply.queue.resize(inWholeBags(pieces));
    Random random(0);
    int count = 0;
    for (int order = 0; order < bagOrders && !stop.stop_requested(); ++order) {
        dealOn(supply.queue, bagSize, random);
        if (std::ranges::any_of(fitters, [&](ShapeFitter& fitter) { return fitter.fitFor(supply).has_value(); }))
            ++count;
        std::ranges::next_permutation(std::span(supply.queue).first(bagSize));
    }
    return count;
}

} // namespace fangkuai::exercises
