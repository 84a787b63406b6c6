#include "data/import/TtrFile.h"
#include "data/import/Samples.h"
#include "data/import/TtrScore.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

QByteArray placementsIn(const ImportedFile& file)
{
    QString text;
    for (std::size_t round = 0; round < file.rounds.size(); ++round) {
        for (std::size_t player = 0; player < file.rounds[round].size(); ++player) {
            const ImportedGame& game = file.rounds[round][player];
            if (game.transcript() == nullptr)
                return std::get<Failure>(game.played).message.toUtf8();
            for (const coach::RecordedTurn& turn : game.transcript()->turns) {
                const auto& [piece, spin] = turn.played.placement;
                text += QString("%1 %2 %3").arg(round + 1).arg(player + 1).arg(letterOf(piece.type));
                for (const Point cell : turn.problem.rules().cells(piece))
                    text += QString(" %1,%2").arg(cell.x).arg(cell.y);
                const int attack = file.isMatch ? turn.attack : 0; // The other program counts it only in a match.
                text += QString(" %1 %2 %3\n")
                            .arg(std::array{"none", "mini", "full"}[indexOf(spin)])
                            .arg(turn.clear.rows)
                            .arg(attack);
            }
        }
    }
    return text.toUtf8();
}

QByteArray withFirst(QByteArray text, const QByteArray& before, const QByteArray& after)
{
    if (!text.contains(before))
        qFatal("the sample has no %s", before.constData());
    return text.replace(text.indexOf(before), before.size(), after);
}

/// Returns why the file, or else its first game, is refused.
QString refusalOf(const QByteArray& bytes)
{
    const GameFile read = readGames(bytes);
    const auto* file = std::get_if<ImportedFile>(&read);
    const Failure* failure =
        file != nullptr ? std::get_if<Failure>(&file->rounds[0][0].played) : std::get_if<Failure>(&read);
    return failure != nullptr ? failure->message : QString();
}

} // namespace

class TtrFileTest : public QObject {
    Q_OBJECT

private slots:
    void eachSampleComesOutPlacementForPlacement_data()
    {
        QTest::addColumn<bool>("isMatch");
        for (const char* name : {"league.ttrm", "old-match.ttrm", "odd-options.ttrm", "race.ttr", "old-levels.ttr"})
            QTest::newRow(name) << QByteArray(name).endsWith(".ttrm");
    }

    void eachSampleComesOutPlacementForPlacement()
    {
        const QString name = QTest::currentDataTag();
        const ImportedFile file = imported(importSample(name));
        QTEST(file.isMatch, "isMatch");
        QCOMPARE(placementsIn(file), importSample(name + ".txt"));
        QCOMPARE(file.rounds[0][0].name, "lotus");
    }

    void theBagIsTheKnownOne()
    {
        // The race has no_szo, which leaves this bag alone because it begins with an L.
        const std::vector<PieceType> dealt = imported(importSample("race.ttr")).rounds[0][0].transcript()->dealt;
        QCOMPARE(lettersOf(std::span(dealt).first(14)), "LSTOZJITOSIJZL");
    }

    void aGameIsJudgedByTheNearestOfOurRules()
    {
        const auto standardOf = [](const char* name) {
            return imported(importSample(name)).rounds[0][0].transcript()->turns[5].problem;
        };
        QCOMPARE(standardOf("league.ttrm").ruleSet(), rulesets::league);
        QCOMPARE(standardOf("old-match.ttrm").ruleSet(), rulesets::chainedLeague);
        QCOMPARE(standardOf("league.ttrm").aim(), Aim::Attack);
        QCOMPARE(standardOf("race.ttr").aim(), Aim::StackCleanly);
        QCOMPARE(standardOf("old-levels.ttr").aim(), Aim::Score);
        for (const char* name : {"league.ttrm", "old-match.ttrm", "race.ttr", "old-levels.ttr"})
            QVERIFY2(standardOf(name).isValid() && standardOf(name).seen == 6, name);
    }

    /// Our League works in whole numbers and the importer in doubles, so each is a check on the other.
    void ourLeagueAttacksAsTheImportedRulesDo()
    {
        ttr::Options league;
        league.version = 19;
        ttr::Options chained = league;
        league.attack = {.charges = true,
                         .chargesAt = 4,
                         .chargeBase = 3,
                         .paysForGarbage = true,
                         .perfectClearRows = 5,
                         .perfectClearBackToBack = 1,
                         .perfectClearSendsBonus = true,
                         .perfectClearAddsToDifficult = false};
        chained.attack = {.chains = true, .perfectClearRows = 10};
        Random random(1);
        for (int round = 0; round < 20'000; ++round) {
            const Scoring& scoring = (round % 2 == 0 ? leagueRules() : chainedLeagueRules()).scoring;
            const Chain before{random.below(25), 0, random.below(2) * random.below(40)};
            const int rows = 1 + random.below(4);
            Clear theirs{rows, static_cast<Spin>(random.below(rows == 4 ? 2 : 3)), false, 0, random.below(10) == 0};
            const int garbageRows = random.below(2);
            // These multipliers are exact in a double, so that no rounding can part the two.
            const int eighths = random.below(2) * random.below(16);

            Chain chain = before;
            const Clear ours = scoring.judge(chain, rows, theirs.spin, theirs.perfect);
            const Attack attack =
                scoring.attackOf({ours, before.difficultInARow, garbageRows > 0, 3min + eighths * 15'625ms});
            ttr::Score score{.chain = before};
            QVERIFY(score.addLock(theirs, garbageRows, round % 2 == 0 ? league : chained, 1 + eighths / 8.0).parts()
                    == attack.parts());
            QCOMPARE(score.chain.difficultInARow, chain.difficultInARow);
        }
    }

    void aGameThatDidNotHappenIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* cause, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(cause) << before << after;
        };
        const auto option = [&](const char* cause, const QByteArray& text) {
            row(cause, R"("version":19)", R"("version":19,)" + text);
        };
        row("comes out differently: score is", R"("score":)", R"("score":1)");
        row("comes out differently: piecesplaced", R"("seed":4100)", R"("seed":4101)");
        row("comes out differently: quads", R"("quads":)", R"("quads":1)");
        row("another board", R"("board":[[null)", R"("board":[["gb")");
        row("other pieces", R"("bag":[)", R"("bag":["x",)");
        row("no statistics", R"("piecesplaced")", R"("pieces")");
        row("version set to 20", R"("version":19)", R"("version":20)");
        row("seed is missing", R"("seed")", R"("sid")");
        row("handling.arr set to -1", R"("arr":0)", R"("arr":-1)");
        option("board is 12 × 20", R"("boardwidth":12)");
        option("kickset set to \"ASC\"", R"("kickset":"ASC")");
        option("usebombs set to true", R"("usebombs":true)");
        option("game of Quick Play", R"("zenith":true)");
        option("garbagemultiplier set to 1e+300", R"("garbagemultiplier":1e300)");
        option("levelspeed set to 0", R"("levels":true,"levelspeed":0)");
        row("\"frame\" is out of range", R"({"frame":0,"type":"start")", R"({"frame":9,"type":"start")");
        row("\"subframe\" is out of range", R"("subframe":0.)", R"("subframe":7.)");
        row("\"amt\" is out of range", R"("amt":)", R"("amt":9999999999)");
        row("\"column\" is out of range", R"("amt":)", R"("column":10,"amt":)");
    }

    void aGameThatDidNotHappenIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const QByteArray bytes = withFirst(importSample("league.ttrm"), before, after);
        QVERIFY2(refusalOf(bytes).contains(QString::fromUtf8(QTest::currentDataTag())), qPrintable(refusalOf(bytes)));
        const ImportedFile file = imported(bytes);
        QVERIFY(file.rounds[0][1].transcript() && file.rounds[1][0].transcript() && file.rounds[1][1].transcript());
    }

    void aFilePastALimitIsRefusedWhole()
    {
        const QByteArray race = importSample("race.ttr");
        const auto withEvents = [&](const QByteArray& event, int count) {
            return withFirst(race, R"("events":[)", R"("events":[)" + event.repeated(count));
        };
        const QByteArray games =
            R"({"replay":{"rounds":[[)" + QByteArray("{},").repeated(ttr::File::mostGames) + "{}]]}}";
        for (const auto& [bytes, cause] : std::vector<std::pair<QByteArray, QString>>{
                 {race + QByteArray(ttr::File::largest, ' '), "16 MiB"},
                 {withEvents("0,", ttr::File::mostEvents), "events"},
                 {withEvents("[],", 3 * ttr::File::mostEvents), "events"},
                 {withFirst(race, R"("type":"end")", R"("type":"end"},{"frame":2160001)"), "10 hours"},
                 {games, "500 games"},
                 {race.first(race.size() / 2), "cut short"},
                 {R"({"replay":{"rounds":[[]]}})", "not a replay"},
                 {R"({"name":"something else"})", "not a replay"},
             })
            QVERIFY2(refusalOf(bytes).contains(cause), qPrintable(cause + ": " + refusalOf(bytes)));
    }

    void itReadsTheSameAsAnEditorSavesIt()
    {
        const QByteArray pretty = QJsonDocument::fromJson(importSample("race.ttr")).toJson().replace("\n", "\r\n");
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(pretty));
        for (const QByteArray& bytes : {"\n " + pretty, "\xEF\xBB\xBF" + pretty, wide}) {
            QCOMPARE(placementsIn(imported(bytes)), importSample("race.ttr.txt"));
            QCOMPARE(imported(bytes).rounds[0][0].id, imported(importSample("race.ttr")).rounds[0][0].id);
        }
    }

    void aNameIsOneShortPlainLine()
    {
        const QByteArray name = R"(<b>a\nb\u202e</b>)" + QByteArray(100, 'x');
        QCOMPARE(imported(importSample("race.ttr").replace("lotus", name)).rounds[0][0].name, "<b>a b</b>xxxxxxxxxx");
    }
};

FANGKUAI_TEST(TtrFileTest, QCoreApplication)
#include "TtrFileTest.moc"
