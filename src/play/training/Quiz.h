#pragma once

#include "ai/coach/Judge.h"
#include "ai/coach/Review.h"
#include "ai/exercises/Daily.h"
#include "base/Worker.h"
#include "play/training/TrainingBoard.h"

namespace fangkuai {

class ProgressStore;

/// `Quiz` lets the player retry their own mistakes with the answer hidden, and schedules when each comes back.
class Quiz : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle,
        Asking,
        Thinking,
        Passed,
        Failed,
        OutOfReach, ///< The game's own rules, or its speed, would not have let the piece get there.
        Explaining,
        Done,
    };
    Q_ENUM(State)

    enum class Source : std::uint8_t { Review, DueToday, Insights };

    struct Question {
        /// The position as the player sees it, which may be mirrored.
        coach::Problem problem{};
        bool isMirrored = false;
        /// The loss of the move that was played in the game.
        int loss = 0;
        coach::Proficiency proficiency = coach::Proficiency::Beginner;
        /// The id that the question has, or would have, among the reminders.
        QString id{};
        /// This is set only if the question comes straight from a review.
        std::optional<coach::Mistake> mistake{};
        /// Whether the first try passed. It is empty until the player has tried, or has seen the answer.
        std::optional<bool> passedAtFirst{};
        bool isDismissed = false;
    };

    /// An `Answer` holds a good move and what follows from it, and a worse move to compare, if there is one.
    struct Answer {
        coach::Advice advice{};
        std::optional<coach::VariationStep> worse{};
    };

    Quiz(const Preferences& preferences, ProgressStore& progressStore, const Clock& clock, QObject* parent = nullptr);

    /// Notes the habits that a finished game shows, and adds its costliest clear mistakes to the reminders, if they are
    /// in what the player knows.
    void noteReview(const coach::Review& review);

    /// Starts a quiz on \a mistakes, which must not be empty.
    void begin(std::span<const coach::Mistake> mistakes, bool areOwn = true);
    /// Starts a quiz on all due reminders, beginning with the one of this \a id. If that one is not due yet, it is
    /// asked alone. Returns false if there is nothing to ask.
    bool beginDue(const QString& id);
    /// Starts a quiz on the reminders for this \a reason, or for any, due or not. Returns false if there is none.
    bool beginAbout(std::optional<coach::Reason> reason);
    void stop();
    void retry();
    /// Shows the answer. Before the first try, that counts as a failure.
    void showVariation();
    void goOn();
    /// Takes the question out of this quiz, of the reminders and of reviews.
    void dismiss();

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool isActive() const { return state_ != State::Idle; }
    [[nodiscard]] bool offersRetry() const { return isActive() && state_ != State::Done; }
    [[nodiscard]] bool offersVariation() const;

    [[nodiscard]] Source source() const { return source_; }
    [[nodiscard]] const std::vector<Question>& questions() const { return questions_; }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] const Question& question() const { return questions_[index_]; }
    /// Returns the piece that the player has placed since the question was last asked, if any.
    [[nodiscard]] const std::optional<Lock>& tried() const { return tried_; }
    /// Returns the coach's ruling on the player's try, once there is one.
    [[nodiscard]] const std::optional<coach::Ruling>& ruling() const { return ruling_; }
    /// Whether the player's try is the same move that they made in the game.
    [[nodiscard]] bool repeatsTheGame() const;
    /// Returns the answer, which is valid only in State::Explaining.
    [[nodiscard]] const Answer& answer() const { return answer_; }

    TrainingBoard& board() { return board_; }
    [[nodiscard]] const TrainingBoard& board() const { return board_; }

signals:
    /// This is also emitted when a question is asked again.
    void stateChanged(fangkuai::Quiz::State state);
    /// The try has just passed, or has just failed or turned out to be out of reach.
    void judged(bool passed);

private:
    void begin(Source source, std::vector<Question> questions);
    bool beginReminders(Source source, const QStringList& ids);
    void ask();
    void enter(State state);
    void follow(const Event& event);
    void applyRuling(const std::optional<coach::Ruling>& ruling);
    void explain(Answer answer);
    void noteFirstTry(bool passed);

    ProgressStore& progressStore_;
    const Clock& clock_;
    TrainingBoard board_;
    State state_ = State::Idle;
    Source source_ = Source::Review;
    std::vector<Question> questions_;
    /// Whether the mistakes are the player's own. Only those may join the reminders.
    bool areOwn_ = true;
    std::size_t index_ = 0;
    std::optional<Lock> tried_;
    std::optional<coach::Ruling> ruling_;
    Answer answer_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
