#include "formats/Fumen.h"
#include "core/Notation.h"
#include "support/Printing.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

/// The board's rows, or the complaint as its only row.
Rows reading(const QString& text)
{
    const auto read = Fumen::read(text);
    const auto* board = std::get_if<Board>(&read);
    return board != nullptr ? rowsOf(*board) : Rows{std::get<Failure>(read).message.toStdString()};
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
        QCOMPARE(Fumen::write(boardFrom(rows)), text);
    }

    void wrappings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a URL") << "https://example.org/fumen/?v115@bhI8KeAgH";
        QTest::newRow("a URL with more after it") << "https://example.org/#?d=v115@bhI8KeAgH&page=2";
        QTest::newRow("an escaped URL") << "https://example.org/?v115%40bh%3FI8KeAgH";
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
    }

    void aRefusalNamesItsCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << ""
                                 << "not a fumen";
        QTest::newRow("an old version") << "v110@7eEfEbEp"
                                        << "version 110";
        QTest::newRow("cut in the field") << "v115@bhI8"
                                          << "cut short";
        QTest::newRow("cut before the action") << "v115@bhI8Ke"
                                               << "cut short";
        QTest::newRow("no digit") << "v115@bh!8KeAgH"
                                  << "damaged at \"!8\"";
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
            QCOMPARE(reading(Fumen::write(Board(cells))), rowsOf(Board(cells)));
        }
    }

    void rowsAboveTheFormatsFieldAreLeftOut()
    {
        QCOMPARE(reading(Fumen::write(boardFrom(repeated("X.........", 30)))), repeated("X.........", Fumen::rows));
    }
};

QTEST_GUILESS_MAIN(FumenTest)
#include "FumenTest.moc"
