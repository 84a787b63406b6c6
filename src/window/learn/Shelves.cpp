#include "window/learn/Shelves.h"

#include "data/content/Glossary.h"
#include "play/training/Syllabus.h"
#include "window/learn/ExerciseTexts.h"
#include "window/learn/ShapeView.h"
#include "window/text/GameFace.h"
#include "window/text/LearnTexts.h"
#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"
#include "window/text/TacticTexts.h"

#include <QLocale>

namespace fangkuai {
namespace {

QStringList pictureOf(std::optional<exercises::PuzzleKind> kind)
{
    if (!kind)
        return {"J.......ss", "JJJ.t..ssL", "OO.ttt.LLL", "OOXX.XXXXX"};
    constexpr std::array<const char*, exercises::allPuzzleKinds.size()> pictures{
        "LLLiiiiJSS LOOzzjjSST JOOlzzjZTT JJJllljZZT",
        ".........I JJ.......I JtttSSOO.I JLtSSZOOZI",
        "..ll...... ZZ.l....OO XZZlXXXXOO XXX.XXXXXX XXXXXX.XXX",
    };
    return QString::fromLatin1(pictures[indexOf(*kind)]).split(' ');
}

QStringList pictureOf(const exercises::PuzzleTheme& theme)
{
    constexpr auto pictures = std::to_array({
        "OO...jj... XXXXXjXXXX XXXXXjXXXX XX.XXXXXXX",
        "oo........ oo........ XXXX.XXXXX XXXXXXX.XX",
        "lll....... lJ...SSOOI JJJ.SSZOOI",
        "........t. JJ.....ttt J......... J...SSOOLL LL.SSZOOLL",
        "JJ........ J......... JtLLLSSOOI ZttLSSTOOI ZtJJJTTTLI",
        "JJJLooSSZZ IIIILLLTTT OOJLooSSZT",
        "JJJ.....OO ZZJl....OO Zlll..IIII",
        "JJJLssZZOO IIIssTTZOO",
    });
    static_assert(pictures.size() == exercises::puzzleThemes.size());
    return QString::fromLatin1(pictures[theme.index()]).split(' ');
}

QString difficultyMarks(int level)
{
    return QString(level, u'■') + QString(exercises::puzzleLevels.most - level, u'□');
}

/// Draws the exercise's board with its outlines or, if there are neither cells nor outlines, its solution.
QStringList pictureOf(const exercises::Exercise& exercise)
{
    Board board = exercise.start.board;
    const std::vector outlines = exercises::Attempt(exercise).openOutlines();
    const bool showsSolution = board.stackHeight() == 0 && outlines.empty();
    for (const Placement& placement : exercise.solution) {
        if (!showsSolution || board.fullRows().any())
            break;
        board.place(modernRules().cells(placement.piece), placement.piece.type);
    }
    return ShapeView::drawing(board, outlines);
}

} // namespace

Shelves::Sections Shelves::lessons(const LearningProgress& learning, const std::optional<Assignment>& latest)
{
    const bool comesFromLesson = latest && std::holds_alternative<assignments::Lesson>(*latest);
    const Assignment suggested = comesFromLesson ? *latest : assignments::Lesson::suggestedBy(learning);
    Sections sections;
    for (const content::Chapter& chapter : content::chapters()) {
        Shelf::Section section{tr("%1. %2", "a chapter").arg(sections.size() + 1).arg(chapter.title.shown())};
        int passed = 0;
        for (const content::Lesson& lesson : chapter.lessons) {
            const Assignment choice = assignments::Lesson{static_cast<std::size_t>(sections.size()),
                                                          static_cast<std::size_t>(section.items.size())};
            const int stars = learning.stars.value(lesson.id);
            passed += stars > 0 ? 1 : 0;
            section.items.append(
                {{.picture = pictureOf(lesson.exercise), .title = lesson.title.shown(), .stars = stars},
                 choice,
                 choice == suggested});
        }
        section.note = LearnTexts::doneOf(passed, section.items.size());
        sections.append(section);
    }
    return sections;
}

Shelves::Sections Shelves::puzzles(const LearningProgress& learning, const std::optional<Assignment>& latest)
{
    const auto itemFor = [&](ShelfCard::Content content, assignments::Puzzles puzzles) {
        return Shelf::Item{std::move(content), puzzles, latest == Assignment(puzzles)};
    };
    Shelf::Section rated{tr("Puzzles for you"),
                         tr("They never run out, and each can be solved. Your rating rises when you solve one at the "
                            "first try with no help, and it picks the next."),
                         {4, 4}};
    rated.items.append(
        itemFor({pictureOf(std::nullopt), tr("Mixed"), tr("Easy digs at first, then all that you learn."),
                 LearnTexts::rating(learning).value_or(QString())},
                {}));
    const Syllabus syllabus(learning);
    Sections byLevel;
    for (const exercises::PuzzleKind kind : exercises::allPuzzleKinds) {
        const exercises::Rating rating = learning.ratings[indexOf(kind)];
        const QString note = rating.tried == 0
            ? tr("Not tried yet")
            : LearnTexts::rating(rating.points) + '\n' + tr("%1 of %2 solved").arg(rating.solved).arg(rating.tried);
        rated.items.append(
            itemFor({pictureOf(kind), LearnTexts::name(kind), LearnTexts::description(kind), note}, {kind}));
        if (!syllabus.allows(kind)) {
            const assignments::Lesson lesson = Syllabus::lessonFor(kind);
            rated.items.back().content.note = tr("Learn it first: %1").arg(ExerciseTexts::lessonNumber(lesson));
            rated.items.back().choice = lesson;
        }
        Shelf::Section& levels =
            byLevel.emplace_back(LearnTexts::name(kind), tr("Or choose the level yourself."), Range<int>{5, 5});
        for (int level = exercises::puzzleLevels.least; level <= exercises::puzzleLevels.most; ++level)
            levels.items.append(
                itemFor({.title = PlayTexts::puzzleLevel(level), .note = difficultyMarks(level)}, {kind, level}));
    }
    return Sections{rated} + byLevel + Sections{themes(latest)};
}

Shelf::Section Shelves::themes(const std::optional<Assignment>& latest)
{
    Shelf::Section section{tr("Themes", "of puzzles"), tr("Or practise one idea."), {4, 4}};
    for (const exercises::PuzzleTheme& theme : exercises::puzzleThemes) {
        const assignments::Puzzles puzzles{.theme = theme};
        const auto* before = latest ? std::get_if<assignments::Puzzles>(&*latest) : nullptr;
        section.items.append({{pictureOf(theme), TacticTexts::name(theme)}, puzzles, before && *before == puzzles});
    }
    return section;
}

Shelves::Sections Shelves::today(const LearningProgress& learning, exercises::Day day, const DaysBoards& boards)
{
    const LearningProgress::DayRecord done = learning.on(day);
    const std::array puzzles = Syllabus(learning).puzzlesOf(day);
    QStringList progress{puzzles == exercises::puzzlesOf(day)
                             ? tr("Five puzzles and one short race, the same for everyone today.")
                             : tr("Five puzzles that suit you, and the short race that everyone runs today.")};
    if (const int days = learning.daysInARow(day); days > 1)
        progress.append(tr("You have played %n day(s) in a row.", nullptr, days));
    if (const int most = learning.mostDaysInARow(); most > std::max(1, learning.daysInARow(day)))
        progress.append(tr("Your longest run is %n day(s).", nullptr, most));

    Shelf::Section section{QLocale().toString(dateOf(day)), progress.join('\n'), {3, 3}};
    for (const exercises::PuzzleId& puzzle : puzzles) {
        const auto index = static_cast<std::size_t>(section.items.size());
        const bool isSolved = done.solved[index];
        section.items.append({{.picture = ShapeView::drawing(boards[index], {}),
                               .title = tr("%1. %2", "a puzzle").arg(index + 1).arg(LearnTexts::name(puzzle.kind)),
                               .note = isSolved ? tr("Solved") : PlayTexts::puzzleLevel(puzzle.level),
                               .isDone = isSolved},
                              assignments::DailyPuzzle{day, index},
                              !isSolved});
    }
    section.items.append(race(done, day));
    return {section};
}

Shelf::Item Shelves::race(const LearningProgress::DayRecord& done, exercises::Day day)
{
    const Setup setup = exercises::raceOf(day);
    const QString note = done.bestRace ? tr("Your best: %1").arg(timeText(*done.bestRace, TimeDetail::Milliseconds))
                                       : tr("%n line(s), against the clock", nullptr, setup.variant().number);
    return {{.picture = QString::fromLatin1(GameFace::of(setup.kind).picture).split(' '),
             .title = LearnTexts::race(),
             .note = note,
             .isDone = done.bestRace.has_value()},
            setup,
            true};
}

Shelves::Sections Shelves::glossary(const QStringList& ids)
{
    Shelf::Section first{.heading = tr("In this exercise"), .columns = {3, 5}};
    Shelf::Section rest{tr("Glossary"), tr("What the words of this game mean."), first.columns};
    for (const content::Term& term : content::glossary()) {
        Shelf::Section& section = ids.contains(term.id) ? first : rest;
        section.items.append({.content = {term.picture, term.name.shown(), term.meaning.shown()}});
    }
    return first.items.isEmpty() ? Sections{rest} : Sections{first, rest};
}

} // namespace fangkuai
