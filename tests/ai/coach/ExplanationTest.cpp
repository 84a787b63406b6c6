#include "Problems.h"
#include "data/content/Course.h"
#include "data/content/OpenerBook.h"
#include "support/Suite.h"
#include "window/text/CoachTexts.h"

#include <QTest>

#include <set>

using namespace fangkuai;
using namespace fangkuai::coach;
using namespace fangkuai::test;

namespace {

/// In the picture `p` is the played move, `b` the better one and `#` both.
struct Case {
    std::string_view reason;
    GameKind kind;
    std::string_view queue;
    Rows picture;
    /// How the sentence on the fault begins.
    QString fault;
    bool isBackToBack = false;
    int waitingGarbage = 0;
};

Rows over(Rows top, const Rows& bottom)
{
    top.insert(top.end(), bottom.begin(), bottom.end());
    return top;
}

std::vector<Case> casesOfTheStack()
{
    using enum GameKind;
    // clang-format off
    return {
        {"tops-out", Sprint, "O I", over({"bb..pp....", "bb..pp...."}, repeated("XXXXXX..X.", 19)),
         "This O ends the game."},
        {"blocks-well", Sprint, "O", {"bb......pp", "bb......pp", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."},
         "This O shuts column 10, the only gap in 3 row"},
        {"covers-hole", Classic, "O", {"pp........", "pp..bb....", "X...bb...."}, "This O covers 1 empty cell"},
        {"buries-hole", Dig, "O O I", {"pp........", "pp..bb....", "XX..bb....", ".XXXXXXXXX"},
         "This O lies over the hole in column 1"},
        {"misses-clear", Console, "O", over({"pp........", "pp......bb", "XXXXXXXXbb"}, repeated("XXXXX.XXXX", 10)),
         "This O clears nothing, when 1 row"},
        {"slows-digging", Dig, "O Z", {".pp..bb...", ".pp..bb...", ".XXXXXXXXX"}, "This O slows the next pieces down"},
        {"leaves-deep-gap", Classic, "I", {".p........", ".p........", ".p........", ".p..bbbb.."},
         "This I leaves a gap 4 deep in column 1"},
        {"stacks-too-high", Classic, "O", over({"pp........", "pp........", "XX..bb....", "XX..bb...."},
                                               repeated("XXXXXXXX..", 10)),
         "This O raises the stack to row 14 of 22."},
        {"roughens-surface", Sprint, "I", {"......p...", "......p...", "......p...", "bbbb..p..."},
         "This I makes the top more uneven"},
        {"misfits-next-pieces", Classic, "O S", {".pp.....bb", "Xpp.....bb"},
         "After this O, the S cannot be dropped anywhere without a hole."},
    };
    // clang-format on
}

std::vector<Case> casesOfScoring()
{
    using enum GameKind;
    const Rows burnedWell{"..b.......", "bbb.......", "XXXXXXXXpp", "XXXXXXXXXp",
                          "XXXXXXXXXp", "XXXXXXXXX.", "XXXXXXXXX."};
    // clang-format off
    return {
        {"misses-perfect-clear", Ultra, "O O", {"pp........", "pp........", "XXXXXXbb..", "XXXXXXbb.."},
         "This O passes up a perfect clear"},
        {"wastes-t-spin", Ultra, "T", {".......p..", "XX....ppp.", "XbbbXXXXXX", "XXbXXXXXXX"},
         "This T is used up, when it could make a T-spin double."},
        {"spoils-t-spin", Ultra, "O T", {"...pp...bb", "XX.pp...bb", "X...XXXXXX", "XX.XXXXXXX"},
         "This O spoils the slot at column 3, which was ready for a T-spin double."},
        {"misses-t-spin", Ultra, "O T", {"bb......pp", "bb......pp", "X...XXXXXX", "XX.XXXXXXX"},
         "This O passes up a T-spin double"},
        {"breaks-back-to-back", Versus, "L O O I", burnedWell, "This L clears 3 plain row", true},
        {"burns-rows", Ultra, "L O O I", burnedWell, "This L clears only 3 row"},
        {"ignores-garbage", Versus, "I", over(over({"pppp......"}, repeated("XXXXXXXXX.", 4)), repeated("XXXXXXXXXb", 4)),
         "4 grey row", false, 4},
        {"misses-quad", Marathon, "I", over({"Xpppp....."}, repeated("XXXXXXXXXb", 4)), "This I passes up a quad."},
    };
    // clang-format on
}

std::vector<Case> allCases()
{
    std::vector<Case> cases = casesOfTheStack();
    std::ranges::copy(casesOfScoring(), std::back_inserter(cases));
    return cases;
}

std::optional<Explanation> explanationOf(const Case& each, std::string_view played = "p#",
                                         std::string_view better = "b#", Proficiency proficiency = Proficiency::Expert)
{
    Problem problem = problemFrom(each.kind, each.queue, stackIn(each.picture));
    problem.chain.difficultInARow = each.isBackToBack ? 1 : 0;
    problem.waitingGarbage = each.waitingGarbage;
    return explain(problem, std::array{planCovering(problem, cellsMarked(each.picture, played))},
                   std::array{planCovering(problem, cellsMarked(each.picture, better))}, proficiency);
}

const Case roofForASpin{"", GameKind::Ultra, "O T", {"bb......pp", "bb......pp", "X...XXXXXX", "XX.XXXXXXX"}, ""};

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void eachReasonIsFoundAndSaid_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Case& each : allCases()) {
            QTest::addRow("%s %d", each.reason.data(), index) << index;
            ++index;
        }
    }

    void eachReasonIsFoundAndSaid()
    {
        QFETCH(const int, index);
        const Case each = allCases()[index];
        const std::optional<Explanation> explanation = explanationOf(each);
        QVERIFY(explanation);
        QCOMPARE(QByteArray(nameOf(explanation->reason).data()), each.reason.data());
        QCOMPARE(CoachTexts::fault(*explanation).left(each.fault.size()), each.fault);

        const std::optional<Explanation> reversed = explanationOf(each, "b#", "p#");
        QVERIFY(!reversed || reversed->reason != explanation->reason);
        QVERIFY(!explanationOf(each, "p#", "p#"));
    }

    void eachReasonHasACaseANameWordsAndALesson()
    {
        QStringList lessons;
        for (const content::Chapter& chapter : content::chapters()) {
            for (const content::Lesson& lesson : chapter.lessons)
                lessons.append(lesson.id);
        }
        const std::vector<Case> cases = allCases();
        QSet<QString> words;
        for (std::size_t index = 0; index < reasonCount; ++index) {
            const auto reason = static_cast<Reason>(index);
            QVERIFY(std::ranges::count(cases, nameOf(reason), &Case::reason) > 0);
            QVERIFY(reasonNamed(nameOf(reason)) == reason);
            QVERIFY(lessons.contains(CoachTexts::lessonFor(reason)));
            words << CoachTexts::reason(reason) << CoachTexts::focus(reason);
        }
        QCOMPARE(words.size(), 2 * reasonCount);
        QVERIFY(!reasonNamed("covers"));
    }

    void aReasonMustComeTrueInTheAdvisedLine()
    {
        // Each case loses the pieces that made its pay-off.
        for (Case each : allCases()) {
            const std::set<std::string_view> needLaterPieces{"buries-hole", "spoils-t-spin", "misses-t-spin",
                                                             "breaks-back-to-back", "burns-rows"};
            if (!needLaterPieces.contains(each.reason))
                continue;
            each.queue = each.queue.substr(0, 1);
            const std::optional<Explanation> explanation = explanationOf(each);
            QVERIFY2(!explanation || nameOf(explanation->reason) != each.reason, each.reason.data());
        }
    }

    void spinsAreSpokenOfOnlyToThoseWhoMakeThem()
    {
        for (const Case& each : casesOfScoring()) {
            if (!each.reason.ends_with("t-spin") && each.reason != "breaks-back-to-back")
                continue;
            for (const Proficiency proficiency : {Proficiency::Beginner, Proficiency::Stacker}) {
                const std::optional<Explanation> explanation = explanationOf(each, "p#", "b#", proficiency);
                QVERIFY2(!explanation || nameOf(explanation->reason) != each.reason, each.reason.data());
            }
        }
    }

    void theFinishedShapeAllowsForRowsThatWent()
    {
        const Rows picture{"bb.XXXXX..", "bbXXXXXXXX"};
        const Problem problem = problemFrom(GameKind::Sprint, "O O", stackIn(picture));
        const Plan first = planCovering(problem, cellsMarked(picture, "b"));
        Advice advice =
            adviceOf(problem, std::array{first, Plan{{first.placement.piece.moved({8, 0})}}}, Proficiency::Expert);
        advice.payOff.step = 1;
        QCOMPARE(advice.finishedShape().at(0).cells, cellsMarked({"........cc", "........cc", ".........."}, "c"));
    }

    void aSetUpIsSaidToBeOne()
    {
        const Advice advice = explanationOf(roofForASpin).value().advice;
        QCOMPARE(CoachTexts::advice(advice),
                 "Put the O at the left wall. The overhang is on purpose: it sets up a "
                 "T-spin double one piece later.");
        const QStringList spin = CoachTexts::step(advice.variation[1]).split('\n');
        QCOMPARE(spin.front(), "Spin the T into the slot in columns 2 to 4. That makes a T-spin double.");
        QVERIFY(spin.at(1).endsWith("Drop"));
    }

    void aPlayersSetUpIsNoHoleWhereSpinsPay()
    {
        Case played = roofForASpin;
        QVERIFY(!explanationOf(played, "b", "p"));
        played.kind = GameKind::Sprint;
        QCOMPARE(explanationOf(played, "b", "p").value().reason, Reason::CoversHole);
    }

    void aNeedlessHoldIsNamedAndThePriceIsCounted()
    {
        const Rows picture{"bb........", "bb........", "X.........", "X.........", "X.....pppp"};
        const Problem problem = problemFrom(GameKind::Sprint, "O I", stackIn(picture));
        const Advice advice =
            adviceOf(problem, std::array{planCovering(problem, cellsMarked(picture, "b"))}, Proficiency::Expert);
        const VariationStep played = stepOf(problem.turn(), planCovering(problem, cellsMarked(picture, "p")));
        QVERIFY(CoachTexts::advice(advice).startsWith("Put the O"));
        QVERIFY(CoachTexts::advice(advice, played).startsWith("Do not use Hold here. Put the O"));
        QVERIFY(CoachTexts::advice(advice).contains("3 hole"));
    }

    void aCaveIsAHoleThoughATCanSpinInIt()
    {
        const Rows picture{"...pppp...", ".XXXX.....", ".XXXX.....", ".XXXX....."};
        Problem problem = problemFrom(GameKind::Ultra, "I O T O J Z T", stackIn(picture));
        problem.heldPiece = PieceType::S;
        const Ruling ruling = judge(problem, planCovering(problem, cellsMarked(picture, "p")), Proficiency::Expert,
                                    content::openerIndex())
                                  .value();
        QCOMPARE(ruling.fault.value().reason, Reason::CoversHole);
        QCOMPARE(ruling.fault.value().evidence.count, 6);
    }

    void nobodyIsBlamedForAPieceOutOfSight()
    {
        // The better variation clears the board with its second O. The played O covers a gap, whatever follows it.
        const Rows picture{".....pp...", ".....pp...", "XXXXXXbbcc", "XXXXXXbbcc"};
        Problem problem = problemFrom(GameKind::Ultra, "O O", stackIn(picture));
        const auto planOf = [&](std::string_view mark) { return planCovering(problem, cellsMarked(picture, mark)); };
        const std::array played{planOf("p")};
        const std::array better{planOf("b"), planOf("c")};
        QCOMPARE(explain(problem, played, better, Proficiency::Expert).value().reason, Reason::MissesPerfectClear);

        problem.seen = 1;
        QCOMPARE(explain(problem, played, better, Proficiency::Expert).value().reason, Reason::CoversHole);
    }
};

FANGKUAI_TEST(ExplanationTest, QCoreApplication)
#include "ExplanationTest.moc"
