#include "data/journey/Journey.h"
#include "data/journey/StageReader.h"
#include "game/core/GoalCells.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Returns a sound stage with \a changes, in which null takes a key away.
QJsonObject stageWith(const QByteArray& changes)
{
    QJsonObject stage = QJsonDocument::fromJson(R"({"id": "pond", "title": {"en": "Pond"}, "tip": {"en": "Row."},
                                                    "goal": "lines", "target": 5, "stars": "pieces 20 15"})")
                            .object();
    const QJsonObject changed = QJsonDocument::fromJson('{' + changes + '}').object();
    for (const QString& key : changed.keys())
        stage.insert(key, changed[key].isNull() ? QJsonValue(QJsonValue::Undefined) : changed[key]);
    return stage;
}

void expectWarning(const QString& start, const QString& cause)
{
    QTest::ignoreMessage(
        QtWarningMsg,
        QRegularExpression('^' + QRegularExpression::escape(start) + ".*" + QRegularExpression::escape(cause)));
}

} // namespace

class StageFileTest : public QObject {
    Q_OBJECT

private slots:
    void aStageIsReadWhole()
    {
        QTest::failOnWarning(QRegularExpression("."));
        const Stage stage =
            readStage(stageWith(R"("goal": "lanterns", "target": 1, "board": ["X*........", "ZZZ......."],
            "queue": "IO", "pieces": 30, "gravity": 4, "previews": 1, "hold": false, "garbage-seconds": 9,
            "lessons": ["first-row", "go-left"])"),
                      "garden.json");
        const Setup& setup = stage.usualSetup;
        QVERIFY(setup.isValid() && isMisty(setup) && setup.rules.barsHold && !setup.speedsUp);
        QCOMPARE(setup.goal, Goal(goals::FreeLanterns{1}));
        QCOMPARE(GoalCells(setup.stage.goalCells).open(), (std::vector{Point{1, 1}}));
        QVERIFY(setup.start.board.isBlocked({1, 1}));
        QCOMPARE(setup.start.queue, (std::vector{PieceType::I, PieceType::O}));
        QCOMPARE(setup.stage.pieces, 30);
        QCOMPARE(setup.level, 4);
        QCOMPARE(setup.feed.every, 9s);
        QCOMPARE(stage.usualMarks, (StarMarks{StarMarks::Measure::Pieces, 20, 15}));
        QCOMPARE(stage.lessons.value().last, "go-left");
    }

    void theExampleInTheDocsIsASoundStage()
    {
        QTest::failOnWarning(QRegularExpression("."));
        const QString page = QString::fromUtf8(contentsOf(testFilePath("../docs/stages.md")));
        const QByteArray example = page.section("```json", 1).section("```", 0, 0).toUtf8();
        QVERIFY(readStage(QJsonDocument::fromJson(example).object(), "stages.md").usualSetup.isValid());
    }

    void aMistakeIsReportedWithTheFileTheStageAndTheCause_data()
    {
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* changes, const char* cause) { QTest::newRow(changes) << QString(cause); };
        add(R"("colour": "red")", "unknown key colour");
        add(R"("title": null)", "title is missing");
        add(R"("target": "five")", "target is missing or of the wrong type");
        add(R"("target": 2.5)", "target must be a whole number");
        add(R"("target": 0)", "target must be above 0");
        add(R"("goal": "fish")", "goal must be an animal or one of");
        add(R"("gravity": 99)", "gravity");
        add(R"("pieces": -1)", "pieces must be above 0");
        add(R"("queue": "IQ")", "queue has a letter that is no piece");
        add(R"("board": ["XXX"])", "board has a row that is not ten known letters");
        add(R"("board": ["XXXXXXXXXX"])", "board has a full row");
        add(R"("board": ["*........."])", "the board has lanterns, but they are not the goal");
        add(R"("goal": "lanterns", "board": ["*........."])", "fewer lanterns than the target");
        add(R"("goal": "picture", "picture": ["ZZZZZZZZ.."])", "a number of pieces");
        add(R"("goal": "picture", "picture": ["ZZ........"], "pieces": 9)", "more dots than it can spare");
        add(R"("handicap": 2)", "unknown key handicap");
        add(R"("goal": "pig", "handicap": 11)", "handicap must be a step");
        add(R"("goal": "pig", "pieces": 9)", "against an animal");
        add(R"("goal": "pig", "garbage-seconds": 9)", "against an animal");
        add(R"("stars": "moons 2 1")", "stars must be");
        add(R"("stars": "pieces 15 20")", "stars must be");
        add(R"("stars": "pieces 20 few")", "stars must be");
        add(R"("stars": "dots 5 -1")", "stars must be");
        add(R"("lessons": ["go-left", "first-row"])", "lessons must be");
        add(R"("lessons": ["first-row", "flying"])", "lessons must be");
    }

    void aMistakeIsReportedWithTheFileTheStageAndTheCause()
    {
        QFETCH(QString, cause);
        expectWarning("garden.json: pond: ", cause);
        readStage(stageWith(QTest::currentDataTag()), "garden.json");
    }

    void aBadIdARepeatedOneAndABrokenFileAreReported()
    {
        const QTemporaryDir folder;
        for (const QString& name : QDir(":/journey").entryList()) {
            QByteArray text = contentsOf(":/journey/" + name);
            text.replace(R"("id": "duck")", R"("id": "paving")").replace(R"("id": "ebb")", R"("id": "Ebb")");
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(name == "peaks.json" ? text.first(100) : text);
        }
        expectWarning("garden.json: ", "paving is the id of an earlier stage");
        expectWarning("shore.json: Ebb: ", "id must be small letters");
        expectWarning(folder.filePath("peaks.json"), "at byte");
        Journey::readFrom(folder.path());
    }
};

FANGKUAI_TEST(StageFileTest, QCoreApplication)
#include "StageFileTest.moc"
