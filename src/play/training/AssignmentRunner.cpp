#include "play/training/AssignmentRunner.h"

#include "ai/exercises/DrillDealer.h"
#include "data/storage/ProgressStore.h"
#include "play/training/Syllabus.h"

#include <QRandomGenerator>

namespace fangkuai {
namespace {

using namespace assignments;

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->bounded(exercises::shortSeeds);
}

} // namespace

AssignmentRunner::AssignmentRunner(const Preferences& preferences, ProgressStore& progressStore, const Clock& clock,
                                   QObject* parent)
    : QObject(parent), progressStore_(progressStore), clock_(clock), exerciseRunner_(preferences, clock, this)
{
    connect(&exerciseRunner_, &ExerciseRunner::stateChanged, this, &AssignmentRunner::followState);
    connect(&exerciseRunner_, &ExerciseRunner::helped, this, [this] { noteFirstTry(false); });
}

void AssignmentRunner::begin(const Assignment& assignment, const std::optional<Assignment>& returnsTo)
{
    prepare({.assignment = assignment, .returnsTo = returnsTo});
}

void AssignmentRunner::beginStretch(Lesson first, Lesson last)
{
    prepare({.assignment = first, .stopsAt = last});
}

void AssignmentRunner::goOn()
{
    prepare({.assignment = following().value(), .stopsAt = current_.stopsAt});
}

void AssignmentRunner::prepare(CurrentExercise next)
{
    const Syllabus syllabus(progressStore_.learning());
    const Assignment assignment = next.assignment;
    if (const auto* puzzles = std::get_if<Puzzles>(&assignment))
        next = pickPuzzle(*puzzles);
    else if (const auto* daily = std::get_if<DailyPuzzle>(&assignment))
        next.puzzle = syllabus.puzzlesOf(daily->day)[daily->index];
    else
        pickOpeners(next);

    auto make = [next, known = syllabus.known(), seed = freshSeed()](const std::stop_token& stop) mutable {
        addExercise(next, known, seed, stop);
        return next;
    };
    worker_.replace(make, [this](CurrentExercise made) {
        if (made.exercise.tasks.empty()) {
            emit couldNotDeal();
            return;
        }
        current_ = std::move(made);
        isFirstTry_ = true;
        hasEndedChapter_ = false;
        ratingChange_.reset();
        exerciseRunner_.start(current_.exercise);
        emit began();
    });
}

void AssignmentRunner::pickOpeners(CurrentExercise& next) const
{
    const OpenerLibrary library(progressStore_.learning());
    if (std::holds_alternative<OpenerChoice>(next.assignment)) {
        next.openers = library.toChooseFrom();
        next.hidesShape = true;
    } else if (const auto* opener = std::get_if<Opener>(&next.assignment)) {
        if (const std::optional<content::OpenerPage> page = library.pageWithId(opener->id)) {
            next.openers = {*page};
            next.fluency = library.fluencyIn(*page);
        }
        next.hidesShape = opener->isFromMemory || next.fluency >= LearningProgress::fluencyToHide;
    }
}

void AssignmentRunner::addExercise(CurrentExercise& next, const exercises::Techniques& known, std::uint64_t seed,
                                   const std::stop_token& stop)
{
    using namespace exercises;
    if (!next.openers.empty()) {
        std::vector<exercises::Opener> openers;
        std::ranges::transform(next.openers, std::back_inserter(openers), &content::OpenerPage::opener);
        // A newcomer first sees the opener succeed.
        const auto hopeless = next.fluency > 0 || next.hidesShape ? HopelessDeals::Allowed : HopelessDeals::Barred;
        next.drill = std::holds_alternative<OpenerChoice>(next.assignment)
            ? dealChoice(openers, seed, stop)
            : dealDrill(openers.front(), seed, hopeless, stop);
        if (next.drill)
            next.exercise = next.drill->exercise;
    } else if (const auto* second = std::get_if<SecondClear>(&next.assignment)) {
        next.exercise = nextPerfectClear(second->supply, stop);
    } else if (const auto* puzzles = std::get_if<Puzzles>(&next.assignment); puzzles != nullptr && puzzles->theme) {
        next.puzzle = findPuzzle(*puzzles->theme, next.puzzle->level, next.puzzle->seed, stop);
        next.exercise = makePuzzle(*next.puzzle);
    } else if (next.puzzle) {
        next.exercise = makePuzzleFor(*next.puzzle, known);
    } else if (const auto* lesson = std::get_if<Lesson>(&next.assignment)) {
        next.exercise = lesson->content().exercise;
    }
}

void AssignmentRunner::stop()
{
    worker_.cancel();
    exerciseRunner_.stop();
}

AssignmentRunner::CurrentExercise AssignmentRunner::pickPuzzle(Puzzles wanted) const
{
    const Syllabus syllabus(progressStore_.learning());
    const auto& ratings = progressStore_.learning().ratings;
    std::vector<exercises::PuzzleKind> kinds;
    std::ranges::copy_if(exercises::allPuzzleKinds, std::back_inserter(kinds),
                         [&](exercises::PuzzleKind each) { return syllabus.allows(each); });
    Random random(freshSeed());
    // Taking the weaker of two random kinds favours the player's weakest, yet leaves none out.
    const auto draw = [&] { return kinds[random.below(static_cast<int>(kinds.size()))]; };
    const exercises::PuzzleKind weak = std::ranges::min(
        {draw(), draw()}, {}, [&](exercises::PuzzleKind each) { return ratings[indexOf(each)].points; });
    const exercises::PuzzleKind kind = wanted.theme ? wanted.theme->kind : wanted.kind.value_or(weak);
    // A player who names a level gets it, which is also the way to show a technique without its lesson.
    if (wanted.level)
        return {.assignment = wanted, .puzzle = exercises::PuzzleId{kind, *wanted.level, freshSeed()}};
    const int level = ratings[indexOf(kind)].nextLevel(random);
    const exercises::PuzzleId puzzle = exercises::withinReach({kind, level, freshSeed()}, syllabus.known());
    // One who names a theme gets that too, if only at its lowest level.
    if (wanted.theme)
        return {.assignment = wanted,
                .puzzle = puzzle.kind == kind ? puzzle
                                              : exercises::PuzzleId{kind, exercises::puzzleLevels.least, puzzle.seed}};
    return {.assignment = wanted, .puzzle = puzzle, .lacking = exercises::firstMissing(kind, level, syllabus.known())};
}

std::optional<Assignment> AssignmentRunner::following() const
{
    if (current_.returnsTo)
        return current_.returnsTo;
    if (const auto* lesson = std::get_if<Lesson>(&current_.assignment))
        return *lesson == current_.stopsAt ? std::nullopt : lesson->next();
    if (const std::optional<SecondClear> second = secondClear())
        return *second;
    if (const auto* second = std::get_if<SecondClear>(&current_.assignment))
        return second->opener;
    const auto* daily = std::get_if<DailyPuzzle>(&current_.assignment);
    if (daily == nullptr)
        return current_.assignment;
    const auto solved = progressStore_.learning().on(daily->day).solved;
    for (std::size_t ahead = 1; ahead < solved.size(); ++ahead) {
        if (const std::size_t index = (daily->index + ahead) % solved.size(); !solved[index])
            return DailyPuzzle{daily->day, index};
    }
    return std::nullopt;
}

std::optional<SecondClear> AssignmentRunner::secondClear() const
{
    const auto* opener = std::get_if<Opener>(&current_.assignment);
    const exercises::Attempt& attempt = exerciseRunner_.attempt();
    if (opener == nullptr || !current_.exercise.allowsBailOut
        || exerciseRunner_.state() != ExerciseRunner::State::Solved || attempt.progress().field.stackHeight() > 0)
        return std::nullopt;
    solver::Supply supply = attempt.supply();
    std::ranges::copy(current_.drill.value().laterPieces, std::back_inserter(supply.queue));
    return SecondClear{*opener, supply};
}

int AssignmentRunner::stars() const
{
    return LearningProgress::mostStars - static_cast<int>(exerciseRunner_.help());
}

int AssignmentRunner::fluencyChange() const
{
    const auto* opener = std::get_if<Opener>(&current_.assignment);
    return opener != nullptr ? progressStore_.learning().openerFluency.value(opener->id) - current_.fluency : 0;
}

void AssignmentRunner::followState(ExerciseRunner::State state)
{
    if (state == ExerciseRunner::State::Solved)
        noteSolved();
    if (state == ExerciseRunner::State::Solved || state == ExerciseRunner::State::Failed)
        noteFirstTry(state == ExerciseRunner::State::Solved);
}

void AssignmentRunner::noteFirstTry(bool solved)
{
    if (!std::exchange(isFirstTry_, false))
        return;
    if (const auto* opener = std::get_if<Opener>(&current_.assignment)) {
        noteFluency(opener->id, solved);
    } else if (std::holds_alternative<Puzzles>(current_.assignment)) {
        const exercises::PuzzleId puzzle = current_.puzzle.value();
        const exercises::Rating before = progressStore_.learning().ratings[indexOf(puzzle.kind)];
        ratingChange_ = before.after(puzzle.level, solved).points - before.points;
        progressStore_.change([puzzle, solved](LearningProgress& learning) {
            exercises::Rating& rating = learning.ratings[indexOf(puzzle.kind)];
            rating = rating.after(puzzle.level, solved);
        });
        if (solved)
            noteShown(exercises::techniquesFor(puzzle.kind, puzzle.level));
    }
}

void AssignmentRunner::noteFluency(const QString& id, bool solved)
{
    // Fluency falls only for a mistake in the outlined shape, not for missing the clear that follows it.
    if (!solved && exerciseRunner_.attempt().openOutlines().empty())
        return;
    progressStore_.change([id, solved, wasHidden = current_.hidesShape](LearningProgress& learning) {
        int& fluency = learning.openerFluency[id];
        if (!solved)
            fluency = std::clamp(fluency - 1, 0, LearningProgress::fluencyToHide);
        else if (wasHidden)
            fluency = LearningProgress::fluencyToKnow;
        else if (fluency < LearningProgress::fluencyToHide)
            ++fluency;
    });
}

void AssignmentRunner::noteSolved()
{
    if (const auto* lesson = std::get_if<Lesson>(&current_.assignment)) {
        const auto isMissing = [this](const content::Lesson& each) {
            return progressStore_.learning().stars.value(each.id) == 0;
        };
        const std::vector<content::Lesson>& chapter = content::chapters()[lesson->chapter].lessons;
        const auto missing = std::ranges::count_if(chapter, isMissing);
        hasEndedChapter_ =
            isMissing(lesson->content()) ? missing == 1 : missing == 0 && lesson->index + 1 == chapter.size();
        progressStore_.change([id = lesson->content().id, earned = stars()](LearningProgress& learning) {
            learning.stars[id] = std::max(learning.stars.value(id), earned);
        });
    } else if (const auto* daily = std::get_if<DailyPuzzle>(&current_.assignment)) {
        progressStore_.change(
            [daily = *daily](LearningProgress& learning) { learning.noteDailyPuzzle(daily.day, daily.index); });
    }
}

void AssignmentRunner::noteShown(const exercises::Techniques& techniques)
{
    if (std::ranges::includes(progressStore_.learning().shown, techniques))
        return;
    progressStore_.change(
        [techniques](LearningProgress& learning) { learning.shown.insert(techniques.begin(), techniques.end()); });
}

void AssignmentRunner::noteGame(const Match& match)
{
    if (match.seating().isLocal(match.viewpoint()) && !match.seating().isShared() && !match.isAssisted())
        noteShown(exercises::techniquesShownIn(match.game(match.viewpoint())));

    const std::optional<exercises::Day> day = exercises::dayCountedFor(match);
    const Range<exercises::Day> open{clock_.today() - std::chrono::days(1), clock_.today()};
    if (!day || !open.contains(*day) || match.outcome() != Outcome::Completed)
        return;
    progressStore_.change([day = *day, time = std::chrono::ceil<Millis>(match.now())](LearningProgress& learning) {
        learning.noteDailyRace(day, time);
    });
}

} // namespace fangkuai

#include "moc_AssignmentRunner.cpp"
