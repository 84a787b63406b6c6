#include "data/content/PastedOpener.h"
#include "ai/exercises/DrillDealer.h"
#include "data/content/OpenerBook.h"
#include "data/formats/Fumen.h"
#include "game/core/Notation.h"
#include "support/Suite.h"

#include <QTest>

#include <set>

using namespace fangkuai;
using namespace fangkuai::exercises;
using content::PastedOpener;

namespace {

const QString tki = "...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO";
const QString mountain = "IS........ ISS....T.. IJS.ZZTTOO IJJJ.ZZTOO";
const QString mountainsSecondBag = "JJOO...... JSOO..L..I JSS...LLLI XXSTZZLLLI XXXTTZZXLI XXXTXXXXXX XXXX.XXXXX";

FumenPage pageShowing(const QString& rows, const QString& comment = {})
{
    std::vector<std::string> lines;
    for (const QString& row : rows.split(' '))
        lines.push_back(row.toStdString());
    return {.board = boardOf(lines).value(), .comment = comment};
}

QString fumenOf(const QStringList& pictures)
{
    std::vector<FumenPage> pages;
    for (const QString& picture : pictures)
        pages.push_back(pageShowing(picture));
    return Fumen::write(pages);
}

PastedOpener pasted(const QString& text)
{
    return std::get<PastedOpener>(PastedOpener::read(text));
}

QString complaintAbout(const QString& text)
{
    const OrFailure<PastedOpener> read = PastedOpener::read(text);
    if (const auto* failure = std::get_if<Failure>(&read))
        return failure->message;
    const OrFailure<int> count = std::get<PastedOpener>(read).countBags();
    return std::holds_alternative<Failure>(count) ? std::get<Failure>(count).message : QString();
}

const Opener& bookOpener(const QString& id)
{
    return std::ranges::find(content::openerBook().pages, id, &content::OpenerPage::id)->opener;
}

/// Whether each bag of \a variant has the outlines and spins of the first shape of that bag in the book.
bool isAsInTheBook(const Opener::Variant& variant, const QString& id)
{
    return std::ranges::equal(variant.bags, bookOpener(id).variants.front().bags, [](const auto& a, const auto& b) {
        return std::ranges::is_permutation(a.front().outlines, b.front().outlines);
    });
}

} // namespace

class PastedOpenerTest : public QObject {
    Q_OBJECT

private slots:
    void picturesOfOneBagAreVariantsAndCountAsPublished()
    {
        const PastedOpener read = pasted(fumenOf(
            {tki, "...SZZ.... L..SSZZ... LTTTSJJJOO LLTIIIIJOO", "....LLL... ...ZLSS..J OOZZSSTTTJ OOZIIIITJJ"}));
        QCOMPARE(read.opener().variants.size(), 2U); // The third page is the first one's mirror.
        QVERIFY(isAsInTheBook(read.opener().variants.front(), "tki-3"));
        QCOMPARE(std::get<int>(read.countBags()), 3360);
    }

    void aPageThatFumenHasMirroredAddsNothing()
    {
        const QString flipped = "....JJJ... ...SJZZ..L OOSSZZTTTL OOSIIIITLL";
        QCOMPARE(pasted(fumenOf({tki, flipped})).opener(), pasted(fumenOf({tki})).opener());
    }

    void aLinkInAMessageGivesItsCommentAndOwnsUpToTheRest()
    {
        const QString code = Fumen::write(std::array{pageShowing(tki, "<b>TKI</b> 开局")});
        const PastedOpener read = pasted("try https://example.org/?" + code + ". Or " + fumenOf({mountain}));
        QCOMPARE(read.comment(), "<b>TKI</b> 开局");
        QCOMPARE(read.notes(), QStringList("Only the first fumen in the text was read."));
    }

    void greyPagesAreLaterBagsEvenWithTwoOfAColourTouching()
    {
        const PastedOpener read = pasted(fumenOf({mountain, mountainsSecondBag}));
        QCOMPARE(read.opener().variants.size(), 1U);
        QVERIFY(isAsInTheBook(read.opener().variants.front(), "mountainous-stacking-2"));
        QCOMPARE(std::get<int>(read.countBags()), 5040);
    }

    void aPageAfterAClearMayKeepTheFullRowsOrNot()
    {
        const QString kept = "OO........ OO.XXX.... X..XXXX... XXXXXXXXXX XXXXXXXXXX";
        const Opener opener = pasted(fumenOf({tki, kept})).opener();
        QCOMPARE(opener.variants.front().bags.size(), 2U);
        QCOMPARE(opener, pasted(fumenOf({tki, "OO........ OO.JJJ.... L..ZZJS..."})).opener());
    }

    void aGreyFirstPageIsWhereTheDrillStarts()
    {
        const PastedOpener read = pasted(fumenOf({mountainsSecondBag}));
        QCOMPARE(read.opener().start.heldPiece, PieceType::L);
        std::set<PieceType> held;
        for (int seed = 0; seed < 6; ++seed) {
            const Drill drill = dealDrill(read.opener(), seed).value();
            QCOMPARE(drill.exercise.start.board, read.opener().startOn(drill.ways.front().isMirrored).board);
            held.insert(drill.exercise.start.heldPiece.value());
        }
        QCOMPARE(held, (std::set{PieceType::L, PieceType::J}));
    }

    void aQuizOfSinglePiecesIsGatheredIntoBags()
    {
        const Exercise run = dealDrill(bookOpener("hachispin"), 2).value().exercise;
        const PastedOpener read = pasted(Fumen::write(run.start, {run.solution.begin(), run.solution.begin() + 14}));
        QCOMPARE(read.comment(), "");
        QVERIFY(read.notes().join(' ').contains("quiz"));
        const std::vector<std::vector<tasks::Build>>& bags = read.opener().variants.front().bags;
        QCOMPARE(bags.size(), 2U);
        for (std::size_t bag = 0; bag < bags.size(); ++bag)
            QVERIFY(
                std::ranges::is_permutation(bags[bag][0].outlines, std::get<tasks::Build>(run.tasks[bag]).outlines));
    }

    void aPieceMayLieOnBothSidesOfAFullRow()
    {
        const QString picture = "OO........ XXXXXXIIII OOXXXXXXX.";
        QCOMPARE(pasted(fumenOf({picture})).opener().variants.front().bags.front().front().outlines.size(), 2U);
    }

    void whatCannotBeDrilledIsToldWithItsPage_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("complaint");
        FumenPage overlap = pageShowing(mountain);
        overlap.piece = {PieceType::O, {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}};
        QTest::newRow("no fumen") << "hello" << "fumen";
        QTest::newRow("nothing") << " \n" << "nothing to paste";
        QTest::newRow("empty") << "v115@vhAAgH" << "Every page of this fumen is empty";
        QTest::newRow("long") << QString(20'001, 'x') << "longer than";
        QTest::newRow("pages") << fumenOf(QStringList(101, tki)) << "more than 100 pages";
        QTest::newRow("grey") << fumenOf({"XXXX......"}) << "No page has a coloured piece";
        QTest::newRow("high") << fumenOf({QStringList(17, "I.........").join(' ')}) << "Page 1 is more than 16 rows";
        QTest::newRow("many") << fumenOf({QStringList(4, "IIII......").join(' ')}) << "Page 1 adds too many";
        QTest::newRow("overlap") << Fumen::write(std::array{overlap}) << "page 1, the page's own piece overlaps";
        QTest::newRow("broken") << fumenOf({tki, "SSSS......"}) << "page 2, the cells in the colour of the S";
        QTest::newRow("unrelated") << fumenOf({tki, mountainsSecondBag}) << "grey cells of page 2";
        QTest::newRow("floating") << fumenOf({"IIII...... ........OO ........OO"})
                                  << "page 1: in any order, the I floats";
        QTest::newRow("no such bag") << fumenOf({"OOOOOO.... OOOOOO...."}) << "page 1: a 7-bag does not bring";
    }
    void whatCannotBeDrilledIsToldWithItsPage()
    {
        QFETCH(QString, text);
        QFETCH(QString, complaint);
        const QString message = complaintAbout(text);
        QVERIFY2(message.contains(complaint), qPrintable(message));
    }
};

FANGKUAI_TEST(PastedOpenerTest, QCoreApplication)
#include "PastedOpenerTest.moc"
