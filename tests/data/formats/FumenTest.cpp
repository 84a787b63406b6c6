#include "FumenPages.h"
#include "game/core/Command.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

/// Returns the rows of the board that is read, or the error message as the only row.
Rows reading(const QString& text)
{
    const auto read = Fumen::read(text);
    const auto* board = std::get_if<Board>(&read);
    return board != nullptr ? rowsOf(*board) : Rows{std::get<Failure>(read).message.toStdString()};
}

std::vector<PieceType> pieces(std::string_view letters)
{
    return piecesOf(letters).value();
}

Placement flat(PieceType type, const Cells& cells)
{
    return {modernRules().pieceCovering(type, 0, cells).value()};
}

} // namespace

class FumenTest : public QObject {
    Q_OBJECT

private slots:
    /// Worked out from the format: each pair of digits is 240 × (colour + 8) + run length - 1, low digit first.
    void knownBoards_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Rows>("rows");
        QTest::newRow("empty") << "v115@vhAAgH" << Rows();
        QTest::newRow("a well") << "v115@bhI8KeAgH" << Rows{"XXXXXXXXX."};
        QTest::newRow("every colour") << "v115@bhwhglQpAtwwg0Q4A8LeAgH" << Rows{"ILOZTJSX.."};
        QTest::newRow("a run over two rows") << "v115@ahB8SeAgH" << Rows{".........X", "X........."};
    }

    void knownBoards()
    {
        QFETCH(QString, text);
        QFETCH(Rows, rows);
        QCOMPARE(reading(text), rows);
        QCOMPARE(Fumen::write({.board = boardFrom(rows)}), text);
    }

    void wrappings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a URL") << "https://example.org/fumen/?v115@bhI8KeAgH";
        QTest::newRow("a URL with more after it") << "https://example.org/#?d=v115@bhI8KeAgH&page=2";
        QTest::newRow("an escaped URL") << "https://example.org/?v115%40bh%3FI8KeAgH";
        QTest::newRow("a URL with a fragment") << "https://example.org/?v115@bhI8KeAgH#english.js";
        QTest::newRow("the other prefixes") << "m115@bhI8KeAgH";
        QTest::newRow("wrapped lines") << " d115@bhI?8K\r\neAgH\n";
        QTest::newRow("a percentage before it") << "clears 87%\nv115@bhI8KeAgH";
        QTest::newRow("more pages") << "v115@bhI8KeAgHvhAAgH";
        QTest::newRow("a garbage row below the floor") << "v115@bhI8AeJ8AgH";
    }

    void wrappings()
    {
        QFETCH(QString, text);
        QCOMPARE(reading(text), Rows{"XXXXXXXXX."});
        QCOMPARE(rowsOf(pagesOf(text).front().board), Rows{"XXXXXXXXX."});
    }

    void theTextAroundAFumenIsNoPartOfIt_data()
    {
        QTest::addColumn<QString>("message");
        for (const char* message : {"`%1`",
                                    "```\n%1\n```",
                                    "\"%1\"",
                                    "'%1'",
                                    "“%1”",
                                    "「%1」",
                                    "(%1)",
                                    "（%1）",
                                    "[%1]",
                                    "<https://example.org/?%1>",
                                    "**%1**",
                                    "[this](https://example.org/?%1)",
                                    "[example.org/?v115@bh…](https://example.org/?%1)",
                                    "[%1](https://example.org)",
                                    "See %1.",
                                    "%1, I think",
                                    "%1。",
                                    "%1怎么样",
                                    "%1 ok",
                                    "%1 plays the replay",
                                    "%1 no new hole",
                                    "%1 is what I played",
                                    "%1? What do you think",
                                    "%1\nThanks\nMei",
                                    "%1\u3000ok",
                                    "%1 v115@vhAAgH"}) {
            QTest::newRow(QByteArray(message).replace('\n', "\\n").constData()) << message;
        }
    }

    void theTextAroundAFumenIsNoPartOfIt()
    {
        QFETCH(const QString, message);
        for (const char* fumen : {"v115@bhI8KeAgH", "v115@vhBTLYBABBAAAAAA", "v110@7eAA4G"}) {
            const auto read = Fumen::readPages(message.arg(fumen));
            if (const auto* failure = std::get_if<Failure>(&read))
                QFAIL(qPrintable(failure->message));
            QCOMPARE(std::get<Pages>(read), pagesOf(fumen));
        }
    }

    void aFumenMayBeWrappedAnywhere()
    {
        const Pages pages{{boardFrom({"XX........"})},
                          {.comment = "a"},
                          {.comment = "a"},
                          {boardFrom({"T........."})},
                          {boardFrom(repeated("X.........", Fumen::rows))}};
        const QString text = Fumen::write(pages);
        for (qsizetype at = text.indexOf('@') + 1; at <= text.size(); ++at) {
            for (const char* gap : {" ", "?\r\n", "\u200b"})
                QCOMPARE(pagesOf(QString(text).insert(at, gap) + " and so on"), pages);
        }
    }

    void aLaterPageThatIsCutIsNotTakenForWords()
    {
        for (const char* text :
             {"`v115@vhAAgHbhI8`", "v115@vhAAgHbhI8 and so on", "v115@vhAAgH\nbhI8KeA", "v115@vhBAgH AA."}) {
            const auto read = Fumen::readPages(text);
            QVERIFY2(std::holds_alternative<Failure>(read), text);
            QVERIFY2(std::get<Failure>(read).message.contains("cut short"), text);
        }
    }

    void aRefusalNamesItsCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << ""
                                 << "not a fumen";
        QTest::newRow("an old version") << "v105@7eEfEbEp"
                                        << "version 105";
        QTest::newRow("cut in the field") << "v115@bhI8"
                                          << "cut short";
        QTest::newRow("cut before the action") << "v115@bhI8Ke"
                                               << "cut short";
        QTest::newRow("no digit") << "v115@bh!8KeAgH"
                                  << "cut short on page 1, at \"bh!\"";
        QTest::newRow("cut inside backticks") << "`v115@bhI8K`" << "cut short";
        QTest::newRow("cut, and words follow") << "v115@bhI8 is my board" << "cut short";
        QTest::newRow("no colour") << "v115@AAI8KeAgH"
                                   << "damaged at \"AA\"";
        QTest::newRow("a run past the end") << "v115@bhI8LeAgH"
                                            << "damaged at \"Le\"";
    }

    void aRefusalNamesItsCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const std::string complaint = reading(text).at(0);
        QVERIFY2(QString::fromStdString(complaint).contains(cause), complaint.c_str());
    }

    void anyBoardSurvivesWritingAndReading()
    {
        Random random(1);
        for (int rows = 1; rows <= Fumen::rows; ++rows) {
            std::vector<Cell> cells(static_cast<std::size_t>(rows) * Board::width);
            for (Cell& cell : cells)
                cell = static_cast<Cell>(random.below(9));
            QCOMPARE(reading(Fumen::write({.board = Board(cells)})), rowsOf(Board(cells)));
        }
    }

    void rowsAboveTheFormatsFieldAreLeftOutWithANote()
    {
        const StartingPosition start{boardFrom(repeated("X.........", 30)), pieces("TI")};
        const Pages pages = pagesOf(Fumen::write(start));
        QCOMPARE(rowsOf(pages[0].board), repeated("X.........", Fumen::rows));
        QCOMPARE(pages[0].comment, "#Q=[](T)I; what reaches above row 23 is left out");
        QCOMPARE(Fumen::positionAt(pages, 0).queue, start.queue);

        const FumenPiece high{PieceType::I, {{{0, 20}, {0, 21}, {0, 22}, {0, 23}}}};
        QCOMPARE(pagesOf(Fumen::write(Pages{{.piece = high}})),
                 Pages{{.comment = "what reaches above row 23 is left out"}});
    }

    /// Each text is what the npm package tetris-fumen 1.1.3 encodes, without its question marks.
    void weWriteAsTheReferenceDoes()
    {
        QCOMPARE(Fumen::write(Pages{{.comment = "全消 100% 😀 é+"}}),
                 "v115@vhAAgWrAlPJ6AW0DfEW22RBFb85AQo78A1no2Al/SSBTGEfEE4k2AFbcRAFWZAA");
        QCOMPARE(Fumen::write(Pages(66)), "v115@vh/AgH" + QString("AAA").repeated(63) + "vhBAAAAAA");

        const Board board = boardFrom({"XXXXXX...."});
        QCOMPARE(Fumen::write(StartingPosition{board, pieces("IOS"), PieceType::T}),
                 "v115@bhF8NeAgWXAFLDmClcJSAVztSAVG88A4N88A52zBA");
        const Solution line{flat(PieceType::I, {{{6, 0}, {7, 0}, {8, 0}, {9, 0}}}),
                            flat(PieceType::T, {{{0, 0}, {1, 0}, {1, 1}, {2, 0}}})};
        QCOMPARE(Fumen::write({board, pieces("TIO")}, line), "v115@bhF8NexRYWAFLDmClcJSAVDEHBEooRBUoAVBJHBAAvhB1uBAAA");
        QCOMPARE(pagesOf(Fumen::write({board}, line)).front().comment, "#Q=[](I)T");

        const FumenPiece shown{PieceType::S, {{{0, 1}, {0, 2}, {1, 0}, {1, 1}}}};
        const FumenPiece locked{PieceType::L, {{{4, 0}, {4, 1}, {5, 1}, {6, 1}}}};
        const Pages pages{{{}, shown, "a", false}, {{}, locked, "a"}, {boardFrom({"X........."})}};
        QCOMPARE(Fumen::write(pages), "v115@vhBvJ2BABBAAAirBVhiWCeA8CegWOeAAPAA");
    }

    void everyPieceOfEveryRuleSetKeepsItsCells()
    {
        Pages pages;
        for (const Rules* rules : allRules()) {
            for (const PieceType type : allPieceTypes) {
                for (int turns = 0; turns < 4; ++turns)
                    pages.push_back({.piece = FumenPiece{type, rules->cells({type, turns, {4, 9}})}});
            }
        }
        QCOMPARE(pagesOf(Fumen::write(pages)), pages);
    }

    void aCommentThatIsTooLongEndsInDots()
    {
        const auto written = [](const QString& comment) {
            return pagesOf(Fumen::write(Pages{{.comment = comment}})).front().comment;
        };
        QCOMPARE(written(QString(4095, 'a')), QString(4095, 'a'));
        QCOMPARE(written(QString(4096, 'a')), QString(4092, 'a') + "...");
        QCOMPARE(written('a' + QString("😀").repeated(400)), 'a' + QString("😀").repeated(340) + "...");
    }

    void aPositionSurvivesWritingAndReading()
    {
        const Board board = boardFrom({"TTT....XXX"});
        for (const StartingPosition& start : {StartingPosition{board},
                                              {board, pieces("SZ")},
                                              {board, {}, PieceType::I},
                                              {board, pieces("O"), PieceType::I}}) {
            QCOMPARE(Fumen::positionAt(pagesOf(Fumen::write(start)), 0), start);
        }
    }

    void aPageIsPlayedWithItsFullRowsAndWithThePiecesToCome()
    {
        QCOMPARE(Fumen::positionAt(pagesOf("v115@vhATLJ"), 0).queue, pieces("O"));

        const Pages pages{{boardFrom({"L.........", "XXXXXXXXXX"})},
                          {.piece = FumenPiece{PieceType::T}, .locks = false},
                          {.piece = FumenPiece{PieceType::T}},
                          {.piece = FumenPiece{PieceType::I}, .comment = "#Q=[]();#Q=[z] (i) o;#Q=[](L)"},
                          {.piece = FumenPiece{PieceType::S}, .comment = "#Q=[]()", .locks = false}};
        QCOMPARE(Fumen::positionAt(pages, 0), (StartingPosition{pages[0].board, pieces("TI")}));
        QCOMPARE(Fumen::positionAt(pages, 3), (StartingPosition{{}, pieces("IO"), PieceType::Z}));
        QCOMPARE(Fumen::positionAt(pages, 4).queue, pieces("S"));
        QCOMPARE(Fumen::positionAt(Pages(200, pages[2]), 0).queue.size(), SetQueue::longest);
    }
};

FANGKUAI_TEST(FumenTest, QCoreApplication)
#include "FumenTest.moc"
