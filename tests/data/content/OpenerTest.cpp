#include "ai/exercises/Attempt.h"
#include "ai/exercises/DrillDealer.h"
#include "ai/exercises/Prover.h"
#include "ai/moves/ModernPlacements.h"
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

/// Returns how many orders of one bag can stack any one of \a shapes, as they are drawn, on an empty board.
int countOnOneSide(std::span<const tasks::Build> shapes)
{
    std::vector<ShapeFitter> fitters;
    for (const tasks::Build& shape : shapes)
        fitters.emplace_back(Field(), shape);

    int count = 0;
    solver::Supply bag{.queue = {allPieceTypes.begin(), allPieceTypes.end()}};
    for (int order = 0; order < bagOrders; ++order) {
        if (std::ranges::any_of(fitters, [&](ShapeFitter& fitter) { return fitter.fitFor(bag).has_value(); }))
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

    [[nodiscard]] Proof proof() const { return prove(attempt.tasks(), attempt.progress(), attempt.supply()); }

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

std::optional<Drill> drillOf(const QString& id, std::string_view queue)
{
    return drillFor({&pageOf(id).opener, 1}, {.queue = piecesOf(queue).value()});
}

/// Returns what the prover finds for one \a way of \a exercise alone.
Solution solutionOf(const Exercise& exercise, std::size_t way)
{
    return prove(exercise.tasksOf(way), {}, {exercise.start.queue}).solution;
}

void addOpenerRows()
{
    QTest::addColumn<QString>("id");
    for (const OpenerPage& page : openerBook().pages)
        QTest::newRow(page.opener.id.c_str()) << QString::fromStdString(page.opener.id);
}

/// Returns the most pieces that a way of \a drill places. Its \a opener has one variant of one bag.
std::size_t longestWayOf(const Opener& opener, const Drill& drill)
{
    solver::Supply dealt{drill.exercise.start.queue};
    dealt.queue.insert(dealt.queue.end(), drill.laterPieces.begin(), drill.laterPieces.end());
    std::size_t longest = 0;
    for (const Drill::Way& way : drill.ways) {
        VariantFitter fitter(opener, 0, way.isMirrored);
        const ShapeFitter::Fit shape = fitter.fit(dealt, 1).at(0).easiest;
        Solution payOff;
        for (const Opener::PayOff& each : opener.variants.front().payOffs) {
            solver::Supply allowed = shape.rest;
            allowed.queue.resize(each.pieces - (allowed.held ? 1 : 0));
            if (payOff.empty())
                payOff = prove({&each.task, 1}, {.field = fitter.lastField()}, allowed).solution;
        }
        longest = std::max(longest, shape.solution.size() + payOff.size());
    }
    return longest;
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
        QCOMPARE(countOnOneSide(shapes), published["oneSide"].toInt());
        QCOMPARE(countFirstBags({.variants = {{.bags = {shapes}}}}), published["eitherSide"].toInt());
    }

    void buildablePercentIsOurOwnCount_data() { addOpenerRows(); }
    void buildablePercentIsOurOwnCount()
    {
        QFETCH(QString, id);
        QCOMPARE(pageOf(id).buildablePercent * bagOrders / 100, 1.0 * countFirstBags(pageOf(id).opener));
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
            const Drill drill = dealDrill(opener, seed).value();
            const std::vector<PieceType>& queue = drill.exercise.start.queue;
            ways.emplace(drill.ways.front().variant, drill.ways.front().isMirrored);
            queues.insert(queue);
            QCOMPARE(drill.exercise.start, StartingPosition{.queue = queue});
            // Only MKO has pay-offs of different lengths, and its queue must serve the longer side.
            QCOMPARE(queue.size(), (id == "mko" ? longestWayOf(opener, drill) : drill.exercise.solution.size()) + 1);
            QCOMPARE(drill.ways.front().difficulty, Difficulty());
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
        QCOMPARE(dealDrill(pageOf(id).opener, 7).value().exercise, dealDrill(pageOf(id).opener, 7).value().exercise);
    }

    /// The hint at each turn may differ from the drill's own solution, and must lead to the end all the same.
    void hintsLeadThroughADrill_data() { addOpenerRows(); }
    void hintsLeadThroughADrill()
    {
        QFETCH(QString, id);
        Table table(dealDrill(pageOf(id).opener, 1).value().exercise);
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
        const std::vector plain = drillOf("albatross", "TIOJLSZI").value().ways;
        QCOMPARE(plain.size(), 1U);
        QVERIFY(!plain.front().isMirrored);
        const std::vector mirrored = drillOf("albatross", "TIOLJZSI").value().ways;
        QCOMPARE(mirrored.size(), 1U);
        QVERIFY(mirrored.front().isMirrored);
        QVERIFY(!drillOf("albatross", "TSZIOLJI"));
    }

    void tkiOutlinesTheMirrorOfHardDropsAndPassesTheTucksToo()
    {
        const Drill drill = drillOf("tki-3", "TJIOZLSI").value();
        QVERIFY(drill.ways.front().isMirrored);
        Table easy(drill.exercise);
        for (const Placement& placement : drill.exercise.solution) {
            QVERIFY(placement.piece.type == PieceType::T || isPlainDrop(easy.attempt.progress().field, placement));
            QVERIFY(easy.play(placement));
        }
        QVERIFY(easy.attempt.isSolved());

        const auto plain = std::ranges::find(drill.ways, false, &Drill::Way::isMirrored);
        QVERIFY(plain != drill.ways.end() && plain->difficulty > Difficulty());
        Table hard(drill.exercise);
        QVERIFY(hard.playAll(solutionOf(drill.exercise, plain - drill.ways.begin())));
        QVERIFY(hard.attempt.isSolved());
        QVERIFY(!drill.ways[hard.attempt.way()].isMirrored);
    }

    void everyWayOfADealPasses_data() { addOpenerRows(); }
    void everyWayOfADealPasses()
    {
        QFETCH(QString, id);
        for (int seed = 0; seed < 3; ++seed) {
            const Drill drill = dealDrill(pageOf(id).opener, seed).value();
            for (std::size_t way = 0; way < drill.ways.size(); ++way) {
                Table table(drill.exercise);
                QVERIFY(table.playAll(solutionOf(drill.exercise, way)));
                QVERIFY(table.attempt.isSolved() || table.attempt.offersBailOut());
                QVERIFY(table.attempt.isSolved() || drill.ways[way].ending == Drill::Ending::BailOut);
            }
        }
    }

    void bailingOutIsRightJustWhereTheSolverFindsNoClear()
    {
        std::set<bool> answers;
        for (int seed = 0; seed < 16; ++seed) {
            const Drill drill = dealDrill(pageOf("perfect-clear-opener").opener, seed, HopelessDeals::Allowed).value();
            QCOMPARE(drill.exercise.start.queue.size(), 11U);
            Table table(drill.exercise);
            for (auto next = drill.exercise.solution.begin(); !table.attempt.offersBailOut(); ++next)
                QVERIFY(table.play(*next));
            const Field field = table.attempt.progress().field;
            const bool canClear = solver::findPerfectClear(rulesets::modern, field, table.attempt.supply()).has_value();
            table.attempt.bailOut();
            QCOMPARE(table.attempt.fault(), canClear ? std::optional(Fault::NeedlessBailOut) : std::nullopt);
            QCOMPARE(table.attempt.isSolved(), !canClear);
            answers.insert(canClear);
        }
        QCOMPARE(answers.size(), 2U);
    }

    void playingOnWhereNoClearIsLeftFails()
    {
        Table table(nextPerfectClear({piecesOf("SSSSSSSSSSS").value()}));
        QVERIFY(table.attempt.mustBailOut());
        QVERIFY(table.play(placementsOf({}, PieceType::S, MoveSet::DropsAndSpins).front()));
        QCOMPARE(table.attempt.fault(), Fault::MissedBailOut);
    }

    void aChoiceRulesOutAnOpenerAndEndsWithTheFirstBag()
    {
        const std::array openers{pageOf("hachispin").opener, pageOf("tki-3").opener};
        std::set<std::size_t> answers;
        for (int seed = 0; seed < 6; ++seed) {
            const Drill drill = dealChoice(openers, seed).value();
            const std::size_t answer = drill.ways.front().opener;
            QCOMPARE(std::ranges::count(drill.ways, answer, &Drill::Way::opener), std::ssize(drill.ways));
            QCOMPARE(drill.exercise.tasks.size(), 1U);
            answers.insert(answer);
        }
        QCOMPARE(answers.size(), 2U);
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
            const Drill drill = drillOf("mko", "OIJLSZT" + lettersOf(next)).value();
            const auto way = std::ranges::find(drill.ways, false, &Drill::Way::isMirrored);
            QVERIFY(way != drill.ways.end());
            QVERIFY(way->ending == Drill::Ending::Whole || !canClear);
            if (way->ending == Drill::Ending::Whole) {
                QCOMPARE(drill.exercise.tasksOf(way - drill.ways.begin()).back(),
                         canClear ? Task(tasks::PerfectClear()) : Task(tasks::Feat{2, Spin::Full}));
                endings.insert(canClear);
            }
        }
        QCOMPARE(endings.size(), 2U);
    }

    void aTThatSpinsBeforeItsRowsAreReadyFails()
    {
        const Exercise exercise = drillOf("tki-3", "ILZSOTJI").value().exercise;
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
