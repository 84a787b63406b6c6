#include "data/profile/Statistics.h"

namespace fangkuai {
namespace {

bool isCharted(const Result& game)
{
    return game.ranked || game.rankedButForRounds || game.isImported;
}

/// Returns nothing for a match that was stored without its playing time, since its length includes the breaks.
std::optional<Millis> playingTimeOf(const Result& game)
{
    return game.own || game.table.ranking() != Ranking::Wins ? std::optional(game.ownTotals().time) : std::nullopt;
}

/// Whether \a game counts toward speed, keys and accuracy. Without this test, dropping pieces where they appear would
/// set a best for speed and keys that no real play could beat.
bool showsSkill(const Result& game)
{
    return isCharted(game) && game.lines > 0 && game.pieces >= (game.completed ? 1 : Statistics::leastPieces);
}

bool showsMistakes(const Result& game)
{
    return showsSkill(game) && game.review && game.review->moves > 0;
}

std::optional<double> valueOf(Measure measure, const Result& game)
{
    switch (measure) {
    case Measure::Result:
        if (isCharted(game) && game.table.ranking() == Ranking::Wins)
            return game.completed ? 100 : 0;
        return game.counts() ? std::optional(static_cast<double>(game.figure())) : std::nullopt;
    case Measure::Speed:
        if (const std::optional<Millis> time = playingTimeOf(game); showsSkill(game) && time > Millis::zero())
            return game.pieces / std::chrono::duration<double>(*time).count();
        break;
    case Measure::Keys:
        if (showsSkill(game) && game.keys)
            return static_cast<double>(*game.keys) / game.pieces;
        break;
    case Measure::Accuracy:
        if (showsMistakes(game))
            return game.review->accuracy;
        break;
    case Measure::Rounds:
        return game.isImported ? valueOf(Measure::Result, game) : std::nullopt;
    case Measure::Attack:
        if (showsSkill(game) && game.attack && game.time > Millis::zero())
            return *game.attack / std::chrono::duration<double, std::chrono::minutes::period>(game.time).count();
        break;
    }
    return std::nullopt;
}

Trend::Better betterIn(Measure measure, Ranking ranking)
{
    if (measure == Measure::Rounds || (measure == Measure::Result && ranking == Ranking::Wins))
        return Trend::Better::Neither;
    const bool isTime = measure == Measure::Result && ranking == Ranking::Time;
    return isTime || measure == Measure::Keys ? Trend::Better::Lower : Trend::Better::Higher;
}

Statistics::Insights insightsInto(const QList<const Result*>& games, Ranking ranking)
{
    // Two coaches would give the same play different figures, so only the reviews of the latest count.
    int coach = 0;
    for (const Result* game : games)
        coach = showsMistakes(*game) ? std::max(coach, game->review->coach) : coach;
    const auto isOfEarlierCoach = [coach](const Result* game) {
        return showsMistakes(*game) && game->review->coach < coach;
    };

    Statistics::Insights insights{.games = static_cast<int>(games.size()),
                                  .reviewsLeftOut = static_cast<int>(std::ranges::count_if(games, isOfEarlierCoach))};
    for (const Measure measure : allMeasures) {
        std::vector<Trend::Sample> samples;
        for (const Result* game : games) {
            const std::optional<double> value = valueOf(measure, *game);
            if (value && (measure != Measure::Accuracy || !isOfEarlierCoach(game)))
                samples.push_back({*value, game->date});
        }
        insights.trends[indexOf(measure)] = Trend::of(samples, betterIn(measure, ranking));
    }

    std::vector<coach::Summary> reviews;
    for (const Result* game : games) {
        insights.wins += game->table.ranking() == Ranking::Wins && isCharted(*game) && game->completed ? 1 : 0;
        if (showsMistakes(*game) && !isOfEarlierCoach(game))
            reviews.push_back(*game->review);
    }
    insights.mistakes = MistakeRates::of(reviews);
    return insights;
}

} // namespace

bool Statistics::Insights::hasTrend() const
{
    return std::ranges::any_of(trends, [](const Trend& trend) { return !trend.points.isEmpty(); });
}

Statistics::Insights Statistics::importedAs(const QString& name) const
{
    return imported.value(name.toCaseFolded());
}

Statistics Statistics::of(const QList<Result>& history)
{
    Statistics statistics;
    std::map<Table, QList<const Result*>> byTable;
    std::map<QString, QList<const Result*>> imported;
    for (const Result& result : history) {
        if (result.isImported)
            imported[result.name.toCaseFolded()].append(&result);
        if (result.isImported || result.isSomeoneElses())
            continue;
        const Result::Totals own = result.ownTotals();
        ++statistics.games;
        statistics.pieces += own.pieces;
        statistics.lines += own.lines;
        statistics.time += own.time;
        byTable[result.table].append(&result);
    }
    for (const auto& [table, games] : byTable)
        statistics.tables[table] = insightsInto(games, table.ranking());
    for (const auto& [name, games] : imported)
        statistics.imported[name] = insightsInto(games, Ranking::Wins);
    return statistics;
}

} // namespace fangkuai
