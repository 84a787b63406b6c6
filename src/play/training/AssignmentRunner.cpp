#include "play/training/AssignmentRunner.h"

#include "data/storage/ProgressStore.h"

#include <QRandomGenerator>

namespace fangkuai {
namespace {

using namespace assignments;

constexpr int fluencyForKicks = 3;

std::uint64_t freshSeed()
{
    // Short enough to type after --seed.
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
    CurrentExercise sheet{assignment};
    if (const auto* puzzles = std::get_if<Puzzles>(&assignment))
        sheet.puzzle = pickPuzzle(*puzzles);
    else if (const auto* daily = std::get_if<DailyPuzzle>(&assignment))
        sheet.puzzle = exercises::puzzlesOf(daily->day)[daily->index];
    else if (const auto* opener = std::get_if<Opener>(&assignment))
        sheet.fluency = std::min(progressStore_.learning().openerFluency.value(opener->id()), fullFluency);

    auto addExercise = [sheet, seed = freshSeed()](const std::stop_token&) mutable {
        if (const auto* opener = std::get_if<Opener>(&sheet.assignment)) {
            const auto kicking =
                sheet.fluency < fluencyForKicks ? exercises::Kicking::Avoided : exercises::Kicking::Allowed;
            sheet.drill = exercises::dealDrill(opener->content().opener, seed, kicking);
            sheet.exercise = sheet.drill->exercise;
        } else if (sheet.puzzle) {
            sheet.exercise = exercises::makePuzzle(*sheet.puzzle);
        } else {
            sheet.exercise = std::get<Lesson>(sheet.assignment).content().exercise;
        }
        return sheet;
    };
    worker_.replace(addExercise, [this](CurrentExercise made) {
        sheet_ = std::move(made);
        isFirstTry_ = true;
        ratingChange_.reset();
        exerciseRunner_.start(sheet_.exercise);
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
    // The weaker of two kinds drawn, so that the weakest comes most, and the strongest still comes.
    const auto draw = [&] { return exercises::allPuzzleKinds[random.below(exercises::allPuzzleKinds.size())]; };
    const exercises::PuzzleKind kind = wanted.kind.value_or(std::ranges::min(
        {draw(), draw()}, {}, [&](exercises::PuzzleKind each) { return ratings[indexOf(each)].points; }));
    return {kind, wanted.level.value_or(ratings[indexOf(kind)].nextLevel(random)), freshSeed()};
}

std::optional<Assignment> AssignmentRunner::following() const
{
    if (const auto* lesson = std::get_if<Lesson>(&sheet_.assignment))
        return lesson->next();
    const auto* daily = std::get_if<DailyPuzzle>(&sheet_.assignment);
    if (daily == nullptr)
        return sheet_.assignment;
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
    const auto* opener = std::get_if<Opener>(&sheet_.assignment);
    return opener != nullptr && progressStore_.learning().openerFluency.value(opener->id()) > sheet_.fluency;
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
    if (const auto* opener = std::get_if<Opener>(&sheet_.assignment)) {
        // The outlines come back only for a slip in what they show, not for a missed pay-off.
        const bool slipped = !solved && !exerciseRunner_.attempt().openOutlines().empty();
        progressStore_.change([id = opener->id(), step = solved ? 1 : (slipped ? -1 : 0)](LearningProgress& learning) {
            learning.openerFluency[id] = std::clamp(learning.openerFluency.value(id) + step, 0, fullFluency);
        });
    } else if (std::holds_alternative<Puzzles>(sheet_.assignment)) {
        const exercises::PuzzleId puzzle = sheet_.puzzle.value();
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
    if (const auto* lesson = std::get_if<Lesson>(&sheet_.assignment)) {
        progressStore_.change([id = lesson->content().id, earned = stars()](LearningProgress& learning) {
            learning.stars[id] = std::max(learning.stars.value(id), earned);
        });
    } else if (const auto* daily = std::get_if<DailyPuzzle>(&sheet_.assignment)) {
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
