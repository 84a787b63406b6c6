#include "data/formats/Fields.h"
#include "data/storage/History.h"
#include "data/storage/Preferences.h"
#include "data/storage/ProgressFile.h"
#include "support/Home.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <numeric>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

QByteArray journeySample(const QString& name)
{
    return contentsOf(testFilePath("samples/version-3/" + name));
}

/// Each stored feat has its number in the order of Feat, counted from 1.
PlayerProgress progressOnTheJourney()
{
    PlayerProgress progress;
    progress.stages = {{"first-light", {3, 0, false}}, {"paving", {1, 4, false}}, {"doorways", {0, 3, true}}};
    std::iota(progress.feats.figures.begin(), progress.feats.figures.begin() + indexOf(Feat::Places) + 1, 1);
    progress.feats.lastDay = 2026y / 3 / 6;
    progress.feats.run = 2;
    progress.feats.includesPast = true;
    return progress;
}

ProgressFile::Report opened(const QByteArray& progress)
{
    const Home home;
    put(home.paths.progress(), progress);
    return ProgressFile(home.paths).sync();
}

QByteArray written(const PlayerProgress& progress)
{
    const Home home;
    ProgressFile file(home.paths);
    file.add([&](PlayerProgress& stored) { stored = progress; });
    file.sync();
    return contentsOf(home.paths.progress());
}

QByteArray progressWithLine(const QString& key, const QString& fields)
{
    return ("[format]\nversion=1\n[progress]\n" + key + '=' + withCheck(key, fields) + '\n').toUtf8();
}

Options optionsIn(const QByteArray& settings)
{
    const Home home;
    put(home.paths.settings(), settings);
    return Preferences(home.paths).options();
}

} // namespace

/// What the stored files say of the journey, the seals and the handicap that moves.
class JourneySamplesTest : public QObject {
    Q_OBJECT

private slots:
    void theProgressOpensAndIsWhatWeWrite()
    {
        const QByteArray sample = journeySample("progress-with-journey.ini");
        const ProgressFile::Report report = opened(sample);
        QCOMPARE(report.notices, QStringList());
        QCOMPARE(report.progress, progressOnTheJourney());
        QCOMPARE(QString(written(progressOnTheJourney())), QString(sample));
    }

    void featsFromBeforeAnyGameAreReadBack()
    {
        PlayerProgress progress;
        progress.feats.includesPast = true;
        const ProgressFile::Report report = opened(written(progress));
        QCOMPARE(report.notices, QStringList());
        QCOMPARE(report.progress, progress);
    }

    void aFeatMayBeMissingOrUnknown()
    {
        const ProgressFile::Report report = opened(progressWithLine("feats", "day:0 games:7 kites:3 past:0 run:0"));
        QCOMPARE(report.notices, QStringList());
        QCOMPARE(report.progress.feats[Feat::Games], 7);
    }

    void aValueOutOfRangeIsDamageAndCountsForNothing()
    {
        for (const auto& [key, fields] : {std::pair("stage.paving", "failures:0 skipped:0 stars:4"),
                                          {"stage.paving", "failures:-1 skipped:1 stars:3"},
                                          {"stage.paving", "failures:0 skipped:2 stars:0"},
                                          {"feats", "day:0 games:7 lines:-1 past:0 run:0"},
                                          {"feats", "day:0 games:7 past:2 run:0"},
                                          {"feats", "day:x games:7 past:0 run:0"}}) {
            const ProgressFile::Report report = opened(progressWithLine(key, fields));
            QVERIFY2(!report.notices.isEmpty(), fields);
            QVERIFY2(report.progress == PlayerProgress(), fields);
        }
    }

    void aStagesResultOpensAndIsWhatWeWrite()
    {
        const Result result{.id = "20260306-070809-5f607182",
                            .table = {GameKind::Journey, Variant::together},
                            .completed = true,
                            .score = 900,
                            .lines = 8,
                            .pieces = 24,
                            .time = 61'000ms,
                            .date = std::chrono::sys_seconds(1'772'780'950s),
                            .stage = "paving"};
        const Home home;
        QVERIFY(!History(home.paths.history()).add(result));
        QCOMPARE(contentsOf(home.paths.history()), journeySample("history-with-a-stage.ini"));
        QCOMPARE(storedHistory(home.paths), QList{result});
    }

    void theSettingsOpenAndTheHandicapReachesTheMatch()
    {
        const Home home;
        put(home.paths.settings(), journeySample("settings-with-journey.ini"));
        Preferences preferences(home.paths);
        QCOMPARE(preferences.takeNotice(), "");
        Options expected;
        expected.blockStyle = BlockStyle::Jade;
        expected.lastGame = GameKind::Sprint;
        expected.opponent = Opponent::Friend;
        expected.terms[indexOf(Opponent::Friend)].handicap = {Seat::First, 2};
        expected.terms[indexOf(Opponent::Friend)].handicapMoves = true;
        QCOMPARE(preferences.options(), expected);
        QVERIFY(expected.setupFor(GameKind::Versus).handicapMoves);

        const Home fresh;
        Preferences(fresh.paths).change([&](Options& options) { options = expected; });
        QCOMPARE(Preferences(fresh.paths).options(), expected);
        expected.opponent = Opponent::Computer;
        QVERIFY(!expected.setupFor(GameKind::Versus).handicapMoves);
    }

    void onlyWhoeverHadAGameBeforeTheJourneyGoesOnWithThat()
    {
        QCOMPARE(optionsIn("[sound]\nvolume=5").lastActivity, Activity::Journey);
        QCOMPARE(optionsIn("[player]\nlast-game=dig").lastActivity, Activity::BeganGame);
        QCOMPARE(optionsIn("[player]\nlast-game=dig\nlast-activity=journey").lastActivity, Activity::Journey);
    }

    void theJourneyIsNoGameToStartWithoutAStage()
    {
        QCOMPARE(
            optionsIn("[player]\nlast-activity=journey\nlast-game=journey\npinned-game=journey\nwatched-game=journey"),
            Options());
    }

    void thePlayerHasASeatInEveryStage()
    {
        Options options;
        options.name = "Ann";
        options.handling.das = 99ms;
        QCOMPARE(options.seatedIn(Setup::of(GameKind::Journey)).seating[Seat::First].handling, options.handling);

        options.sides[0].sitter = options.sides[1].sitter = sitters::Guest();
        const Setup together = options.seatedIn(Setup::ofVariant(GameKind::Journey, Variant::together));
        QVERIFY(together.isValid() && together.isTogether());
        QCOMPARE(together.seating[Seat::First].name, "Ann");
        QCOMPARE(together.seating[Seat::Second].player, Occupant::guest);
    }
};

FANGKUAI_TEST(JourneySamplesTest, QCoreApplication)
#include "JourneySamplesTest.moc"
