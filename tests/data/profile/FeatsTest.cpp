#include "data/profile/PlayerProgress.h"
#include "data/profile/Result.h"
#include "data/profile/Seals.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QDateTime>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Result gameOn(int day, QTime time = {12, 0})
{
    const std::chrono::seconds date(QDateTime(QDate(2026, 3, day), time).toSecsSinceEpoch());
    return {.lines = 3, .pieces = 20, .time = 30s, .date = std::chrono::sys_seconds(date)};
}

Result winOf(Table table, bool isRanked)
{
    Result result = gameOn(1);
    result.table = table;
    result.ranked = isRanked;
    result.completed = true;
    return result;
}

Feats featsWith(std::initializer_list<std::pair<Feat, int>> figures)
{
    Feats feats;
    for (const auto& [feat, figure] : figures)
        feats.raise(feat, figure);
    return feats;
}

/// Two upright I pieces clear four rows each, and so free two lanterns.
Setup twoQuads(int rows)
{
    Setup setup = Setup::of(GameKind::Journey);
    setup.goal = goals::FreeLanterns{2};
    setup.start = {boardFrom(repeated("XXXXX.XXXX", rows)), std::vector(2, PieceType::I)};
    setup.stage.goalCells = boardFrom({"X.........", "..........", "..........", "..........", "X........."}).cells();
    return setup;
}

Feats featsFrom(Match match)
{
    while (!match.isOver()) {
        tap(match, match.game().piece()->type == PieceType::I ? Action::Rotate : Action::Left);
        tap(match, Action::Drop);
    }
    Feats feats;
    feats.note(match, Seat::First);
    return feats;
}

} // namespace

class FeatsTest : public QObject {
    Q_OBJECT

private slots:
    void aLostGameStillCounts()
    {
        Feats feats;
        feats.note(gameOn(1));
        feats.note(gameOn(1));
        QCOMPARE(feats.figures,
                 featsWith(
                     {{Feat::Games, 2}, {Feat::Lines, 6}, {Feat::Seconds, 60}, {Feat::Days, 1}, {Feat::DaysRunning, 1}})
                     .figures);
    }

    void whatThePlayerDidNotPlayHereCountsForNothing()
    {
        Result imported = gameOn(1);
        imported.isImported = true;
        Result watched = winOf({GameKind::Versus, 3}, false);
        watched.own = Result::Totals();
        Feats feats;
        feats.note(imported);
        feats.note(watched);
        QCOMPARE(feats, Feats());

        Setup computers = twoQuads(8);
        computers.seating[Seat::First].kind = Occupant::Kind::Computer;
        QCOMPARE(featsFrom(Match(computers)), Feats());
        Match takenOver(twoQuads(8));
        takenOver.apply(Seat::First, TakeOver{});
        QCOMPARE(featsFrom(takenOver), Feats());
    }

    void daysRunFromLocalMidnightAndTheLongestRunStays()
    {
        Feats feats;
        for (const Result& result :
             {gameOn(1, {23, 59}), gameOn(2, {0, 1}), gameOn(2, {23, 59}), gameOn(3), gameOn(5), gameOn(6)})
            feats.note(result);
        QCOMPARE(feats[Feat::Days], 5);
        QCOMPARE(feats[Feat::DaysRunning], 3);
        QCOMPARE(feats.run, 2);
    }

    void onlyARankedWinTamesAnAnimal()
    {
        Feats feats;
        feats.note(winOf({GameKind::Versus, numberOf(Animal::Dragon)}, false));
        feats.note(winOf({GameKind::Journey, Variant::againstAnimal}, false));
        QCOMPARE(feats[Feat::Wins], 2);
        QCOMPARE(feats[Feat::Animal] + feats[Feat::Medal], 0);

        const auto hasEarned = [&](const char* words) {
            return std::ranges::find(allSeals(), std::string_view(words), &Seal::words)->isEarnedBy(feats);
        };
        feats.note(winOf({GameKind::Versus, numberOf(Animal::Ox)}, true));
        QVERIFY(hasEarned("BRONZE MEDAL") && !hasEarned("RAT TAMER"));
        feats.note(winOf({GameKind::Versus, numberOf(Animal::Rat)}, true));
        QVERIFY(hasEarned("RAT TAMER") && !hasEarned("GOLD MEDAL") && !hasEarned("DRAGON TAMER"));
        feats.note(winOf({GameKind::Versus, numberOf(Animal::Dragon)}, true));
        QVERIFY(hasEarned("GOLD MEDAL") && hasEarned("DRAGON TAMER"));
    }

    void aStageTogetherIsNoWinOverAnyone()
    {
        Feats feats;
        feats.note(winOf({GameKind::Journey, Variant::together}, false));
        QCOMPARE(feats[Feat::StagesTogether], 1);
        QCOMPARE(feats[Feat::Wins], 0);
    }

    void aGameShowsItsClearsButOnlyAStagesPreparedBoardMakesAPerfectOne()
    {
        Setup setup = twoQuads(8);
        QCOMPARE(featsFrom(Match(setup)),
                 featsWith({{Feat::Quads, 2},
                            {Feat::BackToBacks, 1},
                            {Feat::Combo, 2},
                            {Feat::Lanterns, 2},
                            {Feat::PerfectClears, 1}}));
        setup.kind = GameKind::Custom;
        setup.goal = goals::ClearLines{8};
        setup.stage = {};
        QCOMPARE(featsFrom(Match(setup)), featsWith({{Feat::Quads, 2}, {Feat::BackToBacks, 1}, {Feat::Combo, 2}}));
    }

    void aWinFromTheBrinkNeedsAStackNearTheTop()
    {
        Setup setup = twoQuads(16);
        QCOMPARE(featsFrom(Match(setup))[Feat::WinsFromTheBrink], 0);
        setup.start.queue.insert(setup.start.queue.begin(), PieceType::O);
        QCOMPARE(featsFrom(Match(setup))[Feat::WinsFromTheBrink], 1);
    }

    void aPictureCountsOnlyIfItIsPassed()
    {
        for (const int spare : {1, 2}) {
            Setup setup = Setup::of(GameKind::Journey);
            setup.goal = goals::FillPicture{spare};
            setup.start.queue.assign(12, PieceType::O);
            setup.stage.goalCells = boardFrom({"...ZZ...ZZ"}).cells();
            QCOMPARE(featsFrom(Match(setup)), featsWith({{Feat::Pictures, spare - 1}}));
        }
    }

    void mergingCountsNothingTwiceAndNoCountOverflows()
    {
        Feats past;
        past.note(gameOn(1));
        past.note(gameOn(2));
        past.includesPast = true;
        Feats feats = featsWith({{Feat::Games, 1}, {Feat::Quads, 7}});
        feats.merge(past);
        feats.merge(past);
        past.raise(Feat::Quads, 7);
        QCOMPARE(feats, past);

        for (int times = 0; times < 3; ++times)
            feats.add(Feat::Lines, std::numeric_limits<int>::max());
        QCOMPARE(feats[Feat::Lines], 999'999'999);
    }

    void whatWasDoneInLearnHasItsFeats()
    {
        PlayerProgress progress;
        progress.learning.stars = {{"first-row", 3}, {"go-left", 1}, {"turn-it", 0}};
        progress.learning.ratings[0].solved = 4;
        progress.learning.ratings[1].solved = 5;
        for (const unsigned day : {1, 2, 3})
            progress.learning.noteDailyPuzzle(2026y / 3 / std::chrono::day(day), 0);
        progress.stages["paving"].stars = 2;
        QCOMPARE(progress.allFeats(),
                 featsWith({{Feat::Stars, 6}, {Feat::Lessons, 2}, {Feat::Puzzles, 9}, {Feat::DaysRunning, 3}}));
        QCOMPARE(Feats::storedNames.size(), indexOf(Feat::Stars));
    }

    void everySealIsItsOwnAndIsEarnedOnce()
    {
        QCOMPARE_GE(allSeals().size(), 40U);
        QSet<QString> inscriptions;
        for (const Seal& seal : allSeals()) {
            inscriptions << seal.inscription();
            const Feats at = featsWith({{seal.feat, seal.needed}});
            QCOMPARE(sealsEarnedBetween(featsWith({{seal.feat, seal.needed - 1}}), at), QList{seal});
            QVERIFY(!sealsEarnedBetween(at, featsWith({{seal.feat, seal.needed + 1}})).contains(seal));
        }
        QCOMPARE(inscriptions.size(), std::ssize(allSeals()));
    }

    void theSealThatIsApproachedIsTheNearestWhoseCountHasGrown()
    {
        const Feats before = featsWith({{Feat::Games, 4}, {Feat::Lines, 55}, {Feat::Quads, 24}});
        const auto approached = [&](int games, int lines) {
            return sealApproachedBetween(
                before, featsWith({{Feat::Games, games}, {Feat::Lines, lines}, {Feat::Quads, 24}, {Feat::Combo, 4}}));
        };
        QCOMPARE(approached(4, 55), std::nullopt);
        QCOMPARE(approached(5, 55).value().inscription(), "TEN GAMES");
        QCOMPARE(approached(5, 60).value().inscription(), "100 LINES");
        QCOMPARE(approached(5, 100).value().inscription(), "TEN GAMES");
    }
};

FANGKUAI_TEST(FeatsTest, QCoreApplication)
#include "FeatsTest.moc"
