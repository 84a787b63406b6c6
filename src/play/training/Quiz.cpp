#include "play/training/Quiz.h"

#include "base/Clock.h"
#include "data/content/OpenerBook.h"
#include "data/storage/ProgressStore.h"
#include "play/training/Syllabus.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// Every other try is mirrored, so that the player learns the idea rather than the picture.
Quiz::Question questionFor(const QString& id, const Reminder& reminder)
{
    const auto mirrored = reminder.tries % 2 == 1 ? reminder.problem.mirrored() : std::nullopt;
    return {.problem = mirrored.value_or(reminder.problem),
            .isMirrored = mirrored.has_value(),
            .loss = reminder.loss,
            .proficiency = reminder.proficiency,
            .id = id};
}

/// The queue holds only the pieces that the player could see in the game.
StartingPosition startOf(const coach::Problem& problem)
{
    const std::vector<PieceType> seen = typesOf(std::span(problem.queue).first(problem.seen));
    return {.board = problem.board, .queue = seen, .heldPiece = problem.heldPiece};
}

} // namespace

Quiz::Quiz(const Preferences& preferences, ProgressStore& progressStore, const Clock& clock, QObject* parent)
    : QObject(parent), progressStore_(progressStore), clock_(clock), board_(preferences, clock, this)
{
    connect(&board_.engine(), &GameEngine::happened, this, &Quiz::follow);
    connect(&board_.engine(), &GameEngine::gameOver, this, [this] {
        if (state_ == State::Asking && !tried_) // Match::longest ran out, or a held piece had no room.
            QMetaObject::invokeMethod(this, &Quiz::retry, Qt::QueuedConnection);
    });
}

void Quiz::noteReview(const coach::Review& review)
{
    const Syllabus syllabus(progressStore_.learning());
    std::vector<coach::Mistake> understood = review.mistakes;
    std::erase_if(understood, [&](const coach::Mistake& mistake) { return !syllabus.allows(mistake.reason); });
    const QList<Reminder> picked = Reminders::pickedFrom(understood, clock_.today());
    progressStore_.change([picked, habits = review.habits, aim = review.aim](LearningProgress& learning) {
        learning.habits = learning.habits.followedBy(habits, aim);
        for (const Reminder& reminder : picked)
            learning.reminders.add(reminder);
    });
}

void Quiz::begin(std::span<const coach::Mistake> mistakes, bool areOwn)
{
    areOwn_ = areOwn;
    std::vector<Question> questions;
    for (const coach::Mistake& mistake : mistakes) {
        questions.push_back({.problem = mistake.problem,
                             .loss = mistake.loss,
                             .proficiency = mistake.proficiency,
                             .id = Reminders::idOf(mistake.problem),
                             .mistake = mistake});
    }
    begin(Source::Review, std::move(questions));
}

bool Quiz::beginDue(const QString& id)
{
    const Reminders& reminders = progressStore_.learning().reminders;
    QStringList due = reminders.due(clock_.today());
    if (reminders.all().contains(id) && !due.contains(id))
        return beginReminders(Source::DueToday, {id});
    std::ranges::rotate(due, std::ranges::find(due, id));
    return beginReminders(Source::DueToday, due);
}

bool Quiz::beginAbout(std::optional<coach::Reason> reason)
{
    return beginReminders(Source::Insights, progressStore_.learning().reminders.about(reason, clock_.today()));
}

bool Quiz::beginReminders(Source source, const QStringList& ids)
{
    if (ids.isEmpty())
        return false;
    std::vector<Question> questions;
    for (const QString& id : ids.mid(0, Reminders::most)) // The queue of an earlier release may be far longer.
        questions.push_back(questionFor(id, progressStore_.learning().reminders.all()[id]));
    begin(source, std::move(questions));
    return true;
}

void Quiz::begin(Source source, std::vector<Question> questions)
{
    source_ = source;
    questions_ = std::move(questions);
    index_ = 0;
    ask();
}

void Quiz::stop()
{
    enter(State::Idle);
    board_.stop();
    questions_.clear();
}

void Quiz::retry()
{
    if (offersRetry())
        ask();
}

void Quiz::goOn()
{
    if (!offersRetry())
        return;
    if (index_ + 1 < questions_.size()) {
        ++index_;
        ask();
    } else {
        enter(State::Done);
    }
}

void Quiz::dismiss()
{
    if (!offersRetry())
        return;
    questions_[index_].isDismissed = true;
    progressStore_.change([id = question().id](LearningProgress& learning) { learning.reminders.dismiss(id); });
    goOn();
}

void Quiz::ask()
{
    tried_.reset();
    ruling_.reset();
    enter(State::Thinking);
    board_.input().setHoldAllowed(question().problem.rules().allows(Action::Hold));
    const RuleSet rules = question().problem.ruleSet();
    board_.start(startOf(question().problem), rules.isLikeModern() ? rules.whole() : rulesets::modern);
    // If a tall stack comes from a game with other rules, the piece may have no room to appear here.
    enter(board_.game().isOver() ? State::OutOfReach : State::Asking);
}

void Quiz::enter(State state)
{
    worker_.cancel();
    state_ = state;
    board_.input().setOpen(state == State::Asking);
    emit stateChanged(state);
    if (state == State::Passed || state == State::Failed || state == State::OutOfReach)
        emit judged(state == State::Passed);
}

void Quiz::follow(const Event& event)
{
    if (state_ != State::Asking || event.kind != Event::Kind::Locked)
        return;
    const Lock& lock = tried_.emplace(event.lock);
    enter(State::Thinking);
    const auto judgeMove = [problem = question().problem, proficiency = question().proficiency,
                            lock](const std::stop_token& stop) {
        const auto plan = coach::planOn(problem, lock.piece.type, modernRules().cells(lock.piece), lock.clear.spin);
        return plan ? coach::judge(problem, *plan, proficiency, content::openerIndex(), stop) : std::nullopt;
    };
    worker_.replace(judgeMove, [this](const std::optional<coach::Ruling>& ruling) { applyRuling(ruling); });
}

void Quiz::applyRuling(const std::optional<coach::Ruling>& ruling)
{
    ruling_ = ruling;
    if (ruling)
        noteFirstTry(ruling->passes());
    enter(!ruling ? State::OutOfReach : (ruling->passes() ? State::Passed : State::Failed));
}

bool Quiz::repeatsTheGame() const
{
    const Question& asked = question();
    if (!tried_ || !asked.mistake)
        return false;
    const Piece& played = asked.mistake->played.plan.placement.piece;
    return std::ranges::is_permutation(modernRules().cells(tried_->piece), asked.problem.rules().cells(played));
}

bool Quiz::offersVariation() const
{
    return offersRetry() && state_ != State::Thinking && state_ != State::Explaining;
}

void Quiz::showVariation()
{
    if (!offersVariation())
        return;
    noteFirstTry(false);
    if (ruling_ && ruling_->fault) {
        explain({ruling_->fault->advice, ruling_->fault->played});
    } else if (const std::optional<coach::Mistake>& mistake = question().mistake) {
        explain({mistake->advice, mistake->played});
    } else {
        enter(State::Thinking);
        const auto advise = [problem = question().problem, proficiency = question().proficiency](
                                const std::stop_token& stop) { return coach::advise(problem, proficiency, stop); };
        worker_.replace(advise, [this](const std::optional<coach::Advice>& advice) {
            if (advice)
                explain({.advice = *advice});
            else
                enter(State::OutOfReach);
        });
    }
}

void Quiz::explain(Answer answer)
{
    answer_ = std::move(answer);
    enter(State::Explaining);
}

void Quiz::noteFirstTry(bool passed)
{
    Question& asked = questions_[index_];
    if (asked.passedAtFirst)
        return;
    asked.passedAtFirst = passed;
    // A mistake that is failed again joins the reminders, even if it was not among its game's costliest.
    const exercises::Day today = clock_.today();
    QList<Reminder> joining;
    if (!passed && asked.mistake && areOwn_)
        joining = Reminders::pickedFrom({&*asked.mistake, 1}, today);
    progressStore_.change([joining, id = asked.id, passed, today](LearningProgress& learning) {
        learning.reminders.noteTry(id, passed, today);
        for (Reminder reminder : joining) {
            reminder.noteTry(passed, today);
            learning.reminders.add(reminder);
        }
    });
}

} // namespace fangkuai

#include "moc_Quiz.cpp"
