#include "play/training/AssignmentRunner.h"

#include "data/storage/ProgressStore.h"

#include <QRandomGenerator>

namespace fangkuai {
namespace {

using namespace assignments;

constexpr int fluencyForKicks = 3;

std::uint64_t freshSeed()
{
    // The seed is kept short enough to type after --seed.
    return QRandomGenerator::global()->bounded(1'000'000'000);
}

} // namespace

AssignmentRunner::AssignmentRunner(const Preferences& preferences, ProgressStore& progressStore, const Clock& clock,
                                   QObject* parent)
    : QObject(parent), progressStore_(progressStore), clock_(clock), exerciseRunner_(preferences, clock, this)
{
    connect(&exerciseRunner_, &ExerciseRunner::stateChanged, this, &AssignmentRunner::followState);
    connect(&exerciseRunner_, &ExerciseRunner::helped, this, [this] { noteFirstTry(false); });
}

void AssignmentRunner::begin(const Assignment& assignment)
{
    CurrentExercise next{assignment};
    if (const auto* puzzles = std::get_if<Puzzles>(&assignment))
        next.puzzle = pickPuzzle(*puzzles);
    else if (const auto* daily = std::get_if<DailyPuzzle>(&assignment))
        next.puzzle = exercises::puzzlesOf(daily->day)[daily->index];
    else if (const auto* opener = std::get_if<Opener>(&assignment))
        next.fluency = std::min(progressStore_.learning().openerFluency.value(opener->id()), fullFluency);

    auto addExercise = [next, seed = freshSeed()](const std::stop_token&) mutable {
        if (const auto* opener = std::get_if<Opener>(&next.assignment)) {
            const auto kicking =
                next.fluency < fluencyForKicks ? exercises::Kicking::Avoided : exercises::Kicking::Allowed;
            next.drill = exercises::dealDrill(opener->content().opener, seed, kicking);
            next.exercise = next.drill->exercise;
        } else if (next.puzzle) {
            next.exercise = exercises::makePuzzle(*next.puzzle);
        } else {
            next.exercise = std::get<Lesson>(next.assignment).content().exercise;
        }
        return next;
    };
    worker_.replace(addExercise, [this](CurrentExercise made) {
        current_ = std::move(made);
        isFirstTry_ = true;
        ratingChange_.reset();
        exerciseRunner_.start(current_.exercise);
        emit began();
    });
}

void AssignmentRunner::stop()
{
    worker_.cancel();
    exerciseRunner_.stop();
}

exercises::PuzzleId AssignmentRunner::pickPuzzle(Puzzles wanted) const
{
    const auto& ratings = progressStore_.learning().ratings;
    Random random(freshSeed());
    // Taking the weaker of two random kinds favours the player's weakest, yet leaves none out.
    const auto draw = [&] { return exercises::allPuzzleKinds[random.below(exercises::allPuzzleKinds.size())]; };
    const exercises::PuzzleKind kind = wanted.kind.value_or(std::ranges::min(
        {draw(), draw()}, {}, [&](exercises::PuzzleKind each) { return ratings[indexOf(each)].points; }));
    return {kind, wanted.level.value_or(ratings[indexOf(kind)].nextLevel(random)), freshSeed()};
}

std::optional<Assignment> AssignmentRunner::following() const
{
    if (const auto* lesson = std::get_if<Lesson>(&current_.assignment))
        return lesson->next();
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

int AssignmentRunner::stars() const
{
    return LearningProgress::mostStars - static_cast<int>(exerciseRunner_.help());
}

bool AssignmentRunner::hasGrownFluent() const
{
    const auto* opener = std::get_if<Opener>(&current_.assignment);
    return opener != nullptr && progressStore_.learning().openerFluency.value(opener->id()) > current_.fluency;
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
        // Fluency falls only for a mistake in the outlined shape, not for missing the clear that follows it.
        const bool slipped = !solved && !exerciseRunner_.attempt().openOutlines().empty();
        progressStore_.change([id = opener->id(), step = solved ? 1 : (slipped ? -1 : 0)](LearningProgress& learning) {
            learning.openerFluency[id] = std::clamp(learning.openerFluency.value(id) + step, 0, fullFluency);
        });
    } else if (std::holds_alternative<Puzzles>(current_.assignment)) {
        const exercises::PuzzleId puzzle = current_.puzzle.value();
        const exercises::Rating before = progressStore_.learning().ratings[indexOf(puzzle.kind)];
        ratingChange_ = before.after(puzzle.level, solved).points - before.points;
        progressStore_.change([puzzle, solved](LearningProgress& learning) {
            exercises::Rating& rating = learning.ratings[indexOf(puzzle.kind)];
            rating = rating.after(puzzle.level, solved);
        });
    }
}

void AssignmentRunner::noteSolved()
{
    if (const auto* lesson = std::get_if<Lesson>(&current_.assignment)) {
        progressStore_.change([id = lesson->content().id, earned = stars()](LearningProgress& learning) {
            learning.stars[id] = std::max(learning.stars.value(id), earned);
        });
    } else if (const auto* daily = std::get_if<DailyPuzzle>(&current_.assignment)) {
        progressStore_.change(
            [daily = *daily](LearningProgress& learning) { learning.noteDailyPuzzle(daily.day, daily.index); });
    }
}

void AssignmentRunner::noteGame(const Match& match)
{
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
