#include "FumenPages.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

// Fumens are put together from the format's numbers here, so that the reader is not judged by our own writer.
QString number(int value, int count)
{
    const QString digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    QString text;
    for (; count > 0; --count, value /= 64)
        text += digits[value % 64];
    return text;
}

struct Step {
    char piece = '.';
    int state = 2;
    Point place{4, 10};
    bool rises = false;
    bool mirrors = false;
    bool locks = true;
    const char* comment = nullptr;
};

QString action(const Step& step, int rows = 23)
{
    const int flags =
        int(step.rises) + 2 * int(step.mirrors) + 8 * int(step.comment != nullptr) + 16 * int(!step.locks);
    const int place = (rows - 1 - step.place.y) * 10 + step.place.x;
    const auto piece = static_cast<int>(std::string_view(".ILOZTJS").find(step.piece));
    QString text = number(piece + 8 * (step.state + 4 * (place + (rows + 1) * 10 * flags)), 3);
    if (step.comment != nullptr) {
        const QByteArray comment(step.comment);
        text += number(static_cast<int>(comment.size()), 2);
        for (qsizetype i = 0; i < comment.size(); i += 4) {
            const QByteArray four = comment.mid(i, 4).leftJustified(4);
            text += number(four[0] - 32 + 96 * (four[1] - 32 + 96 * (four[2] - 32 + 96 * (four[3] - 32))), 5);
        }
    }
    return text;
}

/// Adds \a cells to the end of the field, whose last ten are the garbage row.
QString field(std::string_view cells, int rows = 23)
{
    const int size = (rows + 1) * 10;
    QString text = number(8 * size + size - static_cast<int>(cells.size()) - 1, 2);
    for (const char cell : cells)
        text += number((8 + static_cast<int>(std::string_view(".ILOZTJSX").find(cell))) * size, 2);
    return cells.empty() ? text + 'A' : text;
}

QString page(const Step& step = {}, std::string_view cells = {})
{
    return field(cells) + action(step);
}

QString complaintAbout(const QString& text)
{
    const auto read = Fumen::readPages(text);
    return std::holds_alternative<Failure>(read) ? std::get<Failure>(read).message : QString();
}

/// 64 pages share each skip digit.
QString emptyPages(int count)
{
    return (QString("vh/") + QString("AAA").repeated(64)).repeated(count / 64)
        + (count % 64 > 0 ? "vh" + number(count % 64 - 1, 1) + QString("AAA").repeated(count % 64) : QString());
}

} // namespace

class FumenPagesTest : public QObject {
    Q_OBJECT

private slots:
    void eachStateOfEachPieceHasItsCells_data()
    {
        QTest::addColumn<QStringList>("pictures");
        // Upside down, clockwise, as spawned and anticlockwise; the place is the second cell of the second row.
        QTest::newRow("I") << QStringList{"..../####", ".#../.#../.#../.#..", "..../####", ".#../.#../.#../.#.."};
        QTest::newRow("O") << QStringList(4, "..../.##./.##.");
        QTest::newRow("T") << QStringList{"..../###./.#..", ".#../.##./.#..", ".#../###.", ".#../##../.#.."};
        QTest::newRow("S") << QStringList{"..../.##./##..", "#.../##../.#..", "..../.##./##..", "#.../##../.#.."};
        QTest::newRow("Z") << QStringList{"..../##../.##.", "..#./.##./.#..", "..../##../.##.", "..#./.##./.#.."};
        QTest::newRow("J") << QStringList{"..../###./..#.", ".##./.#../.#..", "#.../###.", ".#../.#../##.."};
        QTest::newRow("L") << QStringList{"..../###./#...", ".#../.#../.##.", "..#./###.", "##../.#../.#.."};
    }

    void eachStateOfEachPieceHasItsCells()
    {
        QFETCH(QStringList, pictures);
        const char letter = *QTest::currentDataTag();
        for (int state = 0; state < 4; ++state) {
            const FumenPiece piece = pagesOf("v115@" + page({letter, state, {1, 2}})).front().piece.value();
            QString picture = QStringList(4 - lowestRow(piece.cells), "....").join('/');
            for (const Point cell : piece.cells)
                picture[5 * (3 - cell.y) + cell.x] = '#';
            QCOMPARE(letterOf(piece.type), letter);
            QCOMPARE(picture, pictures[state]);
        }
    }

    void whatAPagePassesOn_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<Rows>("next");
        const std::string cells = "S.........XXXXXX....LL........";
        const Point well{7, 0};
        QTest::newRow("a piece that clears") << page({'I', 2, well}, cells) << Rows{"S........."};
        QTest::newRow("a piece in the air") << page({'I', 2, {1, 1}}) << Rows{"IIII......", ".........."};
        QTest::newRow("over filled cells") << page({'I', 2, {1, 0}}, cells) << Rows{"S.........", "IIIIXX...."};
        QTest::newRow("no piece") << page({}, "XXXXXXXXXX..........") << Rows();
        QTest::newRow("no lock") << page({'T', 2, {4, 5}, true, true, false}, "SXXXXXXXXXLL........")
                                 << Rows{"SXXXXXXXXX"};
        QTest::newRow("clear, rise, then mirror")
            << page({'I', 2, well, true, true}, cells) << Rows{".........S", "........LL"};
        QTest::newRow("an empty row rises")
            << page({.rises = true}, "S...................") << Rows{"S.........", ".........."};
        QTest::newRow("a full row rises") << page({}, "XXXXXXXXXX") + page({.rises = true}) << Rows{"XXXXXXXXXX"};
        QTest::newRow("it rises once") << page({.rises = true}, "L.........") + page({.rises = true})
                                       << Rows{"L.........", ".........."};
        QTest::newRow("the garbage row is not mirrored")
            << page({.mirrors = true}, "L.........") + page({.rises = true}) << Rows{"L........."};
        QTest::newRow("off the top") << page({'I', 2, {1, 22}, true}) << Rows();
        QTest::newRow("changes add up") << page({}, "IL..................") + page({}, "LL..................")
                                        << Rows{"OZ........"};
    }

    void whatAPagePassesOn()
    {
        QFETCH(QString, first);
        QFETCH(Rows, next);
        QCOMPARE(rowsOf(pagesOf("v115@" + first + page()).back().board), next);
    }

    void version110HasTwoRowsFewer()
    {
        QCOMPARE(pagesOf("v110@7eAA4G"), Pages(1));
        const Pages pages =
            pagesOf("v110@" + field("XX..................", 21) + action({'I', 2, {3, 0}}, 21) + "7eBAAAAAA");
        QCOMPARE(pages.size(), 3U);
        QCOMPARE(rowsOf(pages[0].board), Rows{"XX........"});
        QCOMPARE(rowsOf(pages[2].board), Rows{"XXIIII...."});
    }

    void aCommentIsUnescapedOnceAndPassedOnUntilCleared()
    {
        const Pages pages = pagesOf("v115@" + page({.comment = "%u5168 %E9%uD83D%ude00+5%, %2541 %u12 %-1%"}) + page()
                                    + page({.comment = ""}) + page());
        QCOMPARE(pages[0].comment, "全 é😀+5%, %41 %u12 %-1%");
        QCOMPARE(pages[1].comment, pages[0].comment);
        QCOMPARE(pages[3].comment, "");
    }

    void aQuizAdvances_data()
    {
        QTest::addColumn<QByteArray>("quiz");
        QTest::addColumn<QByteArray>("pieces"); // A dot is a page with none, and a small letter does not lock.
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const char* quiz, const char* pieces, const char* shown) {
            QTest::newRow(name) << QByteArray(quiz) << QByteArray(pieces) << shown;
        };
        row("the piece in play", "#Q=[](L)TSJ", "L", "#Q=[](T)SJ");
        row("a first hold", "#Q=[](L)TSJ", "LS", "#Q=[T](J)");
        row("the held piece comes last", "#Q=[](L)TSJ", "LSJ", "#Q=[](T)");
        row("used up", "#Q=[](L)TSJ", "LSJT", "");
        row("a swap", "#Q=[O](L)TS", "O", "#Q=[L](T)S");
        row("none in play", "#Q=[O]()TSZ", "T", "#Q=[O](S)Z");
        row("none in play or held", "#Q=[]()TSZ", ".", "#Q=[](T)SZ");
        row("showing changes nothing", "#Q=[O]()TSZ", "iiT", "#Q=[O](S)Z");
        row("a page without a piece does", "#Q=[O]()TSZ", ".T", "#Q=[O](S)Z");
        row("a wrong piece", "#Q=[O](L)TS", "T", "#Q=[O](L)TS");
        row("no lock", "#Q=[](L)T", "l", "#Q=[](L)T");
        row("white space", "#Q= [O] (L) T S", "L", "#Q=[O](T)S");
        row("small letters", "#Q=[](l)t", "L", "#Q=[](l)t");
        row("no letter to draw", "#Q=[](L)?T", "L", "#Q=[](L)?T");
        row("the next quiz", "#Q=[O](L);#Q=[S](Z)T;hello", "LOZ", "#Q=[S](T);hello");
        row("then text", "#Q=[](L);well done", "LT", "welldone");
        row("a first hold at the end", "#Q=[](L)T;a", "T", "#Q=[](L);a");
        row("a bad quiz after it", "#Q=[](L);#Q=[TT]", "LT", "#Q=[TT]");
        row("no quiz", "#Q= [LL](T)", "T", "#Q= [LL](T)");
    }

    void aQuizAdvances()
    {
        QFETCH(QByteArray, quiz);
        QFETCH(QByteArray, pieces);
        QFETCH(QString, shown);
        QString text = "v115@";
        const char* comment = quiz.constData();
        for (const char letter : pieces) {
            const QChar piece(letter);
            text += page({.piece = piece.toUpper().toLatin1(), .locks = !piece.isLower(), .comment = comment});
            comment = nullptr;
        }
        const Pages pages = pagesOf(text + page());
        QCOMPARE(pages.front().comment, quiz);
        QCOMPARE(pages.back().comment, shown);
    }

    void aCommentEndsAQuiz()
    {
        const Pages pages = pagesOf("v115@" + page({.comment = "#Q=[](L)T"}) + page({.comment = "a"}) + page());
        QVERIFY(pages[0].quiz());
        QCOMPARE(pages[2].comment, "a");
        QVERIFY(!pages[2].quiz());
    }

    void aRefusalNamesThePageAndTheCause_data()
    {
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& second, const char* cause) {
            QTest::newRow(name) << second << cause;
        };
        row("cut in a run", "v", "cut short");
        row("cut in the action", "vhAAA", "cut short");
        row("cut in the comment", page({.comment = "hello"}).chopped(1), "cut short");
        row("no digit", "vhAA方A", "cut short on page 2, at \"+AvhAA方\"");
        row("a run past the end", "bhI8LeAAA", "\"Le\": there are too many cells");
        row("above grey", page({}, "I........."), "unknown colour");
        row("below empty", number(7 * 240, 2), "unknown colour");
        for (const Point place : {Point{0, 5}, {9, 5}, {4, -1}, {4, 22}})
            row(qPrintable(QString("a T at %1, %2").arg(place.x).arg(place.y)), page({'T', 2, place}),
                "piece is outside");
        row("character 95", page({.comment = "\x7f"}), "comment has an unknown character");
    }

    void aRefusalNamesThePageAndTheCause()
    {
        QFETCH(QString, second);
        QFETCH(QString, cause);
        const QString complaint = complaintAbout("v115@" + page({}, "X.........") + second);
        QVERIFY2(complaint.contains("page 2", Qt::CaseInsensitive) && complaint.contains(cause), qPrintable(complaint));
    }

    void eachLimitCanBeReachedButNotPassed()
    {
        QCOMPARE(std::ssize(pagesOf("v115@" + emptyPages(Fumen::mostPages))), Fumen::mostPages);
        QVERIFY(complaintAbout("v115@" + emptyPages(Fumen::mostPages + 1)).contains("pages"));

        const QString longest = QString("v115@vhAAgH").leftJustified(Fumen::longestText);
        QCOMPARE(complaintAbout(longest), "");
        QVERIFY(complaintAbout(longest + ' ').contains("too long"));

        const QString wordy = "v115@" + page({.comment = QByteArray(4000, 'a').constData()});
        const int pages = Fumen::mostCommentText / 4000;
        QCOMPARE(complaintAbout(wordy + emptyPages(pages - 1)), "");
        QVERIFY(complaintAbout(wordy + emptyPages(pages)).contains("comments add up"));
    }
};

FANGKUAI_TEST(FumenPagesTest, QCoreApplication)
#include "FumenPagesTest.moc"
