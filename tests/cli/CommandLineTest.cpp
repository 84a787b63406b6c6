#include "ai/moves/Perft.h"
#include "cli/Run.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPoint>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace fangkuai::test;

namespace {

/// A piece's cells may come in any order.
QJsonValue normalized(const QJsonValue& value)
{
    if (!value["cells"].isArray())
        return value;
    std::set<std::pair<int, int>> cells;
    for (const QJsonValue cell : value["cells"].toArray())
        cells.emplace(cell[0].toInt(), cell[1].toInt());
    QJsonArray sorted;
    for (const auto& [x, y] : cells)
        sorted.append(QJsonArray{x, y});
    QJsonObject piece = value.toObject();
    piece["cells"] = sorted;
    return piece;
}

const QByteArray goodLine = R"({"rules": "modern", "queue": "O T", "steps": "drop"})";

/// The bot protocol's `start`. \a rows are from the top down.
QByteArray startMessage(const QString& queue, const QStringList& rows = {})
{
    QJsonArray board;
    for (qsizetype y = 0; y < 40; ++y) {
        QJsonArray row;
        for (const QChar cell : rows.value(rows.size() - 1 - y, ".........."))
            row.append(cell == '.' ? QJsonValue() : QJsonValue("G"));
        board.append(row);
    }
    const QJsonArray letters = QJsonArray::fromStringList(queue.split(' '));
    const QJsonObject start{{"type", "start"}, {"hold", QJsonValue()},  {"queue", letters},
                            {"combo", 0},      {"back_to_back", false}, {"board", board}};
    return QJsonDocument(start).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray playMessage(const char* type, const char* orientation, int x, int y)
{
    return QString(R"({"type": "play", "move": {"location": {"type": "%1", "orientation": "%2", "x": %3, "y": %4}}})")
        .arg(type, orientation, QString::number(x), QString::number(y))
        .toUtf8();
}

const QByteArray suggestMessage = "{\"type\": \"suggest\"}\n";

/// A front end's board, with the shapes as the protocol defines them.
class FrontEndBoard {
public:
    /// \a rows are from the top down.
    explicit FrontEndBoard(const QStringList& rows = {})
    {
        for (const QString& row : rows) {
            rows_.prepend(0);
            for (int x = 0; x < row.size(); ++x)
                rows_.front() |= row[x] == '.' ? 0 : 1 << x;
        }
    }

    /// Returns whether the piece fits there and rests.
    bool place(const QJsonValue& location)
    {
        static const QMap<QString, QList<QPoint>> shapes{
            {"I", {{-1, 0}, {1, 0}, {2, 0}}}, {"O", {{1, 0}, {0, 1}, {1, 1}}},   {"T", {{-1, 0}, {1, 0}, {0, 1}}},
            {"L", {{-1, 0}, {1, 0}, {1, 1}}}, {"J", {{-1, 0}, {1, 0}, {-1, 1}}}, {"S", {{-1, 0}, {0, 1}, {1, 1}}},
            {"Z", {{-1, 1}, {0, 1}, {1, 0}}}};
        const auto turns = QStringList{"north", "east", "south", "west"}.indexOf(location["orientation"].toString());
        QList<QPoint> cells = shapes[location["type"].toString()] << QPoint();
        for (QPoint& cell : cells) {
            for (int turn = 0; turn < turns; ++turn)
                cell = {cell.y(), -cell.x()};
            cell += {location["x"].toInt(), location["y"].toInt()};
        }
        const auto blocked = [&](int rowsLower) {
            return std::ranges::any_of(cells, [&](QPoint cell) {
                const int y = cell.y() - rowsLower;
                return cell.x() < 0 || cell.x() > 9 || y < 0 || (rows_.value(y) >> cell.x() & 1) != 0;
            });
        };
        if (blocked(0) || !blocked(1))
            return false;
        rows_.resize(40);
        for (const QPoint cell : cells)
            rows_[cell.y()] |= 1 << cell.x();
        lines += rows_.removeAll(0x3FF);
        return true;
    }

    qsizetype lines = 0;

private:
    QList<int> rows_;
};

} // namespace

/// The built fangkuai-cli, as a shell would run it.
class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersionGoToStandardOutput()
    {
        const Result help = run({"--help"});
        QCOMPARE(help.status, 0);
        for (const char* command :
             {"sim [FILE]", "replay FILE", "fumen [--pages] TEXT", "perft QUEUE", "tbp [--nodes N]"})
            QVERIFY(help.output.contains(command));
        QVERIFY(run({"--version"}).output.startsWith("fangkuai-cli "));
    }

    void aFailureHasItsStatusAndNamesItsCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no command") << QStringList() << 2 << "Usage";
        QTest::newRow("unknown command") << QStringList{"dance"} << 2 << "\"dance\"";
        QTest::newRow("unknown option") << QStringList{"sim", "--fast"} << 2 << "--fast";
        QTest::newRow("too few") << QStringList{"replay"} << 2 << "replay FILE";
        QTest::newRow("too many") << QStringList{"sim", "a", "b"} << 2 << "sim [FILE]";
        QTest::newRow("no scenarios") << QStringList{"sim", "missing.jsonl"} << 1 << "missing.jsonl";
        QTest::newRow("a folder") << QStringList{"sim", testFilePath("cases")} << 1 << "cannot read";
        QTest::newRow("no replay") << QStringList{"replay", "missing.fkreplay"} << 1 << "missing.fkreplay";
        QTest::newRow("not a replay") << QStringList{"replay", testFilePath("cases/basic.jsonl")} << 1
                                      << "not a Fangkuai";
        QTest::newRow("not a fumen") << QStringList{"fumen", "hello"} << 1 << "not a fumen";
        QTest::newRow("a bad page") << QStringList{"fumen", "--pages", "v115@vhAAgHvh"} << 1 << "page 2";
        QTest::newRow("no fumen") << QStringList{"fumen", "--pages"} << 2 << "[--pages] TEXT";
        QTest::newRow("two fumens") << QStringList{"fumen", "v115@vhAAgH", "v115@vhAAgH"} << 2 << "[--pages] TEXT";
        QTest::newRow("not a piece") << QStringList{"perft", "IOX"} << 1 << "\"X\"";
        QTest::newRow("no piece") << QStringList{"perft", " "} << 1 << "empty";
        QTest::newRow("endless count") << QStringList{"perft", QString(10'000, 'T')} << 1 << "10^13";
        QTest::newRow("many T") << QStringList{"perft", QString(14, 'T')} << 1 << "first 8 pieces";
        QTest::newRow("many O") << QStringList{"perft", QString(14, 'O')} << 1 << "first 13 pieces";
        QTest::newRow("an unknown style")
            << QStringList{"tbp", "--style", "wild"} << 2 << "attack, dig or people, not \"wild\"";
        QTest::newRow("no budget") << QStringList{"tbp", "--nodes"} << 2 << "whole number";
        QTest::newRow("a budget of 0") << QStringList{"tbp", "--nodes", "0"} << 2 << "--nodes 0";
    }

    void aFailureHasItsStatusAndNamesItsCause()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const Result result = run(arguments);
        QTEST(result.status, "status");
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
        QCOMPARE(result.output, "");
    }

    void ruleCases_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("classic") << 63;
        QTest::newRow("basic") << 60;
        QTest::newRow("modern") << 152;
        QTest::newRow("console") << 156;
        QTest::newRow("master") << 156;
    }

    void ruleCases()
    {
        QFETCH(int, count);
        const QString path = testFilePath(QString("cases/%1.jsonl").arg(QTest::currentDataTag()));
        const Result result = run({"sim", path});
        QCOMPARE(result.status, 0);
        const QList<QJsonObject> cases = objectsIn(contentsOf(path));
        const QList<QJsonObject> answers = objectsIn(result.output);
        QCOMPARE(cases.size(), count);
        QCOMPARE(answers.size(), count);
        for (int line = 0; line < count; ++line) {
            const QJsonObject expected = cases[line]["expect"].toObject();
            QVERIFY(!expected.isEmpty());
            for (const QString& key : expected.keys()) {
                QVERIFY2(normalized(answers[line][key]) == normalized(expected[key]),
                         qPrintable(QString("line %1: %2").arg(line + 1).arg(key)));
            }
        }
    }

    void aBadLineIsNamedAndTheOthersStillRun()
    {
        const QList<std::pair<QByteArray, QString>> badLines{
            {"hello", "not JSON"},
            {"[1]", "JSON object"},
            {R"({"rules": "modern", "step": "drop"})", "unknown key \"step\""},
            {R"({"rule": "modern"})", "unknown key \"rule\""},
            {R"({"rules": "modern", "Steps": "drop", "steps": ""})", "\"steps\" is given twice"},
            {R"({"rules": "modern", "piece": {"Kind": "O"}})", "in \"piece\": unknown key \"Kind\""},
            {R"({"rules": "chess"})", "\"chess\""},
            {R"({"rules": "basic "})", "not \"basic \""},
            {R"({"rules": "modern", "level": 0})", "\"level\""},
            {R"({"rules": "modern", "das": 1.5})", "\"das\""},
            {R"({"rules": "modern", "arr": "33"})", "\"arr\""},
            {R"({"rules": "modern", "seed": -1})", "\"seed\""},
            {R"({"rules": "modern", "board": "XXXX"})", "list"},
            {R"({"rules": "modern", "board": ["..........", "XXXX"]})", "row 2"},
            {R"({"rules": "modern", "queue": "T Q"})", "\"Q\""},
            {R"({"rules": "modern", "queue": "T1"})", "only Classic"},
            {R"({"rules": "classic", "queue": "T4"})", "\"T4\""},
            {R"({"rules": "modern", "steps": ["drop"]})", "must be a string"},
            {R"({"rules": "modern", "steps": "left jump"})", "\"jump\""},
            {R"({"rules": "modern", "steps": "wait:-1"})", "\"wait:-1\""},
            {R"({"rules": "modern", "steps": "wait:86400000 wait:1"})", "24 hours"},
            {R"({"rules": "modern", "piece": {"type": "O"}})", "needs"},
            {R"({"rules": "modern", "piece": {"type": "T", "rotation": 0, "cells": [[0,0],[1,0],[0,1],[1,1]]}})",
             "not T"},
            {R"({"rules": "modern", "piece": {"type": "O", "rotation": 0, "cells": [[9,0],[10,0],[9,1],[10,1]]}})",
             "overlaps"},
            {R"({"rules": "modern", "das-cut": -1})", "\"das-cut\""},
            {R"({"rules": "modern", "fall-before-sliding": 1})", "true or false"},
            {R"({"rules": "modern", "steps": "frames:1"})", "unknown step"},
            {R"({"rules": "master", "steps": "frames:-1"})", "\"frames:-1\""},
            {R"({"rules": "master", "steps": "frames:5184001"})", "24 hours"},
            {R"({"rules": "master", "level": 999})", "from 0 to 998"},
            {R"({"rules": "console", "level": 30})", "from 0 to 29"},
            {R"({"rules": "console", "queue": "T0"})", "only Classic"},
            {R"({"rules": "console", "board": ["XXXXXXXXXX"]})", "no full row"},
            {R"({"rules": "console", "board": [)" + QByteArray(R"("X.........",)").repeated(20) + R"("X........."]})",
             "at most 20 rows"},
            {R"({"rules": "master", "piece": {"type": "O", "rotation": 0, "cells": [[0,19],[1,19],[0,20],[1,20]]}})",
             "higher"},
        };
        QByteArray input = "\n";
        for (const auto& [line, cause] : badLines)
            input += line + '\n';
        const Result result = run({"sim"}, input + goodLine);
        QCOMPARE(result.status, 1);

        const QList<QJsonObject> answers = objectsIn(result.output);
        QCOMPARE(answers.size(), badLines.size() + 1);
        for (int i = 0; i < badLines.size(); ++i) {
            const QString error = answers[i]["error"].toString();
            QVERIFY2(error.startsWith(QString("line %1: ").arg(i + 2)) && error.contains(badLines[i].second),
                     qPrintable(error));
        }
        QCOMPARE(answers.last()["pieces"], 1);
    }

    void keysMayBeInAnyCaseAndSomeAreFree()
    {
        const QByteArray line = R"({"RULES": "modern", "Board": ["..XXXXXXXX"], "Steps": "drop",
                                    "Piece": {"Type": "O", "ROTATION": 0, "Cells": [[0,5],[1,5],[0,6],[1,6]]},
                                    "name": "a", "Comment": 1, "source": [], "expect": {"any": 1}, "rows": 1})";
        const Result result = run({"sim"}, line.simplified());
        QCOMPARE(result.status, 0);
        QCOMPARE(objectsIn(result.output).front()["board"].toArray(), QJsonArray{"OO........"});
    }

    void scenariosTakeTheHandlingOptions()
    {
        const auto firstCell = [](const QByteArray& option) {
            const QByteArray line = R"({"rules": "modern", "level": 20, "arr": 0, "board": ["XX..XXXXX."], "queue": "O",
                                        "steps": "+left wait:200", )"
                + option + '}';
            return normalized(objectsIn(run({"sim"}, line.simplified()).output).front()["piece"])["cells"][0];
        };
        QCOMPARE(firstCell(R"("fall-before-sliding": false)"), QJsonArray({0, 1}));
        QCOMPARE(firstCell(R"("fall-before-sliding": true)"), QJsonArray({2, 0}));
        QCOMPARE(firstCell(R"("das-cut": 300)"), QJsonArray({3, 1}));
    }

    void scenariosSavedByAnyEditorGiveTheSameAnswers()
    {
        const QByteArray expected = run({"sim"}, goodLine + '\n' + goodLine + '\n').output;
        QCOMPARE(objectsIn(expected).size(), 2);
        const QString text = goodLine + " \r\n\r\n" + goodLine;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            QCOMPARE(run({"sim", saved(bytes)}).output, expected);
        }
    }

    void simAnswersEachLineBeforeTheNextArrives()
    {
        QProcess process;
        process.start(FANGKUAI_CLI, {"sim"});
        process.write(goodLine + '\n');
        QVERIFY(process.waitForReadyRead(patience));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(patience));
        QCOMPARE(objectsIn(process.readAll()).front()["score"], 38);
    }

    void anEndlessLineEndsTheProgramWhileItsInputIsOpen()
    {
        for (const char* command : {"sim", "tbp"}) {
            QProcess process;
            process.start(FANGKUAI_CLI, {command});
            process.write('\n' + QByteArray(16 * 1024 * 1024 + 1, 'x'));
            QVERIFY(process.waitForFinished(patience));
            QCOMPARE(process.exitCode(), 1);
            QVERIFY(process.readAllStandardError().contains("line 2 is longer than the 16 MiB"));
        }
    }

    void perftKnowsACountWithinATenthBeforehand()
    {
        using enum fangkuai::PieceType;
        const std::vector<std::pair<std::vector<fangkuai::PieceType>, double>> counts{
            {{I, O, L, J}, 188'374}, {{I, I, I, I, I, I}, 33'325'345}, {{I, O, L, J, S, Z, T}, 2'647'076'135}};
        for (const auto& [queue, count] : counts) {
            QCOMPARE(fangkuai::countablePieces(queue, count * 1.1), queue.size());
            QCOMPARE(fangkuai::countablePieces(queue, count * 0.9), queue.size() - 1);
        }
    }

    void replayPrintsTheFinalStateWithTheKeysOfSim()
    {
        const Result result = run({"replay", testFilePath("golden/sprint.fkreplay")});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, "");
        const QJsonObject state = objectsIn(result.output).front();
        QCOMPARE(state.keys(), objectsIn(run({"sim"}, goodLine).output).front().keys());
        QCOMPARE(state["lines"], 40);
        QCOMPARE(state["over"], true);
    }

    void replayPrintsAGradeForMasterAlone()
    {
        const QJsonObject master = objectsIn(run({"replay", testFilePath("golden/master.fkreplay")}).output).front();
        QCOMPARE(master["grade"], "4");
        QCOMPARE(master["level"], 327);
        const QJsonObject console = objectsIn(run({"replay", testFilePath("golden/console.fkreplay")}).output).front();
        QCOMPARE(console["level"], 1);
        QVERIFY(!console.contains("grade"));
    }

    void replayPrintsBothSeatsWhateverTheViewpoint()
    {
        const Result result = run({"replay", testFilePath("samples/version-2/every-key.fkreplay")});
        QCOMPARE(objectsIn(result.output).front()["second"].toObject()["pieces"], 3);

        const QByteArray linked = contentsOf(testFilePath("samples/version-2/linked.fkreplay"));
        const QByteArray state = run({"replay", saved(linked)}).output;
        QVERIFY(linked.contains("viewpoint 2\n") && linked.contains("handicap ") && linked.contains(" receive "));
        QCOMPARE(run({"replay", saved(QByteArray(linked).replace("viewpoint 2\n", "").replace("computer 4", "remote"))})
                     .output,
                 state);
        QCOMPARE(objectsIn(state).front()["rounds"].toArray(), QJsonArray({0, 2}));
        QCOMPARE(objectsIn(state).front()["winner"], 2);
    }

    void replaySaysWhetherAStageWasPassed()
    {
        const QByteArray alone = contentsOf(testFilePath("golden/journey.fkreplay"));
        QCOMPARE(objectsIn(run({"replay", saved(alone)}).output).front()["passed"], true);
        QCOMPARE(objectsIn(run({"replay", saved(alone.first(1000))}).output).front()["passed"], false);

        const Result result = run({"replay", testFilePath("golden/journey-together.fkreplay")});
        QCOMPARE(result.status, 0);
        const QJsonObject together = objectsIn(result.output).front();
        QCOMPARE(together["passed"], true);
        QVERIFY(together.contains("second") && !together.contains("rounds") && !together.contains("winner"));
    }

    void aCutReplayPlaysToTheCutAndSaysSo()
    {
        const Result result = run({"replay", saved(contentsOf(testFilePath("golden/sprint.fkreplay")).first(5000))});
        QCOMPARE(result.status, 0);
        QVERIFY(result.errors.contains("cut"));
        const QJsonObject state = objectsIn(result.output).front();
        QVERIFY(state["pieces"].toInt() > 0);
        QCOMPARE(state["over"], false);
    }

    void anEditedReplayPrintsNoState()
    {
        const Result result =
            run({"replay", saved(contentsOf(testFilePath("golden/sprint.fkreplay")).replace("20 +drop", "10 +drop"))});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("edited"));
        QCOMPARE(result.output, "");
    }

    void fumenPrintsTheBoard()
    {
        const Result result = run({"fumen", "https://example.org/?v115@bhI8KeAgH"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output.trimmed(), R"({"board":["XXXXXXXXX."]})");
        QCOMPARE(result.errors, "");
    }

    void fumenIsFoundInAMessage()
    {
        const Result result = run({"fumen", "Try `v115@bhI8KeAgH`, or this."});
        QCOMPARE(result.output.trimmed(), R"({"board":["XXXXXXXXX."]})");
        QCOMPARE(result.errors, "");
    }

    void fumenNotesWhatItLeavesOut()
    {
        for (const auto& [text, note] : {std::pair("v115@vhATLJ", "piece"),
                                         {"v115@vhCAgHAAAAAA", "2 further page"},
                                         {"v115@vhAAgWBABBAAA", "comment"},
                                         {"v115@vhAAgWXAFLDmClcJSAVztSAVG88A4N88A52zBA", "quiz"},
                                         {"v115@lhJ8AgH", "garbage row"},
                                         {"v115@vhAAgHvh", "cut short on page 2"},
                                         {"v115@vhABAA", "Page 1"}}) {
            const Result result = run({"fumen", text});
            QCOMPARE(result.status, 0);
            QCOMPARE(result.output.trimmed(), R"({"board":[]})");
            QVERIFY2(result.errors.contains(note), qPrintable(result.errors));
        }
    }

    void fumenPrintsEveryPageWithTheFlagOnEitherSide()
    {
        const QString text = "v115@vhBTLYBABBAAAAAA";
        const Result result = run({"fumen", "--pages", text});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output.trimmed(),
                 R"({"pages":[{"board":[],"comment":"a","piece":{"cells":[[4,0],[4,1],[5,0],[5,1]],"type":"O"}},)"
                 R"({"board":["....OO....","....OO...."],"comment":"a","piece":null}]})");
        QCOMPARE(result.errors, "");
        QCOMPARE(run({"fumen", text, "--pages"}).output, result.output);
    }

    void perftPrintsTheCount()
    {
        QCOMPARE(run({"perft", "IOLJ"}).output.trimmed(), "188374");
        QCOMPARE(run({"perft", "i o l"}).output.trimmed(), "5266");
    }

    void tbpPlaysAGameWithAFrontEnd_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("for attack") << QStringList{"tbp", "--nodes", "500"};
        QTest::newRow("to dig") << QStringList{"tbp", "--nodes", "500", "--style", "dig"};
        QTest::newRow("as people do") << QStringList{"tbp", "--style", "people"};
    }

    void tbpPlaysAGameWithAFrontEnd()
    {
        QFETCH(const QStringList, arguments);
        QProcess process;
        process.start(FANGKUAI_CLI, arguments);
        const auto answerTo = [&](const QByteArray& message) {
            process.write(message);
            while (!process.canReadLine() && process.waitForReadyRead(patience)) {
            }
            return QJsonDocument::fromJson(process.readLine());
        };
        QCOMPARE(answerTo("")["type"], "info");
        QCOMPARE(answerTo("{\"type\": \"rules\"}\n")["type"], "ready");

        const QByteArray pieces = "IOTSZJL";
        process.write(startMessage("I O T S Z J L"));
        FrontEndBoard board;
        for (int turn = 0; turn < 70; ++turn) {
            const QJsonValue move = answerTo(suggestMessage)["moves"][0];
            QVERIFY(board.place(move["location"]));
            process.write(QJsonDocument({{"type", "play"}, {"move", move}}).toJson(QJsonDocument::Compact) + '\n');
            process.write(QByteArray(R"({"type": "new_piece", "piece": "?"})").replace('?', pieces[turn % 7]) + '\n');
        }
        QVERIFY(board.lines >= 20);

        process.write("{\"type\": \"quit\"}\n");
        QVERIFY(process.waitForFinished(patience));
        QCOMPARE(process.exitCode(), 0);
        QCOMPARE(process.readAllStandardError(), "");
    }

    void tbpNamesASpin()
    {
        const QStringList slot{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"};
        const QJsonValue move =
            objectsIn(run({"tbp"}, startMessage("T", slot) + suggestMessage).output).last()["moves"];
        QCOMPARE(move[0]["location"], QJsonObject({{"type", "T"}, {"orientation", "south"}, {"x", 4}, {"y", 1}}));
        QCOMPARE(move[0]["spin"], "full");
    }

    void tbpSuggestsOtherMovesInCaseTheBestIsRefused_data() { tbpPlaysAGameWithAFrontEnd_data(); }

    void tbpSuggestsOtherMovesInCaseTheBestIsRefused()
    {
        QFETCH(const QStringList, arguments);
        const QStringList slot{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"};
        const QByteArray start = startMessage("S I O", slot).replace(R"("hold":null)", R"("hold":"T")");
        const QJsonArray moves = objectsIn(run(arguments, start + suggestMessage).output).last()["moves"].toArray();
        QVERIFY(moves.size() == 2 || moves.size() == 3);
        std::set<QByteArray> places;
        for (const QJsonValue move : moves) {
            QVERIFY(FrontEndBoard(slot).place(move["location"]));
            QVERIFY(places.insert(QJsonDocument(move["location"].toObject()).toJson()).second);
        }
        // A front end that has neither hold nor spins can still play one of the search's moves.
        const auto isPlain = [](const QJsonValue& move) { return move["location"]["type"] == "S"; };
        QVERIFY(arguments.contains("people") || std::any_of(moves.begin(), moves.end(), isPlain));
    }

    void tbpDigsSoonerInThatStyle()
    {
        // The I that would make an attack of this garbage is some way off.
        const QStringList garbage(4, "XXXXXXXXX.");
        const auto linesAfterThreePieces = [&](const QString& style) {
            FrontEndBoard board(garbage);
            QByteArray input = startMessage("J L O S Z I T", garbage);
            for (int turn = 0; turn < 3; ++turn) {
                const Result result = run({"tbp", "--nodes", "3000", "--style", style}, input + suggestMessage);
                const QJsonValue move = objectsIn(result.output).last()["moves"].toArray().first();
                board.place(move["location"]);
                input += QJsonDocument({{"type", "play"}, {"move", move}}).toJson(QJsonDocument::Compact) + '\n';
            }
            return board.lines;
        };
        const qsizetype digging = linesAfterThreePieces("dig");
        QCOMPARE_GE(digging, 2);
        QCOMPARE_GT(digging, linesAfterThreePieces("attack"));
    }

    void theBotIsAlsoAProgramThatNeedsNoArgument()
    {
        const QByteArray input = startMessage("T O I") + suggestMessage;
        const Result result = run({}, input, FANGKUAI_TBP);
        QCOMPARE(result.status, 0);
        QVERIFY(FrontEndBoard().place(objectsIn(result.output).last()["moves"].toArray().first()["location"]));
        QCOMPARE(result.output, run({"tbp"}, input).output);

        QVERIFY(run({"--version"}, {}, FANGKUAI_TBP).output.startsWith("fangkuai-tbp "));
        QVERIFY(run({"--help"}, {}, FANGKUAI_TBP).output.contains("fangkuai-tbp [--nodes N]"));
        const Result misused = run({"--nodes", "0"}, {}, FANGKUAI_TBP);
        QCOMPARE(misused.status, 2);
        QVERIFY(misused.errors.startsWith("fangkuai-tbp: "));
    }

    void tbpSuggestsTheHeldPieceWhenOnlyThatFits()
    {
        // Column 3 reaches the row in which pieces appear, and an O alone does without it.
        const QStringList tower(21, "...X......");
        const auto typeAfter = [](const QByteArray& start) {
            const QJsonValue moves = objectsIn(run({"tbp"}, start + suggestMessage).output).last()["moves"];
            return moves[0]["location"]["type"].toString();
        };
        QCOMPARE(typeAfter(startMessage("T I", tower).replace(R"("hold":null)", R"("hold":"O")")), "O");
        QCOMPARE(typeAfter(startMessage("T O I", tower)), "O");
        QCOMPARE(typeAfter(startMessage("T O", tower).replace(R"("hold":null)", R"("hold":"I")")), "");
        QCOMPARE(typeAfter(startMessage("T", tower)), "");
    }

    void tbpTakesAPerfectClearOnAnyBudget()
    {
        const QStringList opener{"XX....XXXX", "XXX...XXXX", "XXXX..XXXX", "XXX...XXXX"};
        FrontEndBoard board(opener);
        QByteArray input = startMessage("I T S L", opener);
        for (int turn = 0; turn < 3; ++turn) {
            const Result result = run({"tbp", "--nodes", "1"}, input + suggestMessage);
            const QJsonValue move = objectsIn(result.output).last()["moves"].toArray().first();
            QVERIFY(board.place(move["location"]));
            input += QJsonDocument({{"type", "play"}, {"move", move}}).toJson(QJsonDocument::Compact) + '\n';
        }
        QCOMPARE(board.lines, 4);
    }

    void tbpReportsBadLinesAndTheyChangeNothing()
    {
        const QByteArray start = startMessage("T O I", {"XXXX..XXXX"});
        const QList<std::pair<QByteArray, QString>> badLines{
            {"hello", "not JSON"},
            {"[]", "\"type\""},
            {R"({"type": "new_piece", "piece": "Q"})", "\"Q\""},
            {R"({"type": "start", "queue": ["T"], "board": []})", "40 rows"},
            {QByteArray(start).replace("\"G\"", "7").trimmed(), "board[0][0]"},
            {R"({"type": "Suggest "})", "must be \"suggest\""},
            {R"({"type": "suggest", "incoming": -1})", "incoming"},
            {R"({"type": "play"})", "missing"},
            {playMessage("T", "up", 4, 1), "\"up\""},
            {playMessage("T", "north", 10, 1), "location.x"},
            {playMessage("I", "north", 1, 1), "neither"},
            {playMessage("T", "north", 1, 0), "overlaps"},
            {playMessage("T", "north", 1, 5), "in the air"},
        };
        QByteArray input = start;
        for (const auto& [line, cause] : badLines)
            input += line + '\n';
        const Result result = run({"tbp"}, input + "{\"type\": \"of a later version\"}\n" + suggestMessage);
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output, run({"tbp"}, start + suggestMessage).output);

        const QStringList errors = result.errors.trimmed().split('\n');
        QCOMPARE(errors.size(), badLines.size());
        for (int i = 0; i < badLines.size(); ++i) {
            QVERIFY2(errors[i].contains(QString("line %1: ").arg(i + 2)) && errors[i].contains(badLines[i].second),
                     qPrintable(errors[i]));
        }
    }

    void tbpAnswersEvenWithoutAGame()
    {
        const Result result = run({"tbp"}, startMessage("T") + "{\"type\": \"stop\"}\n" + suggestMessage);
        QCOMPARE(objectsIn(result.output).last(), QJsonObject({{"type", "suggestion"}, {"moves", QJsonArray()}}));
        QVERIFY(result.errors.contains("\"start\""));
    }

private:
    QString saved(const QByteArray& bytes)
    {
        QFile file(folder_.filePath("玩家 é.txt"));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

    QTemporaryDir folder_;
};

FANGKUAI_TEST(CommandLineTest, QCoreApplication)
#include "CommandLineTest.moc"
