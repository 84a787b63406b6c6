#include "play/training/Tutor.h"

#include "data/storage/Notebook.h"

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

Tutor::Tutor(const Preferences& preferences, Notebook& notebook, const Clock& clock, QObject* parent)
    : QObject(parent), notebook_(notebook), clock_(clock), trainer_(preferences, clock, this)
{
    connect(&trainer_, &Trainer::stateChanged, this, &Tutor::followState);
    connect(&trainer_, &Trainer::helped, this, [this] { noteFirstTry(false); });
}

void Tutor::begin(const Assignment& assignment)
{
    Sheet sheet{assignment};
    if (const auto* puzzles = std::get_if<Puzzles>(&assignment))
        sheet.puzzle = pickPuzzle(*puzzles);
    else if (const auto* daily = std::get_if<DailyPuzzle>(&assignment))
        sheet.puzzle = learn::puzzlesOf(daily->day)[daily->index];
    else if (const auto* opener = std::get_if<Opener>(&assignment))
        sheet.fluency = std::min(notebook_.studies().openerFluency.value(opener->id()), fullFluency);

    thinker_.start([this, sheet, seed = freshSeed()](const Thinker::Job& job) mutable {
        if (const auto* opener = std::get_if<Opener>(&sheet.assignment)) {
            const auto kicking = sheet.fluency < fluencyForKicks ? learn::Kicking::Avoided : learn::Kicking::Allowed;
            sheet.drill = learn::dealDrill(opener->content().opener, seed, kicking);
            sheet.exercise = sheet.drill->exercise;
        } else if (sheet.puzzle) {
            sheet.exercise = learn::makePuzzle(*sheet.puzzle);
        } else {
            sheet.exercise = std::get<Lesson>(sheet.assignment).content().exercise;
        }
        job.report([this, sheet] {
            sheet_ = sheet;
            isFirstTry_ = true;
            ratingChange_.reset();
            trainer_.start(sheet_.exercise);
            emit began();
        });
    });
}

void Tutor::stop()
{
    thinker_.cancel();
    trainer_.stop();
}

learn::PuzzleId Tutor::pickPuzzle(Puzzles wanted) const
{
    const auto& ratings = notebook_.studies().ratings;
    Random random(freshSeed());
    // The weaker of two kinds drawn, so that the weakest comes most, and the strongest still comes.
    const auto draw = [&] { return learn::allPuzzleKinds[random.below(learn::allPuzzleKinds.size())]; };
    const learn::PuzzleKind kind = wanted.kind.value_or(
        std::ranges::min({draw(), draw()}, {}, [&](learn::PuzzleKind each) { return ratings[indexOf(each)].points; }));
    return {kind, wanted.level.value_or(ratings[indexOf(kind)].nextLevel(random)), freshSeed()};
}

std::optional<Assignment> Tutor::following() const
{
    if (const auto* lesson = std::get_if<Lesson>(&sheet_.assignment))
        return lesson->next();
    const auto* daily = std::get_if<DailyPuzzle>(&sheet_.assignment);
    if (daily == nullptr)
        return sheet_.assignment;
    const auto solved = notebook_.studies().on(daily->day).solved;
    for (std::size_t ahead = 1; ahead < solved.size(); ++ahead) {
        if (const std::size_t index = (daily->index + ahead) % solved.size(); !solved[index])
            return DailyPuzzle{daily->day, index};
    }
    return std::nullopt;
}

int Tutor::stars() const
{
    return Studies::mostStars - static_cast<int>(trainer_.help());
}

bool Tutor::hasGrownFluent() const
{
    const auto* opener = std::get_if<Opener>(&sheet_.assignment);
    return opener != nullptr && notebook_.studies().openerFluency.value(opener->id()) > sheet_.fluency;
}

void Tutor::followState(Trainer::State state)
{
    if (state == Trainer::State::Solved)
        noteSolved();
    if (state == Trainer::State::Solved || state == Trainer::State::Failed)
        noteFirstTry(state == Trainer::State::Solved);
}

void Tutor::noteFirstTry(bool solved)
{
    if (!std::exchange(isFirstTry_, false))
        return;
    if (const auto* opener = std::get_if<Opener>(&sheet_.assignment)) {
        // The outlines come back only for a slip in what they show, not for a missed pay-off.
        const bool slipped = !solved && !trainer_.attempt().openOutlines().empty();
        notebook_.change([id = opener->id(), step = solved ? 1 : (slipped ? -1 : 0)](Studies& studies) {
            studies.openerFluency[id] = std::clamp(studies.openerFluency.value(id) + step, 0, fullFluency);
        });
    } else if (std::holds_alternative<Puzzles>(sheet_.assignment)) {
        const learn::PuzzleId puzzle = sheet_.puzzle.value();
        const learn::Rating before = notebook_.studies().ratings[indexOf(puzzle.kind)];
        ratingChange_ = before.after(puzzle.level, solved).points - before.points;
        notebook_.change([puzzle, solved](Studies& studies) {
            learn::Rating& rating = studies.ratings[indexOf(puzzle.kind)];
            rating = rating.after(puzzle.level, solved);
        });
    }
}

void Tutor::noteSolved()
{
    if (const auto* lesson = std::get_if<Lesson>(&sheet_.assignment)) {
        notebook_.change([id = lesson->content().id, earned = stars()](Studies& studies) {
            studies.stars[id] = std::max(studies.stars.value(id), earned);
        });
    } else if (const auto* daily = std::get_if<DailyPuzzle>(&sheet_.assignment)) {
        notebook_.change([daily = *daily](Studies& studies) { studies.noteDailyPuzzle(daily.day, daily.index); });
    }
}

void Tutor::noteGame(const Match& match)
{
    const std::optional<learn::Day> day = learn::dayCountedFor(match);
    const Range<learn::Day> open{clock_.today() - std::chrono::days(1), clock_.today()};
    if (!day || !open.contains(*day) || match.outcome() != Outcome::Completed)
        return;
    notebook_.change([day = *day, time = std::chrono::ceil<Millis>(match.now())](Studies& studies) {
        studies.noteDailyRace(day, time);
    });
}

} // namespace fangkuai

#include "moc_Tutor.cpp"
