#include "ai/exercises/Attempt.h"
#include "ai/exercises/OpenerShape.h"
#include "ai/exercises/Prover.h"
#include "ai/solver/Odds.h"
#include "ai/solver/PerfectClear.h"
#include "data/content/JsonObjectReader.h"
#include "data/content/OpenerBook.h"
#include "game/core/Dealer.h"
#include "game/core/Match.h"
#include "game/core/Notation.h"
#include "support/Suite.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace fangkuai;
using namespace fangkuai::exercises;
using content::openerBook;
using content::OpenerPage;

namespace {

using Shapes = std::vector<tasks::Build>;

constexpr int seeds = 50;

/// Returns how many orders of one bag can stack any one of \a shapes on an empty board.
int countFirstBags(std::span<const tasks::Build> shapes)
{
    std::vector<ShapeFitter> fitters;
    for (const tasks::Build& shape : shapes)
        fitters.emplace_back(Field(), shape);

    int count = 0;
    solver::Supply bag{.queue = {allPieceTypes.begin(), allPieceTypes.end()}};
    for (int order = 0; order < bagOrders; ++order) {
        if (std::ranges::any_of(fitters, [&](ShapeFitter& fitter) { return fitter.solutionFor(bag).has_value(); }))
            ++count;
        std::ranges::next_permutation(bag.queue);
    }
    return count;
}

const OpenerPage& pageOf(const QString& id)
{
    const std::vector<OpenerPage>& pages = openerBook().pages;
    return pages.at(std::ranges::find(pages, id.toStdString(), [](const OpenerPage& page) { return page.opener.id; })
                    - pages.begin());
}

/// The game has no use for these, so the book leaves them in the file.
QJsonObject publishedFigures(int page, int variant)
{
    return content::documentAt(":/learn/openers.json")["openers"][page]["variants"][variant]["published"].toObject();
}

Shapes withMirrors(const Shapes& shapes)
{
    Shapes all = shapes;
    std::ranges::transform(shapes, std::back_inserter(all), mirroredShape);
    return all;
}

Field fieldAfter(Field field, const tasks::Build& shape)
{
    for (const tasks::Build::Outline& outline : shape.outlines)
        field.fill(outline.cells);
    field.removeRows(field.fullRows());
    return field;
}

/// A drill in a real game, judged as the player's is.
struct Table {
    explicit Table(const Exercise& exercise) : game(Match(exercise.setup()).game()), attempt(exercise) {}

    bool play(const Placement& placement)
    {
        if (attempt.isOver() || !playByTaps(game, placement))
            return false;
        for (const Event& event : game.takeEvents()) {
            if (event.kind == Event::Kind::Locked)
                attempt.note(event.lock);
        }
        return true;
    }

    bool playAll(const Solution& line)
    {
        return std::ranges::all_of(line, [this](const Placement& placement) { return play(placement); });
    }

    [[nodiscard]] Proof proof() const { return prove(attempt.exercise().tasks, attempt.progress(), attempt.supply()); }

    /// Returns the clears as words, such as "single triple perfect".
    [[nodiscard]] QString feats() const
    {
        const QStringList names{"none", "single", "double", "triple"};
        QStringList feats;
        for (int rows = 1; rows < names.size(); ++rows)
            feats += QStringList(game.tally().clears[indexOf(Spin::Full)][rows], names[rows]);
        return (feats + QStringList(game.tally().perfectClears, "perfect")).join(' ');
    }

    Game game;
    Attempt attempt;
};

std::vector<Drill> drillsOf(const QString& id, std::string_view queue)
{
    return drillsFor(pageOf(id).opener, piecesOf(queue).value());
}

void addOpenerRows()
{
    QTest::addColumn<QString>("id");
    for (const OpenerPage& page : openerBook().pages)
        QTest::newRow(page.opener.id.c_str()) << QString::fromStdString(page.opener.id);
}

} // namespace

class OpenerTest : public QObject {
    Q_OBJECT

private slots:
    /// Players' progress is stored under these ids, so they must never change.
    void idsNeverChange()
    {
        QStringList ids;
        for (const OpenerPage& page : openerBook().pages)
            ids << QString::fromStdString(page.opener.id);
        ids.sort();
        QCOMPARE(ids,
                 QStringList({"albatross", "dt-cannon", "hachispin", "honey-cup", "mko", "mountainous-stacking-2",
                              "perfect-clear-opener", "tki-3"}));
    }

    void wordsAreShortAndInBothLanguages()
    {
        std::vector all{openerBook().credit};
        for (const OpenerPage& page : openerBook().pages) {
            const std::size_t variants = page.opener.variants.size();
            QCOMPARE(page.variantNames.size(), variants > 1 ? variants : 0);
            QVERIFY(Range<qsizetype>(1, 55).contains(page.text.byLanguage["zh_CN"].size()));
            all.insert(all.end(), {page.name, page.text});
            all.insert(all.end(), page.variantNames.begin(), page.variantNames.end());
        }
        for (const content::LocalizedText& text : all) {
            const QString english = text.byLanguage["en"];
            QVERIFY2(!english.isEmpty() && english.size() <= 150, qPrintable(english));
            QVERIFY2(text.byLanguage["zh_CN"].contains(QRegularExpression(R"(\p{Han})")), qPrintable(english));
        }
        QVERIFY(openerBook().credit.shown().contains("Ivan's Comprehensive Opener Database"));
    }

    void picturesShowTheFirstShape()
    {
        QCOMPARE(pageOf("mko").picture, QStringList({"S.....Z..I", "SS...ZZ..I", "JS...ZLOOI", "JJJ.LLLOOI"}));
    }

    void firstBagsCountAsPublished_data() { addVariantRows("oneSide"); }
    void firstBagsCountAsPublished()
    {
        QFETCH(int, page);
        QFETCH(int, variant);
        const Shapes& shapes = openerBook().pages[page].opener.variants[variant].bags.front();
        const QJsonObject published = publishedFigures(page, variant);
        QCOMPARE(countFirstBags(shapes), published["oneSide"].toInt());
        QCOMPARE(countFirstBags(withMirrors(shapes)), published["eitherSide"].toInt());
    }

    void buildablePercentIsOurOwnCount_data() { addOpenerRows(); }
    void buildablePercentIsOurOwnCount()
    {
        QFETCH(QString, id);
        Shapes shapes;
        for (const Opener::Variant& variant : pageOf(id).opener.variants)
            std::ranges::copy(withMirrors(variant.bags.front()), std::back_inserter(shapes));
        QCOMPARE(pageOf(id).buildablePercent * bagOrders / 100, 1.0 * countFirstBags(shapes));
    }

    void perfectClearsCountAsPublished_data() { addVariantRows("perfectClear"); }
    void perfectClearsCountAsPublished()
    {
        QFETCH(int, page);
        QFETCH(int, variant);
        Field field;
        for (const Shapes& shapes : openerBook().pages[page].opener.variants[variant].bags) {
            const Field after = fieldAfter(field, shapes.front());
            for (const tasks::Build& shape : shapes)
                QCOMPARE(fieldAfter(field, shape), after);
            field = after;
        }
        const QJsonObject published = publishedFigures(page, variant)["perfectClear"].toObject();
        const auto pattern =
            std::get<solver::Pattern>(solver::Pattern::parse(published["pattern"].toString().toStdString()));
        const solver::Question question(rulesets::modern, field, published["lines"].toInt(), pattern);
        QCOMPARE(question.queues().queueCount(), published["total"].toInt());
        QCOMPARE(question.queues().queuesIn(solver::findSolvedStarts(question, 1).value()),
                 published["solved"].toInt());
    }

    void drillsPlayThroughTheKeysToThePayOff_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("feats");
        // A perfect clear may happen to have a T-spin of its own.
        QTest::newRow("TKI-3") << "tki-3"
                               << "double";
        QTest::newRow("Albatross") << "albatross"
                                   << "double";
        QTest::newRow("PCO") << "perfect-clear-opener"
                             << ".*perfect";
        QTest::newRow("MKO") << "mko"
                             << "double|.*perfect";
        QTest::newRow("DT Cannon") << "dt-cannon"
                                   << "double triple";
        QTest::newRow("Hachispin") << "hachispin"
                                   << "single .*triple perfect";
        QTest::newRow("Mountainous") << "mountainous-stacking-2"
                                     << ".*triple perfect";
        QTest::newRow("Honey Cup") << "honey-cup"
                                   << ".*triple perfect";
    }
    void drillsPlayThroughTheKeysToThePayOff()
    {
        QFETCH(QString, id);
        QFETCH(QString, feats);
        const Opener& opener = pageOf(id).opener;
        std::set<std::pair<std::size_t, bool>> ways;
        std::set<std::vector<PieceType>> queues;
        for (int seed = 0; seed < seeds; ++seed) {
            const Drill drill = dealDrill(opener, seed);
            const std::vector<PieceType>& queue = drill.exercise.start.queue;
            ways.emplace(drill.variant, drill.isMirrored);
            queues.insert(queue);
            QCOMPARE(drill.exercise.start, StartingPosition{.queue = queue});
            QCOMPARE(queue.size(), drill.exercise.solution.size() + 1);
            std::set<std::pair<std::size_t, PieceType>> piecesByBag;
            for (std::size_t i = 0; i < queue.size(); ++i)
                QVERIFY2(piecesByBag.emplace(i / allPieceTypes.size(), queue[i]).second, lettersOf(queue).c_str());

            Table table(drill.exercise);
            QVERIFY2(table.playAll(drill.exercise.solution), lettersOf(queue).c_str());
            QVERIFY2(table.attempt.isSolved(), lettersOf(queue).c_str());
            QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(feats)).match(table.feats()).hasMatch(),
                     qPrintable(table.feats()));
        }
        QCOMPARE(ways.size(), 2 * opener.variants.size());
        QVERIFY(queues.size() > seeds * 3 / 4);
    }

    void aSeedAlwaysDealsTheSame_data() { addOpenerRows(); }
    void aSeedAlwaysDealsTheSame()
    {
        QFETCH(QString, id);
        QCOMPARE(dealDrill(pageOf(id).opener, 7).exercise, dealDrill(pageOf(id).opener, 7).exercise);
    }

    /// The hint at each turn may differ from the drill's own solution, and must lead to the end all the same.
    void hintsLeadThroughADrill_data() { addOpenerRows(); }
    void hintsLeadThroughADrill()
    {
        QFETCH(QString, id);
        Table table(dealDrill(pageOf(id).opener, 1).exercise);
        while (!table.attempt.isOver()) {
            const Proof proof = table.proof();
            QCOMPARE(proof.kind, Proof::Kind::Solvable);
            QVERIFY(table.play(proof.solution.front()));
        }
        QVERIFY(table.attempt.isSolved());
    }

    void theBagDecidesTheSide()
    {
        // The L lies on the J, and in the mirror the J on the L. Neither can wait, as the T has the hold.
        const std::vector plain = drillsOf("albatross", "TIOJLSZI");
        QCOMPARE(plain.size(), 1U);
        QVERIFY(!plain.front().isMirrored);
        const std::vector mirrored = drillsOf("albatross", "TIOLJZSI");
        QCOMPARE(mirrored.size(), 1U);
        QVERIFY(mirrored.front().isMirrored);
        QVERIFY(drillsOf("albatross", "TSZIOLJI").empty());
    }

    void mkoSpinsOnlyWhereItCannotClear()
    {
        const Opener& mko = pageOf("mko").opener;
        const Field field = fieldAfter({}, mko.variants.front().bags.front().front());
        std::set<bool> endings;
        for (int seed = 0; seed < seeds; ++seed) {
            Dealer dealer(modernRules().dealing, seed);
            std::vector<PieceType> next(4);
            std::ranges::generate(next, [&] { return dealer.take().type; });
            const bool canClear =
                solver::findPerfectClear(rulesets::modern, field, {next, PieceType::T}, 4).has_value();
            const std::vector drills = drillsOf("mko", "OIJLSZT" + lettersOf(next));
            const auto drill = std::ranges::find(drills, false, &Drill::isMirrored);
            QVERIFY(drill != drills.end() || !canClear);
            if (drill != drills.end()) {
                QCOMPARE(drill->exercise.tasks.back(),
                         canClear ? Task(tasks::PerfectClear()) : Task(tasks::Feat{2, Spin::Full}));
                endings.insert(canClear);
            }
        }
        QCOMPARE(endings.size(), 2U);
    }

    void aTThatSpinsBeforeItsRowsAreReadyFails()
    {
        const Exercise exercise = drillsOf("tki-3", "ILZSOTJI").at(0).exercise;
        const auto placementOf = [&](PieceType type) {
            return *std::ranges::find(exercise.solution, type, [](const Placement& p) { return p.piece.type; });
        };
        using enum PieceType;
        Table table(exercise);
        QVERIFY(table.playAll({placementOf(I), placementOf(L), placementOf(Z), placementOf(S), placementOf(T)}));
        QCOMPARE(table.attempt.fault(), Fault::TooSoon);
    }

private:
    /// Adds a row for each variant that has a published value for \a figure.
    static void addVariantRows(const QString& figure)
    {
        QTest::addColumn<int>("page");
        QTest::addColumn<int>("variant");
        for (int page = 0; page < std::ssize(openerBook().pages); ++page) {
            const Opener& opener = openerBook().pages[page].opener;
            for (int variant = 0; variant < std::ssize(opener.variants); ++variant) {
                if (publishedFigures(page, variant).contains(figure))
                    QTest::addRow("%s %d", opener.id.c_str(), variant) << page << variant;
            }
        }
    }
};

FANGKUAI_TEST(OpenerTest, QCoreApplication)
#include "OpenerTest.moc"
