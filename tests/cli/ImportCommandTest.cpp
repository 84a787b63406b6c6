#include "Run.h"
#include "support/Files.h"

#include <QJsonArray>
#include <QTemporaryFile>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

class ImportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void itPrintsALineForEachGameInTheOrderOfTheFile()
    {
        const Result result = run({"import", league_});
        QCOMPARE(result.status, 0);
        QStringList games;
        QByteArrayList expected = contentsOf(league_ + ".txt").trimmed().split('\n');
        for (const QJsonObject& game : objectsIn(result.output)) {
            const QString numbers = QString("%1 %2 ").arg(game["round"].toInt()).arg(game["player"].toInt());
            games << numbers + game["name"].toString();
            for (const QJsonValue placement : game["placements"].toArray()) {
                QString line = numbers + placement["type"].toString();
                for (const QJsonValue cell : placement["cells"].toArray())
                    line += QString(" %1,%2").arg(cell[0].toInt()).arg(cell[1].toInt());
                QVERIFY2(expected.takeFirst().startsWith(line.toUtf8() + ' '), qPrintable(line));
            }
        }
        QVERIFY(expected.isEmpty());
        QCOMPARE(games, (QStringList{"1 1 lotus", "1 2 heron", "2 1 heron", "2 2 lotus"}));
    }

    void aRefusedGameGivesStatusOneAndIsNeverReviewed()
    {
        QByteArray bytes = contentsOf(league_);
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(bytes.insert(bytes.indexOf("\"score\":") + 8, "1")) > 0 && file.flush());
        const Result result = run({"import", file.fileName()});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("round 1, player 1 is refused") && result.errors.contains("score"));
        const QList<QJsonObject> games = objectsIn(result.output);
        QCOMPARE(games.size(), 4);
        QCOMPARE(games[0].keys(), (QStringList{"error", "name", "player", "round"}));
        QVERIFY(games[1].contains("placements"));

        const Result review = run({"review", file.fileName(), "--round", "1", "--player", "1"});
        QCOMPARE(review.status, 1);
        QCOMPARE(review.output, "");
    }

    void reviewJudgesTheGameThatIsChosen()
    {
        const Result result = run({"review", league_, "--round", "1", "--player=2"});
        QCOMPARE(result.status, 0);
        const QJsonObject review = objectsIn(result.output).front();
        QCOMPARE(review["moves"], 42);
        QVERIFY(!review["mistakes"].toArray().isEmpty());
        QCOMPARE(run({"review", testFilePath("samples/import/race.ttr")}).status, 0);
    }

    void aChoiceThatNamesNoOneGameIsBadUsage()
    {
        for (const QStringList& choice : {QStringList{},
                                          {"--round", "1"},
                                          {"--round", "3", "--player", "1"},
                                          {"--round", "0"},
                                          {"--player", "x"}}) {
            const Result result = run(QStringList{"review", league_} + choice);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.contains("from 1"), qPrintable(result.errors));
        }
    }

    void ourOwnMatchYieldsTheSameKindOfList()
    {
        const QString path = testFilePath("golden/versus.fkreplay");
        const QJsonObject state = objectsIn(run({"replay", path}).output).front();
        std::array<qsizetype, 2> pieces{};
        for (const QJsonObject& game : objectsIn(run({"import", path}).output))
            pieces[game["player"].toInt() - 1] += game["placements"].toArray().size();
        QCOMPARE(pieces[0], state["pieces"].toInt());
        QCOMPARE(pieces[1], state["second"]["pieces"].toInt());
    }

private:
    QString league_ = testFilePath("samples/import/league.ttrm");
};

FANGKUAI_TEST(ImportCommandTest, QCoreApplication)
#include "ImportCommandTest.moc"
