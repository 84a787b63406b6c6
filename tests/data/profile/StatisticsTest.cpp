#include "data/profile/Statistics.h"
#include "data/storage/History.h"
#include "game/core/Random.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace std::chrono_literals;
using coach::Reason;
using coach::Summary;
using Change = MistakeRates::Change;

namespace {

constexpr Table sprintTable{GameKind::Sprint, 40};
using Figures = QList<double>;

Trend trendOf(const Figures& values, Trend::Better better = Trend::Better::Higher)
{
    std::vector<Trend::Sample> samples;
    for (const double value : values)
        samples.push_back({value, std::chrono::sys_seconds(1s * std::ssize(samples))});
    return Trend::of(samples, better);
}

Figures countTo(int last)
{
    Figures figures(last);
    std::iota(figures.begin(), figures.end(), 1);
    return figures;
}

Figures valuesOf(const Statistics::Insights& insights, Measure measure)
{
    Figures values;
    for (const Trend::Point& point : insights.trends[indexOf(measure)].points)
        values.append(point.value);
    return values;
}

double bestOf(const Statistics::Insights& insights, Measure measure)
{
    return insights.trends[indexOf(measure)].points.last().best.value();
}

Result sprintResult(Millis time, std::optional<int> keys, std::optional<Summary> review = {})
{
    return {.table = sprintTable,
            .ranked = true,
            .completed = true,
            .lines = 40,
            .pieces = 100,
            .time = time,
            .keys = keys,
            .review = review};
}

/// Returns that many identical \a games.
QList<Summary> gamesWith(int games, const std::map<Reason, int>& mistakes, int moves = 100)
{
    Summary summary{.moves = moves};
    for (const auto& [reason, count] : mistakes)
        summary.byReason[indexOf(reason)] = count;
    return QList<Summary>(games, summary);
}

MistakeRates ratesOf(const QList<Summary>& games)
{
    return MistakeRates::of({games.constData(), static_cast<std::size_t>(games.size())});
}

/// A game of 100 pieces by a player whose form changes from game to game, but not in the long run.
Summary steadyGame(Random& random)
{
    Summary game{.moves = 100};
    for (int& count : game.byReason) {
        const int form = 1 + random.below(5);
        for (int chance = 0; chance < 10; ++chance)
            count += random.below(30) < form ? 1 : 0;
    }
    return game;
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void theAverageIsOfTheLastTenGamesOrOfAllSoFar()
    {
        QCOMPARE(trendOf({}).games(), 0);
        const Trend one = trendOf({7});
        QCOMPARE(one.points.size(), 1);
        QCOMPARE(one.points[0].average, 7);
        QCOMPARE(one.points[0].best, 7);

        const Trend trend = trendOf(countTo(30));
        QVERIFY(trend.hasEveryGame());
        QCOMPARE(trend.window, 10);
        QCOMPARE(trend.points[2].average, 2);
        QCOMPARE(trend.points[9].average, 5.5);
        QCOMPARE(trend.points[29].average, 25.5);
    }

    void theTotalsOfTheSampleBeginAtItsTakeOver()
    {
        const auto history = History(testFilePath("samples/version-3/history-taken-over.ini")).results();
        const Statistics statistics = Statistics::of(std::get<QList<Result>>(history));
        QCOMPARE(statistics.pieces, 11);
        QCOMPARE(statistics.time, 3277ms);
    }

    void aMatchThatWasStoredWithItsBreaksHasNoSpeed()
    {
        const Result match{.table = {GameKind::Versus, 3}, .ranked = true, .lines = 40, .pieces = 100, .time = 60s};
        const Statistics::Insights insights = Statistics::of({match}).tables.first();
        QCOMPARE(valuesOf(insights, Measure::Result), Figures{0});
        QCOMPARE(valuesOf(insights, Measure::Speed), Figures());
    }

    void theBestIsTheBestSoFar()
    {
        const auto bests = [](Trend::Better better) {
            Figures found;
            for (const Trend::Point& point : trendOf({5, 7, 3, 6}, better).points)
                found.append(point.best.value_or(-1));
            return found;
        };
        QCOMPARE(bests(Trend::Better::Higher), (Figures{5, 7, 7, 7}));
        QCOMPARE(bests(Trend::Better::Lower), (Figures{5, 5, 3, 3}));
        QCOMPARE(bests(Trend::Better::Neither), (Figures{-1, -1, -1, -1}));
    }

    void yearsComeToAFewPointsAndKeepTheBest_data()
    {
        QTest::addColumn<int>("games");
        QTest::addColumn<int>("window");
        QTest::newRow("401") << 401 << 10;
        QTest::newRow("1,001") << 1001 << 50;
        QTest::newRow("100,000") << 100'000 << 2000;
    }

    void yearsComeToAFewPointsAndKeepTheBest()
    {
        QFETCH(int, games);
        QFETCH(int, window);
        Figures values = countTo(games);
        values[200] = 1e6;
        const Trend trend = trendOf(values);
        QCOMPARE(trend.points.size(), Trend::mostPoints);
        QVERIFY(!trend.hasEveryGame());
        QCOMPARE(trend.window, window);
        QCOMPARE(trend.points.first().game, 1);
        QCOMPARE(trend.games(), games);
        QCOMPARE(trend.points.last().date.time_since_epoch(), (games - 1) * 1s);
        QCOMPARE(trend.points.last().average, games - (window - 1) / 2.0);
        QCOMPARE(trend.points.last().best, 1e6);
    }

    void eachMeasureHasTheGamesThatStateIt()
    {
        Result lost = sprintResult(25s, 350, Summary{.moves = 100, .accuracy = 40});
        lost.completed = false;
        const QList history{sprintResult(100s, {}), sprintResult(50s, 400, Summary{}), lost,
                            sprintResult(80s, 300, Summary{.moves = 100, .accuracy = 90})};
        const Statistics statistics = Statistics::of(history);
        QCOMPARE(statistics.pieces, 400);
        QCOMPARE(statistics.time, 255s);
        const Statistics::Insights insights = statistics.tables[sprintTable];
        QCOMPARE(valuesOf(insights, Measure::Result), (Figures{100'000, 50'000, 80'000}));
        QCOMPARE(valuesOf(insights, Measure::Speed), (Figures{1, 2, 4, 1.25}));
        QCOMPARE(valuesOf(insights, Measure::Keys), (Figures{4, 3.5, 3}));
        QCOMPARE(valuesOf(insights, Measure::Accuracy), (Figures{40, 90}));
        QCOMPARE(bestOf(insights, Measure::Result), 50'000);
        QCOMPARE(bestOf(insights, Measure::Speed), 4);
        QCOMPARE(bestOf(insights, Measure::Keys), 3);
        QCOMPARE(bestOf(insights, Measure::Accuracy), 90);
        QCOMPARE(insights.mistakes.gamesLately, 2);
    }

    void gamesThatTellNothingAreOnlyCounted()
    {
        QList<Result> history(3, sprintResult(5s, 100, Summary{.moves = 10, .accuracy = 100}));
        history[0].ranked = false;
        history[1].completed = history[2].completed = false;
        history[1].lines = 0;
        history[2].pieces = Statistics::leastPieces - 1;
        const Statistics::Insights insights = Statistics::of(history).tables[sprintTable];
        QCOMPARE(insights.games, 3);
        for (const Measure measure : allMeasures)
            QCOMPARE(valuesOf(insights, measure), Figures());
        QVERIFY(insights.mistakes.rows.isEmpty());
    }

    void versusFollowsTheShareOfWinsAndMasterTheGrade()
    {
        constexpr Table versus{GameKind::Versus, 3};
        constexpr Table masterTable{GameKind::Master, 0};
        QList<Result> history;
        for (const bool won : {false, true, true, true})
            history.append({.table = versus, .ranked = true, .completed = won});
        for (const Grade grade : {Grade::S1, Grade::Five})
            history.append({.table = masterTable, .ranked = true, .score = 1, .grade = grade, .level = 200});
        const Statistics statistics = Statistics::of(history);
        QCOMPARE(statistics.tables[versus].wins, 3);
        QCOMPARE(statistics.tables[versus].trends[indexOf(Measure::Result)].points.last().average, 75);
        QCOMPARE(bestOf(statistics.tables[masterTable], Measure::Result), static_cast<int>(Grade::S1));
    }

    void mistakesAreComparedForEachHundredPieces()
    {
        const MistakeRates rates =
            ratesOf(gamesWith(50, {{Reason::TopsOut, 1}}) // Too long ago.
                    + gamesWith(100, {{Reason::CoversHole, 12}, {Reason::BlocksWell, 2}, {Reason::MissesQuad, 4}}, 200)
                    + gamesWith(30, {{Reason::CoversHole, 1}, {Reason::BlocksWell, 3}, {Reason::MissesQuad, 2}}));
        QCOMPARE(rates.gamesEarlier, 100);
        QCOMPARE(rates.gamesLately, 30);
        using Row = std::tuple<std::optional<Reason>, int, int, Change>;
        QList<Row> rows;
        for (const MistakeRates::Row& row : rates.rows)
            rows.append({row.reason, qRound(10 * row.earlier), qRound(10 * row.lately), row.change});
        QCOMPARE(rows,
                 (QList<Row>{{std::nullopt, 90, 60, Change::Rarer},
                             {Reason::BlocksWell, 10, 30, Change::Commoner},
                             {Reason::MissesQuad, 20, 20, Change::Unclear},
                             {Reason::CoversHole, 60, 10, Change::Rarer}}));
    }

    void tooFewGamesOrPiecesGiveRatesButNoComparison()
    {
        for (const auto& games : {gamesWith(5, {{Reason::CoversHole, 18}}) + gamesWith(4, {}),
                                  gamesWith(5, {{Reason::CoversHole, 6}}, 30) + gamesWith(5, {}, 30)}) {
            const MistakeRates rates = ratesOf(games);
            QCOMPARE(rates.gamesEarlier, 0);
            QCOMPARE(rates.gamesLately, games.size());
            QCOMPARE(rates.rows.last().lately, 10.0);
            QCOMPARE(rates.rows.last().change, Change::Unclear);
        }
        QCOMPARE(ratesOf(gamesWith(5, {{Reason::CoversHole, 18}}) + gamesWith(5, {})).rows.last().change,
                 Change::Rarer);
    }

    void neitherOneBadGameNorAFewSlipsAreATrend()
    {
        const auto usual = gamesWith(19, {{Reason::CoversHole, 2}});
        QCOMPARE(ratesOf(gamesWith(1, {{Reason::CoversHole, 60}}) + usual).rows.last().change, Change::Unclear);
        QCOMPARE(ratesOf(gamesWith(5, {{Reason::CoversHole, 1}}) + gamesWith(5, {})).rows.last().change,
                 Change::Unclear);
    }

    void aSteadyPlayerIsSeldomToldOfAChange()
    {
        Random random(1);
        for (const int games : {10, 40, 130}) {
            qsizetype rows = 0;
            qsizetype changes = 0;
            for (int player = 0; player < 60; ++player) {
                QList<Summary> played;
                std::generate_n(std::back_inserter(played), games, [&] { return steadyGame(random); });
                const MistakeRates rates = ratesOf(played);
                rows += rates.rows.size();
                changes +=
                    rates.rows.size() - std::ranges::count(rates.rows, Change::Unclear, &MistakeRates::Row::change);
            }
            QVERIFY2(changes * 50 < rows, qPrintable(QString("%1 of %2").arg(changes).arg(rows)));
        }
    }
};

FANGKUAI_TEST(StatisticsTest, QCoreApplication)
#include "StatisticsTest.moc"
