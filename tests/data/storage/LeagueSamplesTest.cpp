#include "data/storage/History.h"
#include "data/storage/Preferences.h"
#include "data/storage/ProgressFile.h"
#include "support/Home.h"
#include "support/Printing.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

const CustomGame downpour{{RuleSet::Base::League, 2, true}, goals::ClearLines{12}, 3, false, {5s, 2, 50, 30}};

QByteArray sampleNamed(const QString& name)
{
    return contentsOf(testFilePath("samples/version-3/" + name));
}

} // namespace

/// What the stored files say of rules, custom games and imported games.
class LeagueSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void theSettingsOpen()
    {
        const Home home;
        put(home.paths.settings(), sampleNamed("settings-with-rules.ini"));
        Preferences preferences(home.paths);
        QCOMPARE(preferences.takeNotice(), "");
        const Options& options = preferences.options();
        QVERIFY(options.custom == downpour);
        QVERIFY(options.setupFor(GameKind::Practice).feed == GarbageFeed({10s, 3, 100, 25}));
        QCOMPARE(options.setupFor(GameKind::Practice).rules, rulesets::league);
        QCOMPARE(options.terms[indexOf(Opponent::Computer)].rules, rulesets::league);
        QCOMPARE(options.terms[indexOf(Opponent::Friend)].rules, rulesets::modern);
        QCOMPARE(options.onlineName, "lotus");
    }

    void keptGamesAndRemindersOfImportedGamesOpen()
    {
        const Home home;
        put(home.paths.progress(), sampleNamed("progress-with-rules.ini"));
        const ProgressFile::Report report = ProgressFile(home.paths).sync();
        QCOMPARE(report.notices, QStringList());
        QVERIFY(report.progress.customGames == (QMap<QString, CustomGame>{{"Downpour 大雨", downpour}}));
        QCOMPARE(report.progress.learning.reminders.all().size(), 1);
        const coach::Problem problem = report.progress.learning.reminders.all().first().problem;
        QCOMPARE(problem.ruleSet(), rulesets::league);
        QCOMPARE(problem.aim(), Aim::Attack);
    }

    void anImportedResultOpens()
    {
        const auto history = History(testFilePath("samples/version-3/history-imported.ini")).results();
        const Result result = std::get<QList<Result>>(history).value(0);
        QVERIFY(result.isImported && !result.ranked && result.review);
        QCOMPARE(result.name, "lotus");
        QCOMPARE(result.attack, 18);
    }
};

FANGKUAI_TEST(LeagueSamplesTest, QCoreApplication)
#include "LeagueSamplesTest.moc"
