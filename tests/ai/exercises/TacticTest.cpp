#include "ai/exercises/ProofSearch.h"
#include "ai/exercises/PuzzleTheme.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include "game/core/Notation.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::exercises;

namespace {

/// Reads a board from rows with spaces between them, and leaves the solution to the prover.
Exercise puzzleFrom(const QString& rows, const QString& letters, const Task& task)
{
    std::vector<std::string> lines;
    for (const QString& row : rows.split(' '))
        lines.push_back(row.toStdString());
    Exercise puzzle{.start = {boardOf(lines).value(), typesOf(test::queueFrom(letters.toStdString()))},
                    .tasks = {task}};
    puzzle.solution = prove(puzzle.tasks, TaskProgress::of(puzzle.start.board), {puzzle.start.queue}).solution;
    return puzzle;
}

QString textOf(Idea idea)
{
    return QString::fromStdString(std::string(nameOf(idea.tactic)) + ' ' + letterOf(idea.piece));
}

bool isSolvedByWholePieces(const Exercise& puzzle)
{
    const auto isSplit = [](const TaskProgress& from, const Placement& move) {
        return from.straddlesClear(modernRules().cells(move.piece));
    };
    const solver::Supply supply{puzzle.start.queue};
    ProofSearch search(puzzle.tasks, TaskProgress::of(puzzle.start.board), supply, {.bars = isSplit});
    return search.run(supply.size()).kind == Proof::Kind::Solvable;
}

} // namespace

class TacticTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheIdeaAfterEachMove_data()
    {
        QTest::addColumn<Exercise>("puzzle");
        QTest::addColumn<QString>("ideas");
        const auto add = [](const Task& task, const char* rows, const char* queue, const char* ideas) {
            QTest::newRow(ideas) << puzzleFrom(rows, queue, task) << ideas;
        };
        const tasks::PerfectClear clear;
        add(clear, "JJJJ..JJJJ JJJ..JJJJJ", "S", "spin S");
        add(clear, "JJJJ...JJJ JJ.....JJJ", "L O", "tuck L, last-piece O");
        add(clear, "JJJJ...... JJJJJJ.... JJJJJJJJ..", "I I O", "split O, skim O, last-piece I");
        add(clear, "..JJJJJJJJ ..JJJJJJJJ ..JJJJJJJJ ..JJJJJJJJ", "O O", "skim O, last-piece O");
        add(clear, "....JJJJJJ ....JJJJJJ", "O O", "tiling O, last-piece O");
        add(clear, "....JJJJJJ ....JJJJJJ", "O S O", "spare S, last-piece O");

        const tasks::Dig dig;
        add(dig, "XXXXXXX.XX XX.XXXXXXX", "T I", "combo I, last-piece I");
        add(dig, "XXXXXXX.XX XXXXXXX.XX XX.XXXXXXX", "J T", "double J, last-piece T");
        add(dig, "XXXXXXX.XX", "O O T", "park O, last-piece T");
        add(dig, "....JJJJJJ XXXXXXX.XX", "I T", "uncover I, last-piece T");

        const tasks::Feat spinDouble{2, Spin::Full};
        add(spinDouble, "J....JJJJJ JJJ.JJJJJJ", "Z T", "overhang Z, last-piece T");
        add(spinDouble, "JJ........ J...JJJJ.. JJ.JJJJJJJ", "O T", "slot T, last-piece T");
        add(spinDouble, "JJ........ J...JJ.... JJ.JJJJJJJ", "T O O", "save-for-last T, slot T, last-piece T");
        add(spinDouble, "JJJJJJ.... JJ...JJJJJ J...JJJJJJ JJ.JJJJJJJ", "I T", "skim-for-spin I, last-piece T");
        add(tasks::Feat{3, Spin::Full}, "JJ........ J......... J.JJJJJJ.. J..JJJJJ.. J.JJJJJJJJ", "O T",
            "triple T, last-piece T");
    }

    void namesTheIdeaAfterEachMove()
    {
        QFETCH(const Exercise, puzzle);
        TaskProgress progress = TaskProgress::of(puzzle.start.board);
        solver::Supply supply{puzzle.start.queue};
        QStringList ideas;
        for (Solution rest = puzzle.solution; !rest.empty(); rest.erase(rest.begin())) {
            ideas.append(textOf(ideaOf(puzzle.tasks, progress, supply, rest).value()));
            progress = progress.after(puzzle.tasks, rest.front());
            supply = supply.after(rest.front().piece.type).value();
        }
        QTEST(ideas.join(", "), "ideas");
    }

    void anotherTaskHasNoIdea()
    {
        const Exercise lesson = puzzleFrom("....JJJJJJ", "I", tasks::ClearLines());
        QCOMPARE(lesson.solution.size(), 1);
        QVERIFY(!ideaOf(lesson.tasks, TaskProgress::of(lesson.start.board), {lesson.start.queue}, lesson.solution));
    }

    void aThemesPuzzleHasItsIdeaAndKeepsItsSeed()
    {
        for (const PuzzleTheme& theme : puzzleThemes) {
            const PuzzleId id = findPuzzle(theme, puzzleLevels.least, 1);
            const Exercise puzzle = makePuzzle(id);
            QVERIFY(id.kind == theme.kind && id.level == theme.levels.least);
            QCOMPARE(ideaOf(puzzle, puzzle.solution).tactic, theme.tactic);
            QVERIFY(findPuzzle(theme, id.level, id.seed) == id);
        }
    }

    void aPuzzleThatCanDoWithoutTheThemeIsPassedOver()
    {
        const PuzzleTheme splits = themeOf(Tactic::Split).value();
        int passedOver = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Exercise puzzle = makePuzzle({splits.kind, 5, seed});
            if (ideaOf(puzzle, puzzle.solution).tactic != Tactic::Split || !isSolvedByWholePieces(puzzle))
                continue;
            QVERIFY(!isSolvedByWholePieces(makePuzzle(findPuzzle(splits, 5, seed))));
            ++passedOver;
        }
        QCOMPARE_GT(passedOver, 0);
    }
};

FANGKUAI_TEST(TacticTest, QCoreApplication)
#include "TacticTest.moc"
