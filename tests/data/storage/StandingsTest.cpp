#include "data/profile/Awards.h"
#include "support/BadDisk.h"
#include "support/Home.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr Table classicTable{GameKind::Classic, 0};
constexpr Table againstLevelOne{GameKind::Versus, 1};

/// A parent, who is the first player, and a child.
struct Family {
    static Result play(const Paths& paths, qint64 score, Table table = classicTable)
    {
        const Result result{.id = ReplayStore::newId(),
                            .table = table,
                            .ranked = true,
                            .completed = table == againstLevelOne,
                            .score = score,
                            .time = Millis(score),
                            .player = paths.player};
        Standings standings(paths);
        standings.add(result);
        if (const WriteFailure failure = standings.sync())
            qFatal("%s", qPrintable(failure->message));
        return result;
    }

    void fillTheTable() const
    {
        for (int place = 0; place < HighScores::places; ++place)
            play(parent, 2000 + place);
    }

    Home home;
    Paths parent = home.paths;
    Paths child = home.paths.of(PlayerId::parse("002-c").value());
};

QList<qint64> classicScoresIn(const HighScores& scores)
{
    QList<qint64> figures;
    for (const Result& result : scores.top(classicTable))
        figures.append(result.score);
    return figures;
}

} // namespace

/// The shared tables beside each player's own bests.
class StandingsTest : public QObject {
    Q_OBJECT

private slots:
    void theTableIsSharedAndTheBestsAreNot()
    {
        const Family family;
        Family::play(family.parent, 200);
        Family::play(family.child, 60);
        QCOMPARE(classicScoresIn(storedHighScores(family.child)), (QList<qint64>{200, 60}));
        QCOMPARE(classicScoresIn(storedBests(family.child)), QList<qint64>{60});
        QCOMPARE(classicScoresIn(storedBests(family.parent)), QList<qint64>{200});
        QVERIFY(!bestMedal(storedBests(family.child), classicTable));
        QCOMPARE(bestMedal(storedBests(family.parent), classicTable), Medal::Bronze);
    }

    void aBestOutlastsATableThatOthersFill()
    {
        const Family family;
        const Result pushedOut = Family::play(family.child, 120);
        family.fillTheTable();
        const QByteArray shared = contentsOf(family.parent.scores());
        const Result neverIn = Family::play(family.child, 140);

        QCOMPARE(contentsOf(family.parent.scores()), shared);
        QCOMPARE(storedBests(family.child).top(classicTable), (QList{neverIn, pushedOut}));
        Standings childs(family.child);
        QVERIFY(!childs.sync());
        QVERIFY(childs.mayBeRecord(pushedOut.id) && childs.mayBeRecord(neverIn.id));
    }

    void someoneWhoPlaysAloneNeedsNoFileOfBestsForScores()
    {
        const Family family;
        family.fillTheTable();
        Family::play(family.parent, 20);
        QVERIFY(!QFile::exists(family.parent.bests()));
    }

    void winsAreEachPlayersOwnAndDoNotSwellTheSharedFile()
    {
        const Family family;
        for (int win = 1; win <= 15; ++win)
            Family::play(family.child, win, againstLevelOne);
        Family::play(family.parent, 99, againstLevelOne);
        QCOMPARE(storedBests(family.child).wins(againstLevelOne), 15);
        QCOMPARE(storedBests(family.parent).wins(againstLevelOne), 1);
        QCOMPARE(contentsOf(family.parent.scores()).count("game:"), HighScores::places);
    }

    void clearingCostsNoOtherPlayerAMedalAndCanBeUndone()
    {
        const Family family;
        put(family.parent.scores(), contentsOf(testFilePath("samples/version-1/scores.ini")));
        family.fillTheTable();
        Family::play(family.child, 140);
        const HighScores tables = storedHighScores(family.child);
        const HighScores parents = storedBests(family.parent);
        const HighScores childs = storedBests(family.child);

        const Records::Report cleared = Records(family.child).clearScores();
        QVERIFY(cleared.highScores == HighScores() && cleared.bests == HighScores());
        QVERIFY(cleared.canUndoClear);
        QVERIFY(storedBests(family.parent) == parents);

        const Records::Report undone = Records(family.child).undoClear();
        QCOMPARE(undone.notices, QStringList());
        QVERIFY(undone.highScores == tables && undone.bests == childs && !undone.canUndoClear);
        QVERIFY(storedBests(family.parent) == parents);
    }

    void undoingBringsBackEveryClearingAndKeepsWhatCameSince()
    {
        const Family family;
        for (const qint64 score : {100, 200}) {
            Family::play(family.parent, score);
            Records(family.parent).clearScores();
        }
        Family::play(family.parent, 150);
        QCOMPARE(classicScoresIn(Records(family.parent).undoClear().highScores), (QList<qint64>{200, 150, 100}));
    }

#ifdef Q_OS_LINUX
    void nothingIsClearedOrLostOnAFullDisk()
    {
        const Family family;
        Family::play(family.parent, 100);
        for (const Paths& clearer : {family.parent, family.child}) {
            const FullDisk full(0);
            const Records::Report report = Records(clearer).clearScores();
            QVERIFY(report.notices.join(' ').contains(FullDisk::cause));
            QCOMPARE(classicScoresIn(report.highScores), QList<qint64>{100});
        }
        Records(family.parent).clearScores();
        {
            const FullDisk full(0);
            QVERIFY(Records(family.parent).undoClear().notices.join(' ').contains(FullDisk::cause));
        }
        QCOMPARE(classicScoresIn(Records(family.parent).undoClear().highScores), QList<qint64>{100});
    }

    void aBestThatCouldNotBeWrittenIsShownAndWrittenLater()
    {
        const Family family;
        family.fillTheTable();
        Standings childs(family.child);
        childs.add({.id = "late", .table = classicTable, .ranked = true, .score = 40, .player = family.child.player});
        {
            const FullDisk full(0);
            QVERIFY(childs.sync());
            QVERIFY(childs.isWaiting("late") && childs.bests().placeOf("late"));
        }
        QVERIFY(!childs.sync());
        QCOMPARE(classicScoresIn(storedBests(family.child)), QList<qint64>{40});
    }
#endif
};

FANGKUAI_TEST(StandingsTest, QCoreApplication)
#include "StandingsTest.moc"
