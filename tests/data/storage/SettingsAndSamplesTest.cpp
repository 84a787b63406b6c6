#include "data/storage/FileLock.h"
#include "data/storage/Preferences.h"
#include "support/BadDisk.h"
#include "support/Home.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

QByteArray sample(const QString& name)
{
    return contentsOf(testFilePath("samples/version-1/" + name));
}

/// What the sample settings say. No value is its default.
Options sampleOptions()
{
    Options options;
    options.language = *languageOfCode("zh_CN");
    options.theme = ThemeChoice::HighContrast;
    options.ghost = false;
    options.colourBlind = options.patterns = options.reducedMotion = options.muted = true;
    options.volume = 35;
    options.handling = {300ms, 150ms, Handling::instantSoftDrop, false};
    options.keys = {{"keyboard.hold", "C LeftShift"}, {"keyboard.hint", ""}, {"gamepad.drop", "PadR2"}};
    options.lastGame = GameKind::Dig;
    options.lastActivity = Activity::BeganGame;
    options.games[GameKind::Basic].interval = 750ms;
    options.games[GameKind::Marathon] = {Variant::endless, 7, std::nullopt};
    options.games[GameKind::Dig].variant = 18;
    options.games[GameKind::Versus].variant = 4;
    options.games[GameKind::Practice].level = 12;
    options.name = R"(小明 <b>A,"B"=</b>)";
    options.windowGeometry = QByteArray("\x01\xD9\x00\xCB", 4);
    return options;
}

/// What version-2/settings-with-handling.ini says.
Options handlingSampleOptions()
{
    Options options;
    options.handling.das = 100ms;
    options.handling.arr = 0ms;
    options.handling.dasCut = 35ms;
    options.handling.fallsBeforeSliding = true;
    options.lastGame = GameKind::Master;
    options.lastActivity = Activity::BeganGame;
    options.watchedGame = GameKind::Console;
    options.games[GameKind::Console].level = 19;
    options.games[GameKind::Master].level = 500;
    options.games[GameKind::Sprint].variant = 100;
    return options;
}

/// What the sample history says, oldest first. The first three are the sample scores.
QList<Result> sampleResults()
{
    const auto at = [](qint64 seconds) { return std::chrono::sys_seconds(std::chrono::seconds(seconds)); };
    return {
        {"20260102-030405-0a1b2c3d",
         {GameKind::Classic, 0},
         true,
         false,
         1200,
         12,
         45,
         95'250ms,
         at(1'767'323'140),
         {},
         "小明"},
        {"20260203-040506-1b2c3d4e",
         {GameKind::Sprint, 40},
         true,
         true,
         5300,
         40,
         102,
         61'007ms,
         at(1'770'091'567),
         {15'100ms, 30'200ms, 45'300ms, 61'007ms},
         R"(<b>A,"B"=</b> 🙂)"},
        {"20260304-050607-2c3d4e5f",
         {GameKind::Versus, 3},
         true,
         true,
         5'000'000'000,
         31,
         88,
         240'000ms,
         at(1'772'601'007),
         {},
         ""},
        {"20260405-060708-3d4e5f60",
         {GameKind::Dig, 18},
         false,
         false,
         90,
         3,
         20,
         18'500ms,
         at(1'775'369'246),
         {},
         "Ann"},
    };
}

void verifySettingsSample(const QString& name, const Options& expected)
{
    const Home home;
    put(home.paths.settings(), contentsOf(testFilePath("samples/version-2/" + name)));
    Preferences preferences(home.paths);
    QCOMPARE(preferences.options(), expected);
    QCOMPARE(preferences.takeNotice(), "");
}

using Editor = QByteArray (*)(QString);

template <QStringEncoder::Encoding encoding>
QByteArray asNotepad(QString text)
{
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text.replace("\n", "\r\n"));
}

/// The ways in which editors save a file.
const std::map<QString, Editor> editors{
    {"as written", [](QString text) { return std::move(text).toUtf8(); }},
    {"BOM and CRLF", asNotepad<QStringEncoder::Utf8>},
    {"UTF-16LE", asNotepad<QStringEncoder::Utf16LE>},
    {"UTF-16BE", asNotepad<QStringEncoder::Utf16BE>},
    {"spaces and blank lines", [](QString text) { return text.replace("\n", " \t\n\n ").toUtf8(); }},
    {"no last line end", [](QString text) { return std::move(text).trimmed().toUtf8(); }},
};

} // namespace

class SettingsAndSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleOpensHoweverItWasSaved_data()
    {
        QTest::addColumn<QString>("editor");
        for (const auto& editor : editors)
            QTest::newRow(qPrintable(editor.first)) << editor.first;
    }

    void everySampleOpensHoweverItWasSaved()
    {
        QFETCH(QString, editor);
        const Home home;
        const auto install = [&](const QString& name, const QString& folder) {
            put(folder + '/' + name, editors.at(editor)(QString::fromUtf8(sample(name))));
        };
        install("settings.ini", home.paths.configFolder);
        for (const char* name : {"scores.ini", "history.ini", "saved/20260506-070809-4e5f6071.fkreplay"})
            install(name, home.paths.dataFolder);

        Preferences preferences(home.paths);
        QCOMPARE(preferences.options(), sampleOptions());
        QCOMPARE(preferences.takeNotice(), "");
        Records files(home.paths);
        Records::Report report = files.sync();
        QCOMPARE(report.notices, QStringList());
        QList<Result> records;
        for (const Table table : Table::all())
            records += report.highScores.top(table);
        QCOMPARE(records, sampleResults().first(3));
        QCOMPARE(storedHistory(home.paths), sampleResults());

        const Playthrough game = storedSavedGame(home.paths).value().playthrough;
        Setup setup = Setup::of(GameKind::Marathon, 2026);
        setup.level = 3;
        setup.revision = 1;
        for (Occupant& occupant : setup.seating.occupants)
            occupant.handling = {120ms, 10ms, 30, true};
        QCOMPARE(game.match().setup(), setup);
        QCOMPARE(game.replay().date.time_since_epoch(), 1'778'051'289s);
        QVERIFY(game.match().isRanked());
        QCOMPARE(game.now(), 2950ms);
        QCOMPARE(game.match().game().tally().score, 1040);
        QCOMPARE(game.match().game().tally().lines, 2);
        QCOMPARE(game.match().game().tally().pieces, 8);

        // And each can be added to.
        preferences.set(&Options::volume, 80);
        preferences.finish();
        QCOMPARE(Preferences(home.paths).options(), preferences.options());
        const Result next{.id = "next", .ranked = true, .score = 5, .date = sampleResults().last().date + 1s};
        report = files.file({next, "a replay"});
        QCOMPARE(report.filed, QStringList("next"));
        QCOMPARE(report.notices, QStringList());
        QCOMPARE(storedHighScores(home.paths).placeOf("next"), 2);
        QCOMPARE(storedHistory(home.paths), sampleResults() << next);
    }

    void theSampleOfVersion2Opens()
    {
        Options expected = sampleOptions();
        expected.name = "";
        expected.keys = {{"keyboard.rotate-back", "Z LeftCtrl"}, {"keyboard.undo", "Backspace"}};
        verifySettingsSample("settings.ini", expected); // Its one line of nonsense is marked as told.

        expected.theme = ThemeChoice::Handheld;
        expected.legend = LegendChoice::Shown;
        expected.details = true;
        expected.music = false;
        expected.musicVolume = 25;
        expected.watchedGame = GameKind::Ultra;
        expected.opponent = Opponent::Friend;
        expected.gamesPlayed = 3;
        expected.gamesWithHoldPlayed = 1;
        verifySettingsSample("settings-with-music.ini", expected);
    }

    void theSampleThatCountsFirstGamesOpens()
    {
        Options expected;
        expected.gamesPlayed = 3;
        expected.gamesWithHoldPlayed = 2;
        expected.gamesInFramesPlayed = 1;
        verifySettingsSample("settings-with-first-games.ini", expected);
    }

    void theSampleWithTheHandlingOptionsOpensAndTheyReachTheGame()
    {
        verifySettingsSample("settings-with-handling.ini", handlingSampleOptions());

        const Setup race = handlingSampleOptions().setupFor(GameKind::Sprint);
        QCOMPARE(race.goal, Goal(goals::ClearLines{100}));
        QCOMPARE(Match(race).game().handling(), handlingSampleOptions().handling);
        QCOMPARE(Match(handlingSampleOptions().setupFor(GameKind::Master)).game().level(), 500);
    }

    void theSamplesWithConsoleAndMasterOpenAndAreWhatWeWrite()
    {
        const Home home;
        const QByteArray history = contentsOf(testFilePath("samples/version-2/history.ini"));
        put(home.paths.history(), history);
        put(home.paths.scores(), contentsOf(testFilePath("samples/version-2/scores.ini")));
        const QList<Result> results = storedHistory(home.paths);
        QCOMPARE(results.size(), 4);
        QCOMPARE(results[0].score, 999'999);
        QVERIFY(!results[0].grade && !results[0].level);
        QCOMPARE(results[1].grade, Grade::Two);
        QCOMPARE(results[1].level, 255);
        QCOMPARE(results[1].splits, (QList{101'000ms, 190'500ms}));
        QCOMPARE(results[2].grade, Grade::GM);
        QVERIFY(!results[3].ranked);

        const Records::Report report = Records(home.paths).sync();
        QCOMPARE(report.notices, QStringList());
        QCOMPARE(report.highScores.top({GameKind::Console, 0}), results.first(1));
        QCOMPARE(report.highScores.top({GameKind::Master, 0}), (QList{results[2], results[1]}));

        const Home fresh;
        for (const Result& result : results)
            QVERIFY(!History(fresh.paths.history()).add(result));
        QCOMPARE(contentsOf(fresh.paths.history()), history);
    }

    void scoresBecomeVersionTwoOnlyWhenTheyChange()
    {
        const Home home;
        put(home.paths.scores(), sample("scores.ini"));
        put(scoresBackupIn(home.paths), sample("scores.ini"));
        Standings file(home.paths);
        QVERIFY(!file.sync());
        QCOMPARE(contentsOf(home.paths.scores()), sample("scores.ini"));

        file.add({.id = "new", .table = {GameKind::Console, 0}, .ranked = true, .score = 40});
        QVERIFY(!file.sync());
        for (const QString& path : {home.paths.scores(), scoresBackupIn(home.paths)}) {
            const QList<QByteArray> lines = contentsOf(path).split('\n');
            for (const QByteArray& line : sample("scores.ini").replace("version=1", "version=2").split('\n'))
                QVERIFY2(lines.contains(line), line);
        }
    }

    void theSampleOfVersionTwoScoresOpensAndIsWhatWeWrite()
    {
        const QByteArray scores = contentsOf(testFilePath("samples/version-2/scores-with-keys.ini"));
        const Home home;
        put(home.paths.scores(), scores);
        const Records::Report report = Records(home.paths).sync();
        QCOMPARE(report.notices, QStringList());
        QCOMPARE(report.highScores.top({GameKind::Marathon, 150}).value(0).keys, 20);

        const Home fresh;
        Standings file(fresh.paths);
        for (const Table table : Table::all()) {
            for (const Result& result : report.highScores.top(table))
                file.add(result);
        }
        QVERIFY(!file.sync());
        QCOMPARE(contentsOf(fresh.paths.scores()), scores);
    }

    void everySettingIsSavedAtOnce()
    {
        const Home home;
        Preferences preferences(home.paths);
        QCOMPARE(preferences.options(), Options());
        const QSignalSpy changes(&preferences, &Preferences::changed);
        for (const Options& options : {sampleOptions(), sampleOptions(), handlingSampleOptions(), Options()}) {
            preferences.change([&](Options& current) { current = options; });
            preferences.finish();
            QCOMPARE(Preferences(home.paths).options(), options);
        }
        QCOMPARE(changes.size(), 3);
        QCOMPARE(filesIn(home.paths.configFolder), QStringList("settings.ini"));
    }

    void aBadValueFallsBackAlone()
    {
        const Options defaults;
        const auto check = [](const QByteArray& key, const QByteArrayList& values, auto restore) {
            Options expected = sampleOptions();
            restore(expected);
            for (const QByteArray& value : values + QByteArrayList{"xyz", "\"", "1e99", "99999999999999999999999"}) {
                const Home home;
                const QByteArray section = key.first(key.indexOf('/'));
                put(home.paths.settings(),
                    sample("settings.ini") + '[' + section + "]\n" + key.sliced(section.size() + 1) + '=' + value
                        + "\n[view]\nghost=false\n");
                Preferences preferences(home.paths);
                QVERIFY2(preferences.options() == expected, key + '=' + value);
                const QByteArray line = key.sliced(section.size() + 1) + '=' + value;
                QVERIFY2(preferences.takeNotice().contains(excerpt(line.toStdString())), line);
            }
        };
        check("handling/das", {"", "0", "501", "-1", "12.5"},
              [&](Options& o) { o.handling.das = defaults.handling.das; });
        check("handling/arr", {"", "-1", "201"}, [&](Options& o) { o.handling.arr = defaults.handling.arr; });
        check("handling/soft-drop", {"4", "41"}, [&](Options& o) { o.handling.softDrop = defaults.handling.softDrop; });
        check("handling/drop-guard", {"", "2"}, [&](Options& o) { o.handling.dropGuard = true; });
        check("sound/volume", {"-1", "101"}, [&](Options& o) { o.volume = defaults.volume; });
        check("view/language", {"latin"}, [&](Options& o) { o.language = defaults.language; });
        check("view/theme", {"3"}, [&](Options& o) { o.theme = defaults.theme; });
        check("player/last-game", {""}, [&](Options& o) { o.lastGame = defaults.lastGame; });
        check("basic/interval", {"99", "2001"},
              [&](Options& o) { o.games[GameKind::Basic] = defaults.games[GameKind::Basic]; });
        check("marathon/level", {"0", "16"}, [&](Options& o) { o.games[GameKind::Marathon].level = 1; });
        check("dig/variant", {"11"}, [&](Options& o) { o.games[GameKind::Dig].variant = 10; });

        const auto alreadyDefault = [](Options& /*options*/) {};
        check("handling/das-cut", {"", "-1", "501"}, alreadyDefault);
        check("handling/fall-before-sliding", {"", "2"}, alreadyDefault);
        check("sprint/variant", {"0", "30"}, alreadyDefault);
        check("console/level", {"-1", "30"}, alreadyDefault);
        check("master/level", {"-1", "999"}, alreadyDefault);
    }

    void settingsTypedByHandAreReadAndSurviveSaving()
    {
        const Home home;
        put(home.paths.settings(),
            "stray=1\n; mine\n[ Handling ] # fast\nDAS = 90 ; ms\narr='0'\nmy note=?\n[General]\nx=1\n"
            "[view]\nghost=No\npatterns=\"on\"\ngeometry=fade away\n[player]\nname=@小\\明 100% fun\n"
            "[keys]\nkeyboard.left=J, Num4\n");
        Options expected;
        expected.handling.das = 90ms;
        expected.handling.arr = 0ms;
        expected.ghost = false;
        expected.patterns = true;
        expected.name = "@小\\明 100% fun";
        expected.keys = {{"keyboard.left", "J, Num4"}};

        for (int start = 0; start < 3; ++start) {
            Preferences preferences(home.paths);
            QCOMPARE(preferences.options(), expected);
            preferences.set(&Options::volume, ++expected.volume);
            preferences.finish();
            QCOMPARE(preferences.warning().message(), "");
        }
    }

    void aTypedNameIsReadWhole_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("name");
        QTest::newRow("number") << QByteArray("name=Team #1") << "Team #1";
        QTest::newRow("wink") << QByteArray("Name = Ann ;)") << "Ann ;)";
        QTest::newRow("last mark") << QByteArray("name=C #") << "C #";
        QTest::newRow("quoted") << QByteArray("name=\"Team # 1\"") << "Team # 1";
        QTest::newRow("comment") << QByteArray("name=Team #1 ; ours") << "Team #1";
    }

    void aTypedNameIsReadWhole()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, name);
        const Home home;
        put(home.paths.settings(), "[sound]\nvolume=20 #quiet\n[player]\n" + line);
        QCOMPARE(Preferences(home.paths).options().volume, 20);
        QCOMPARE(Preferences(home.paths).options().name, name);
        Preferences(home.paths).set(&Options::muted, true);
        QCOMPARE(Preferences(home.paths).options().name, name);
    }

    void nonsenseIsNamedOnceAndLeftForItsAuthor()
    {
        const Home home;
        put(home.paths.settings(), "[sound]\nvolume=很响 #!\nmute=true\nlouder please\n[keys]\nkeyboard.hold=Sift\n");
        const auto notice = [&] {
            return Preferences(home.paths, [](const QString&, const QString& keys) { return keys != u"Sift"; })
                .takeNotice();
        };
        const QString first = notice();
        for (const char* line : {"volume=很响", "mute=true", "louder please", "keyboard.hold=Sift", "settings.ini"})
            QVERIFY2(first.contains(line), qPrintable(first));
        QCOMPARE(notice(), "");

        put(home.paths.settings(), contentsOf(home.paths.settings()).replace("mute=true", "mute=yes"));
        const QString second = notice();
        QVERIFY(second.contains("mute=yes"));
        QVERIFY(!second.contains("Sift"));
    }

    void changingAnOptionDoesNotWaitForTheFile()
    {
        const Home home;
        Preferences preferences(home.paths);
        std::optional<FileLock> otherCopy(home.paths.settings());
        preferences.set(&Options::volume, 10);
        otherCopy.reset(); // Had set() waited for the lock, it would have given up by now.
        preferences.finish();
        QCOMPARE(preferences.warning().message(), "");
        QCOMPARE(Preferences(home.paths).options().volume, 10);
    }

    void settingsDeletedUnderUsAreWrittenAgain()
    {
        const Home home;
        put(home.paths.settings(), sample("settings.ini"));
        {
            const Preferences preferences(home.paths);
            QVERIFY(QDir(home.paths.configFolder).removeRecursively());
        }
        QCOMPARE(Preferences(home.paths).options(), sampleOptions());
    }

    void settingsOfANewerVersionAreKept()
    {
        const Home home;
        put(home.paths.settings(), "[format]\nversion=99\n[view]\ntheme=neon\n[future]\nthing=a b%2Cc\n");
        QCOMPARE(Preferences(home.paths).takeNotice(), "");
        Preferences(home.paths).set(&Options::volume, 10);
        const IniFile::Values values = IniFile::read(home.paths.settings()).values;
        QCOMPARE((QStringList{values["format/version"], values["view/theme"], values["future/thing"],
                              values["sound/volume"]}),
                 (QStringList{"99", "neon", "a b%2Cc", "10"}));
    }

    void twoCopiesKeepEachOthersSettings()
    {
        const Home home;
        put(home.paths.settings(), sample("settings.ini"));
        Preferences one(home.paths);
        Preferences other(home.paths);
        one.set(&Options::volume, 10);
        one.set(&Options::keys, {});
        one.finish();
        other.set(&Options::ghost, true);
        other.finish();
        Options expected = one.options();
        expected.ghost = true;
        QCOMPARE(Preferences(home.paths).options(), expected);
    }

    void twoPlayersOfVersionOneBecomeTheOpponent()
    {
        const Home home;
        put(home.paths.settings(), "[format]\nversion=1\n[versus]\nvariant=0\n");
        Preferences preferences(home.paths);
        QCOMPARE(preferences.takeNotice(), "");
        QCOMPARE(preferences.options().setupFor(GameKind::Versus).variant().number, Variant::twoPeople);

        preferences.change([](Options& options) { options.chooseVariant(GameKind::Versus, 1); });
        preferences.finish();
        QCOMPARE(Preferences(home.paths).options().setupFor(GameKind::Versus).variant().number, 1);
    }

    void theInstallersLanguageHoldsUntilThePlayerChooses()
    {
        Home home;
        home.paths.installerSettings = home.folder.filePath("installer.ini");
        put(home.paths.installerSettings, "[view]\r\nlanguage=zh_CN\r\n");
        Preferences preferences(home.paths);
        QCOMPARE(preferences.options().language, *languageOfCode("zh_CN"));
        preferences.set(&Options::language, systemLanguage);
        preferences.finish();
        QCOMPARE(Preferences(home.paths).options().language, systemLanguage);
    }

#ifdef Q_OS_LINUX
    void aSettingThatCannotBeSavedHoldsAndIsSavedLater()
    {
        const Home home;
        put(home.paths.settings(), sample("settings.ini"));
        Preferences preferences(home.paths);
        QString causes;
        for (const int room : {0, 250}) {
            const FullDisk full(room);
            preferences.set(&Options::volume, 10);
            preferences.save();
            preferences.finish();
            causes += preferences.warning().message();
        }
        QCOMPARE(causes.count(FullDisk::cause), 2);
        {
            const ReadOnly readOnly(home.folder.path());
            preferences.set(&Options::muted, false);
            preferences.finish();
        }
        QVERIFY(preferences.warning().message().contains(ReadOnly::cause));
        QCOMPARE(contentsOf(home.paths.settings()), sample("settings.ini"));

        QTRY_COMPARE_WITH_TIMEOUT(preferences.warning().message(), "", 60'000);
        QCOMPARE(preferences.options().volume, 10);
        QCOMPARE(Preferences(home.paths).options(), preferences.options());
    }

    void aLinkedSettingsFileStaysALink()
    {
        const Home home;
        const QString real = home.folder.filePath("dotfiles/settings.ini");
        put(real, sample("settings.ini"));
        QVERIFY(QDir().mkpath(home.paths.configFolder) && QFile::link(real, home.paths.settings()));
        Preferences(home.paths).set(&Options::volume, 10);
        QVERIFY(contentsOf(real).contains("volume=10"));
    }
#endif
};

FANGKUAI_TEST(SettingsAndSamplesTest, QCoreApplication)
#include "SettingsAndSamplesTest.moc"
