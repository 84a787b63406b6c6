#include "data/profile/MistakeRates.h"

#include "game/core/Vocabulary.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fangkuai {
namespace {

using coach::Reason;
using coach::Summary;
using Reviews = std::span<const Summary>;

double mistakesIn(const Summary& game, std::optional<Reason> reason)
{
    return reason ? game.byReason[indexOf(*reason)] : std::accumulate(game.byReason.begin(), game.byReason.end(), 0.0);
}

double piecesIn(Reviews games)
{
    return std::accumulate(games.begin(), games.end(), 0.0,
                           [](double sum, const Summary& game) { return sum + game.moves; });
}

/// How often a mistake was made in some games.
struct Frequency {
    Frequency(Reviews games, std::optional<Reason> reason) : pieces(piecesIn(games))
    {
        for (const Summary& game : games)
            mistakes += mistakesIn(game, reason);
        if (games.size() < 2)
            return;
        for (const Summary& game : games)
            variance += std::pow((mistakesIn(game, reason) - rate() * game.moves) / pieces, 2);
        variance *= static_cast<double>(games.size()) / static_cast<double>(games.size() - 1);
    }

    [[nodiscard]] double rate() const { return pieces > 0 ? mistakes / pieces : 0; }

    double pieces = 0;
    double mistakes = 0;
    /// The variance of rate(), estimated from how much the games differ from each other.
    double variance = 0;
};

MistakeRates::Change changeBetween(const Frequency& earlier, const Frequency& lately)
{
    // This is more than the usual two, since every kind of mistake that is tested gives chance another try.
    constexpr double leastStandardErrors = 2.75;
    // Mistakes come in bursts, so games usually vary more than independent events would. A few games may agree by luck,
    // so the variance of independent events serves as a floor.
    const double varianceIfIndependent = (earlier.mistakes + lately.mistakes) / (earlier.pieces * lately.pieces);
    const double error = std::sqrt(std::max(varianceIfIndependent, earlier.variance + lately.variance));
    const double rise = lately.rate() - earlier.rate();
    if (std::abs(rise) <= leastStandardErrors * error)
        return MistakeRates::Change::Unclear;
    return rise < 0 ? MistakeRates::Change::Rarer : MistakeRates::Change::Commoner;
}

bool isEnough(Reviews games)
{
    return std::ssize(games) >= MistakeRates::leastGames && piecesIn(games) >= MistakeRates::leastPieces;
}

MistakeRates::Row rowOf(std::optional<Reason> reason, Reviews earlierGames, Reviews lateGames)
{
    const Frequency earlier(earlierGames, reason);
    const Frequency lately(lateGames, reason);
    return {reason, 100 * earlier.rate(), 100 * lately.rate(),
            earlierGames.empty() ? MistakeRates::Change::Unclear : changeBetween(earlier, lately)};
}

} // namespace

MistakeRates MistakeRates::of(Reviews reviews)
{
    if (reviews.empty())
        return {};
    reviews = reviews.last(std::min<std::size_t>(reviews.size(), mostGamesEarlier + mostGamesLately));
    Reviews lately = reviews.last(std::min<std::size_t>(reviews.size() / 2, mostGamesLately));
    if (!isEnough(lately) || !isEnough(reviews.first(reviews.size() - lately.size())))
        lately = reviews;
    const Reviews earlier = reviews.first(reviews.size() - lately.size());

    QList<Row> rows;
    for (std::size_t index = 0; index < coach::reasonCount; ++index) {
        if (const Row row = rowOf(static_cast<Reason>(index), earlier, lately); row.earlier + row.lately > 0)
            rows.append(row);
    }
    std::ranges::stable_sort(rows, std::greater(), [](const Row& row) { return std::pair(row.lately, row.earlier); });
    rows.prepend(rowOf(std::nullopt, earlier, lately));
    return {static_cast<int>(earlier.size()), static_cast<int>(lately.size()), rows};
}

} // namespace fangkuai
