#include "window/learn/ExerciseTexts.h"

#include "base/Text.h"
#include "game/core/Notation.h"
#include "play/training/Syllabus.h"
#include "window/learn/DrillTexts.h"
#include "window/text/GameTexts.h"
#include "window/text/LearnTexts.h"
#include "window/text/PlayTexts.h"
#include "window/text/TacticTexts.h"

namespace fangkuai {
namespace {

KeySet keysOf(const content::Lesson& lesson)
{
    KeySet keys;
    for (const Action action : lesson.keys)
        keys = keys.with(KeySet(action));
    return keys;
}

/// Writes \a queue with a dot before each new bag, of which the first comes after \a leftInBag pieces.
QString lettersByBag(std::span<const PieceType> queue, std::size_t leftInBag)
{
    QStringList words;
    for (std::size_t index = 0; index < queue.size(); ++index) {
        if (index > 0 && index % allPieceTypes.size() == leftInBag)
            words.append(QStringLiteral("·"));
        words.append(toQString(lettersOf(queue.subspan(index, 1))));
    }
    return words.join(QStringLiteral("  "));
}

} // namespace

QString ExerciseTexts::lessonNumber(assignments::Lesson lesson)
{
    return tr("Lesson %1.%2").arg(lesson.chapter + 1).arg(lesson.index + 1);
}

ExerciseTexts ExerciseTexts::of(const AssignmentRunner::CurrentExercise& current)
{
    if (const auto* lesson = std::get_if<assignments::Lesson>(&current.assignment)) {
        ExerciseTexts texts = ofLesson(*lesson);
        if (current.stopsAt) {
            texts.tab = JourneyTab::Scroll;
            texts.shelfName = GameTexts::name(GameKind::Journey);
        } else if (current.returnsTo) {
            const bool isDaily = std::holds_alternative<assignments::DailyPuzzle>(*current.returnsTo);
            texts.tab = isDaily ? LearnTab::Today : LearnTab::Puzzles;
            texts.shelfName = isDaily ? tr("Today") : tr("Puzzles");
            texts.skip = texts.next = tr("Back to the puzzles");
        }
        return texts;
    }
    if (!current.puzzle)
        return ofOpener(current);
    ExerciseTexts texts = ofPuzzle(current.puzzle.value());
    if (const auto* puzzles = std::get_if<assignments::Puzzles>(&current.assignment);
        puzzles != nullptr && puzzles->theme) {
        texts.title = TacticTexts::name(*puzzles->theme);
        texts.lesson = Syllabus::lessonFor(*puzzles->theme);
    }
    if (current.lacking) {
        texts.lesson = Syllabus::lessonFor(*current.lacking);
        texts.text += '\n' + tr("You are ready for harder ones. They come after this lesson:");
    }
    if (const auto* daily = std::get_if<assignments::DailyPuzzle>(&current.assignment)) {
        texts.tab = LearnTab::Today;
        texts.shelfName = texts.kind = tr("Today");
        texts.place = tr("Puzzle %1 of %2").arg(daily->index + 1).arg(exercises::puzzlesADay);
    }
    return texts;
}

ExerciseTexts ExerciseTexts::ofLesson(assignments::Lesson lesson)
{
    const content::Chapter& chapter = content::chapters()[lesson.chapter];
    const content::Lesson& content = lesson.content();
    // The first chapter brings the keys in one by one.
    KeySet met;
    for (std::size_t index = 0; lesson.chapter == 0 && index <= lesson.index; ++index)
        met = met.with(keysOf(chapter.lessons[index])).with(KeySet(Action::Left)).with(KeySet(Action::Right));
    return {
        .tab = LearnTab::Lessons,
        .shelfName = tr("Lessons"),
        .kind = lessonNumber(lesson),
        .place = chapter.title.shown(),
        .title = content.title.shown(),
        .text = content.text.shown(),
        .idea = content.idea.shown(),
        .skip = tr("Skip"),
        .next = lesson.index + 1 < chapter.lessons.size() ? tr("Next lesson") : tr("Next chapter"),
        .terms = content.terms,
        .keysMet = met,
        .keysTaught = keysOf(content),
    };
}

ExerciseTexts ExerciseTexts::ofPuzzle(const exercises::PuzzleId& puzzle)
{
    const bool isDig = puzzle.kind == exercises::PuzzleKind::Dig;
    return {
        .tab = LearnTab::Puzzles,
        .shelfName = tr("Puzzles"),
        .kind = tr("Puzzle"),
        .place = PlayTexts::puzzleLevel(puzzle.level),
        .title = LearnTexts::name(puzzle.kind),
        .text = exercises::techniquesFor(puzzle.kind, puzzle.level).contains(exercises::Technique::Hold)
            ? tr("No other pieces will come. You may hold.")
            : tr("No other pieces will come."),
        .skip = tr("Skip"),
        .next = tr("Next puzzle"),
        .terms = {isDig ? QStringLiteral("garbage") : toQString(nameOf(puzzle.kind)), "hold", "soft-drop", "overhang",
                  "tuck", "kick", "burn"},
        .lesson = Syllabus::lessonFor(puzzle.kind),
        .isAdvanced = !exercises::techniquesFor(puzzle.kind, puzzle.level).empty(),
    };
}

ExerciseTexts ExerciseTexts::ofOpener(const AssignmentRunner::CurrentExercise& current)
{
    ExerciseTexts texts{
        .tab = LearnTab::Openers,
        .shelfName = tr("Openers"),
        .kind = tr("Opener"),
        .skip = tr("Deal again"),
        .next = tr("Deal again"),
        .terms = {"opener", "bag", "t-spin", "perfect-clear", "soft-drop", "tuck", "kick"},
        .isAdvanced = true,
    };
    if (const auto* second = std::get_if<assignments::SecondClear>(&current.assignment)) {
        // The previews do not reach to the end, and a player is judged only on what they can see.
        texts.title = secondClearName();
        texts.text = tr("The same game goes on. Its next pieces are:") + '\n'
            + lettersByBag(current.exercise.start.queue, second->supply.queue.size() % allPieceTypes.size());
    } else if (std::holds_alternative<assignments::OpenerChoice>(current.assignment)) {
        QStringList names;
        for (const content::OpenerPage& page : current.openers)
            names.append(DrillTexts::name(page));
        texts.title = DrillTexts::choiceName();
        texts.text = tr("You know: %1").arg(names.join(" · "));
    } else {
        texts.title = DrillTexts::name(current.openers.front());
        texts.text = current.openers.front().text.shown();
    }
    return texts;
}

QString ExerciseTexts::secondClearName()
{
    return tr("Second perfect clear");
}

} // namespace fangkuai
