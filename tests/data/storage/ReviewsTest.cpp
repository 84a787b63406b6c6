#include "data/formats/Fields.h"
#include "data/profile/Statistics.h"
#include "support/BadDisk.h"
#include "support/Home.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using coach::Reason;
using coach::Summary;

namespace {

Result gameNumber(int number)
{
    return {.id = QString("game-%1").arg(number), .date = std::chrono::sys_seconds(std::chrono::seconds(number))};
}

QByteArray reviewsSample()
{
    return contentsOf(testFilePath("samples/version-2/history-with-reviews.ini"));
}

/// What is read of one game whose review has these \a fields.
std::optional<Summary> reviewStating(const QString& fields)
{
    const Home home;
    put(home.paths.history(), "game-1.review=" + withCheck("game-1.review", fields).toUtf8());
    if (History(home.paths.history()).add(gameNumber(1)))
        qFatal("cannot add to the history");
    return storedHistory(home.paths).first().review;
}

} // namespace

class ReviewsTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleOfTheFirstCoachOpens()
    {
        const Home home;
        put(home.paths.history(), reviewsSample());
        const QList<Result> results = storedHistory(home.paths);
        QCOMPARE(results.size(), 3);
        QCOMPARE(results[0].keys, 345);
        QCOMPARE(results[0].finesseFaults, 7);
        Summary expected{
            .coach = 1, .moves = 102, .accuracy = 87, .bySeverity = {3, 2, 1}, .focus = Reason::CoversHole};
        expected.byReason[indexOf(Reason::CoversHole)] = 4;
        expected.byReason[indexOf(Reason::RoughensSurface)] = 2;
        QVERIFY(results[0].review == expected);
        // It has every reason, so that none can change its name.
        QCOMPARE(results[1].review.value().byReason,
                 (std::array<int, coach::reasonCount>{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17}));
        QVERIFY(results[2].keys && !results[2].finesseFaults && !results[2].review);
    }

    void theSampleOfTwoCoachesIsWhatWeWriteAndChartsOnlyTheLater()
    {
        const QString path = testFilePath("samples/version-3/history-of-two-coaches.ini");
        const auto results = std::get<QList<Result>>(History(path).results());
        QCOMPARE(results.at(0).review.value().coach, 1);
        QCOMPARE(results.at(1).review.value().coach, 2);
        QCOMPARE(results[1].review->byReason[indexOf(Reason::IgnoresGarbage)], 18);

        const auto insightsInto = [](const QList<Result>& games) {
            return Statistics::of(games).tables[games[0].table];
        };
        const Statistics::Insights both = insightsInto(results);
        QCOMPARE(both.reviewsLeftOut, 1);
        QCOMPARE(both.mistakes.gamesLately, 1);
        QCOMPARE(both.trends[indexOf(Measure::Accuracy)].points.size(), 1);
        QCOMPARE(both.trends[indexOf(Measure::Speed)].points.size(), 2);
        QCOMPARE(insightsInto(results.first(1)).trends[indexOf(Measure::Accuracy)].points.size(), 1);

        const Home fresh;
        History history(fresh.paths.history());
        for (const Result& result : results) {
            QVERIFY(!history.add(result));
            QVERIFY(!result.review || !history.addReview(result.id, *result.review));
        }
        QCOMPARE(contentsOf(fresh.paths.history()), contentsOf(path));
    }

    void itReadsTheSameFromAnEditor()
    {
        const Home home;
        put(home.paths.history(), reviewsSample());
        const QList<Result> expected = storedHistory(home.paths);
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                     .encode(QString::fromUtf8(reviewsSample()));
        for (const QByteArray& saved : {utf16, reviewsSample().replace("\n", " \r\n").replace(" ", "\t ")}) {
            put(home.paths.history(), saved);
            QCOMPARE(storedHistory(home.paths), expected);
        }
    }

    void aDamagedReviewCostsOnlyItself()
    {
        const Home home;
        put(home.paths.history(), reviewsSample().replace("accuracy:87", "accuracy:97"));
        const QList<Result> results = storedHistory(home.paths);
        QCOMPARE(results.size(), 3);
        QVERIFY(!results[0].review && results[1].review);
        QCOMPARE(History(home.paths.history()).unreviewed(10), (QStringList{results[2].id, results[0].id}));
    }

    void whatIsUnknownIsPassedOverAndWhatIsOutOfRangeIsDamage()
    {
        QVERIFY(reviewStating("moves:9 mood:good accuracy:100 new-reason:3 bare focus:new-reason")
                == (Summary{.coach = 1, .moves = 9, .accuracy = 100}));
        for (const char* fields : {"moves:9 accuracy:101", "moves:-1", "moves:9 blunders:x", "moves:99999999999"})
            QVERIFY2(!reviewStating(fields), fields);
    }

    void onlyTheLatestGamesAreOwedAReview()
    {
        const Home home;
        History history(home.paths.history());
        QCOMPARE(history.unreviewed(3), QStringList());
        for (int number = 1; number <= 150; ++number)
            QVERIFY(!history.add(gameNumber(number)));
        QVERIFY(!history.addReview("game-149", {}));
        QCOMPARE(history.unreviewed(3), (QStringList{"game-150", "game-148"}));

        put(home.paths.history(), contentsOf(home.paths.history()).replace("version=1", "version=2"));
        QCOMPARE(history.unreviewed(3), QStringList());
    }

#ifdef Q_OS_LINUX
    void aReviewWaitsOutAFullDisk()
    {
        const Home home;
        Records records(home.paths);
        records.file({gameNumber(1), "a replay"});
        const Summary summary{.moves = 5, .accuracy = 60};
        {
            const FullDisk full(contentsOf(home.paths.history()).size() + 20);
            QVERIFY(records.fileReview("game-1", summary).failure.value().message.contains(FullDisk::cause));
        }
        QVERIFY(!records.retry().failure);
        QVERIFY(storedHistory(home.paths).first().review == summary);
    }
#endif
};

FANGKUAI_TEST(ReviewsTest, QCoreApplication)
#include "ReviewsTest.moc"
