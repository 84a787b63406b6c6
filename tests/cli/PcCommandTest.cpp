#include "cli/Run.h"
#include "support/Suite.h"

#include <QJsonDocument>
#include <QTemporaryFile>
#include <QTest>

using namespace fangkuai::test;

namespace {

/// The I is one of the first two pieces in 12 of the 42 queues.
constexpr QByteArrayView oneRow = R"({"board": ["XXXXXX...."], "lines": 1, "pattern": "*p2", "comment": [1]})";

QJsonObject countOf(int solved, int total)
{
    return {{"solved", solved}, {"total", total}};
}

} // namespace

class PcCommandTest : public QObject {
    Q_OBJECT

private slots:
    void counts_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QJsonObject>("answer");
        QTest::newRow("one row") << QString::fromUtf8(oneRow) << countOf(12, 42);
        QTest::newRow("pieces left over")
            << R"({"board": ["XXXXXX...."], "lines": 1, "pattern": "*p7"})" << countOf(1440, 5040);
        QTest::newRow("loosely written") << R"({"lines": 2, "pattern": "o, o, o, o, [ot]"})" << countOf(1, 2);
        QTest::newRow("too few pieces") << R"({"board": [], "lines": 8, "pattern": "*p7"})" << countOf(0, 5040);
        QTest::newRow("no whole pieces") << R"({"board": [], "lines": 1, "pattern": "*p3"})" << countOf(0, 210);
        QTest::newRow("a stack above the rows")
            << R"({"board": ["X.........", "XXXXXX...."], "lines": 1, "pattern": "I"})" << countOf(0, 1);

        const QString manual =
            R"({"board": ["XXXXX....X", "XXXXXX...X", %1"XXXXXXX..X", "XXXXXX...X"], "lines": %2, "pattern": "%3"})";
        QTest::newRow("every order") << manual.arg("", "4", "*!") << countOf(3084, 5040);
        QTest::newRow("all but some") << manual.arg("", "4", "[^TI]p4") << countOf(32, 120);
        QTest::newRow("alternatives") << manual.arg("", "4", "T,*p3;I,*p3") << countOf(283, 420);
        QTest::newRow("no commas") << manual.arg("", "4", "T*p3;I*p3") << countOf(283, 420);
        QTest::newRow("Chinese punctuation") << manual.arg("", "4", "T，*p3；I，*p3") << countOf(283, 420);
        QTest::newRow("Chinese brackets") << manual.arg("", "4", "【TI】、*p3") << countOf(283, 420);
        QTest::newRow("one a line") << manual.arg("", "4", R"(T*p3 \r\n\n I*p3\n)") << countOf(283, 420);
        QTest::newRow("comments") << manual.arg("", "4", R"(# first\nT*p3 # T held\n#\nI*p3)") << countOf(283, 420);
        QTest::newRow("lines that go on") << manual.arg("", "4", R"(T,\n*p3;\nI\n,*p3)") << countOf(283, 420);
        QTest::newRow("a full row") << manual.arg(R"("XXXXXXXXXX", )", "5", "*p4") << countOf(514, 840);
        QTest::newRow("underscores") << R"({"board": ["XXXXXX____"], "lines": 1, "pattern": "*p2"})" << countOf(12, 42);
        QTest::newRow("a fumen") << R"({"fumen": "https://example.org/?v115@bhF8NeAgH", "lines": 1, "pattern": "*p2"})"
                                 << countOf(12, 42);
        QTest::newRow("keys in any case")
            << R"({"Board": ["XXXXXX...."], "LINES": 1, "Pattern": "*p2"})" << countOf(12, 42);
        QTest::newRow("a case with its answer")
            << R"({"Source": "me", "lines": 2, "pattern": "OOOOO", "solved": 1, "total": 1, "solutions": 1})"
            << countOf(1, 1);
    }

    void counts()
    {
        QFETCH(const QString, line);
        QFETCH(const QJsonObject, answer);
        const Result result = run({"pc"}, line.toUtf8());
        QCOMPARE(result.status, 0);
        QCOMPARE(objectsIn(result.output), QList{answer});
    }

    void namesTheCauseAndGoesOn_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const QString withPattern = R"({"lines": 4, "pattern": "%1"})";
        QTest::newRow("no JSON") << "{"
                                 << "not JSON";
        QTest::newRow("no object") << "[]"
                                   << "JSON object";
        QTest::newRow("short row") << R"({"board": ["XX"]})"
                                   << R"(row 1 of "board")";
        QTest::newRow("misspelt key") << R"({"Bord": [], "lines": 4, "pattern": "*p4"})" << R"(unknown key "Bord")";
        QTest::newRow("a key of sim") << R"({"queue": "T", "lines": 4, "pattern": "*p4"})" << R"(unknown key "queue")";
        QTest::newRow("key twice") << R"({"Lines": 2, "lines": 4, "pattern": "*p4"})" << R"("lines" is given twice)";
        QTest::newRow("no lines") << R"({"pattern": "T"})"
                                  << R"("lines" must be)";
        QTest::newRow("too many lines") << R"({"lines": 9, "pattern": "T"})"
                                        << "from 1 to 8";
        QTest::newRow("no pattern") << R"({"lines": 4})"
                                    << R"("pattern" must be a string)";
        QTest::newRow("empty part") << withPattern.arg("T,") << "comma too many";
        QTest::newRow("unknown part") << withPattern.arg("T, Q") << R"("Q" in the pattern)";
        QTest::newRow("letter twice") << withPattern.arg("[TT]p2") << "a letter twice";
        QTest::newRow("empty set") << withPattern.arg("[^IOTSZJL]") << "no piece to choose";
        QTest::newRow("bad count") << withPattern.arg("*p8") << "a number after the p";
        QTest::newRow("too long") << withPattern.arg(QString("T,").repeated(100) + 'T') << "100 pieces";
        QTest::newRow("too many queues") << withPattern.arg("*p7,*p7,*") << "30000000 queues";
        QTest::newRow("two boards") << R"({"board": [], "fumen": "v115@vhAAgH"})" << "not both";
        QTest::newRow("a fumen that is no text") << R"({"fumen": 115})" << R"("fumen" must be a string)";
        QTest::newRow("no fumen") << R"({"fumen": "hello"})" << "v115@";
    }

    void namesTheCauseAndGoesOn()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        const Result result = run({"pc"}, '\n' + line.toUtf8() + '\n' + oneRow.toByteArray());
        QCOMPARE(result.status, 1);
        const QList<QJsonObject> answers = objectsIn(result.output);
        QCOMPARE(answers.size(), 2);
        const QString error = answers[0]["error"].toString();
        QVERIFY2(error.startsWith("line 2: ") && error.contains(cause), qPrintable(error));
        QCOMPARE(answers[1], countOf(12, 42));
    }

    void listsSolutionsAndFailingQueues()
    {
        const QByteArray line =
            R"({"board": ["LLLLLL....", "XXXXXXXXXX", "XXXXXX...."], "lines": 3, "pattern": "OO[TS];ITS"})";
        const QJsonObject answer = objectsIn(run({"pc", "--solutions"}, line).output).value(0);
        const QByteArray expected = R"({"solved": 2, "total": 3, "failing": ["ITS"], "solutions": [{
            "board": ["XXXXXXOOOO", "XXXXXXXXXX", "XXXXXXOOOO"], "fumen": "v115@HhF8TpP8TpJeAgH",
            "pieces": [{"type": "O", "cells": [[6, 0], [6, 2], [7, 0], [7, 2]]},
                       {"type": "O", "cells": [[8, 0], [8, 2], [9, 0], [9, 2]]}],
            "queues": 2, "saves": "TS", "cover": true}]})";
        QCOMPARE(answer, QJsonDocument::fromJson(expected).object());
    }

    void refusesAListThatIsTooLong()
    {
        const Result result = run({"pc", "--solutions"}, R"({"lines": 2, "pattern": "*p7,*p4"}
            {"lines": 6, "pattern": "IOTSZJL,IOTSZJL,IO"}
            {"lines": 4, "pattern": "IOT,*,*,*,*,*,*,*"})");
        QCOMPARE(result.status, 1);
        const QList<QJsonObject> answers = objectsIn(result.output);
        QCOMPARE(answers.size(), 3);
        QVERIFY(answers[0]["error"].toString().contains("at most 1000000 queues"));
        QVERIFY(answers[1]["error"].toString().contains("at most 10 pieces"));
        QVERIFY(answers[2]["error"].toString().contains("ways to fit"));
        QCOMPARE(run({"pc", "one", "two"}).status, 2);
    }

    void readsAFile()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write("\xEF\xBB\xBF" + oneRow.toByteArray() + "\r\n");
        file.close();
        QCOMPARE(objectsIn(run({"pc", file.fileName()}).output), QList{countOf(12, 42)});

        const Result missing = run({"pc", file.fileName() + ".missing"});
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.errors.contains("cannot read"));
    }
};

FANGKUAI_TEST(PcCommandTest, QCoreApplication)
#include "PcCommandTest.moc"
