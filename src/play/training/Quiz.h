#pragma once

#include "ai/coach/Judge.h"
#include "ai/coach/Review.h"
#include "ai/exercises/Daily.h"
#include "base/Worker.h"
#include "play/training/TrainingBoard.h"

namespace fangkuai {

class ProgressStore;

/// Takes the player through their own mistakes, with the answer hidden, and notes when each is to come back.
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

    enum class Source : std::uint8_t { Review, DueToday };

    struct Question {
        /// As it is put.
        coach::Problem problem{};
        bool isMirrored = false;
        /// What the move in the game lost.
        int loss = 0;
        /// Its id among the reminders, whether or not it is one.
        QString id{};
        /// Only straight from a review.
        std::optional<coach::Mistake> mistake{};
        /// None until it has been tried, or its answer seen.
        std::optional<bool> passedAtFirst{};
    };

    /// A good move and what comes of it, beside a worse one if there is one to show.
    struct Answer {
        coach::Advice advice{};
        std::optional<coach::VariationStep> worse{};
    };

    Quiz(const Preferences& preferences, ProgressStore& progressStore, const Clock& clock, QObject* parent = nullptr);

    /// Puts the costliest certain mistakes of a game that the player has finished among the reminders.
    void noteReview(const coach::Review& review);

    /// There must be at least one.
    void begin(std::span<const coach::Mistake> mistakes);
    /// All that is due, from the reminder of this \a id. Returns whether there is any.
    bool beginDue(const QString& id);
    void stop();
    void retry();
    /// Before the first try, that counts as a slip.
    void showLine();
    void goOn();

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool isActive() const { return state_ != State::Idle; }
    [[nodiscard]] bool offersRetry() const { return isActive() && state_ != State::Done; }
    [[nodiscard]] bool offersLine() const;

    [[nodiscard]] Source source() const { return source_; }
    [[nodiscard]] const std::vector<Question>& questions() const { return questions_; }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] const Question& question() const { return questions_[index_]; }
    /// The piece that the player has placed since the question was last put, if any.
    [[nodiscard]] const std::optional<Lock>& tried() const { return tried_; }
    /// On that.
    [[nodiscard]] const std::optional<coach::Ruling>& ruling() const { return ruling_; }
    /// Whether that is the very move that was made in the game.
    [[nodiscard]] bool repeatsTheGame() const;
    /// While it is explaining.
    [[nodiscard]] const Answer& answer() const { return answer_; }

    TrainingBoard& board() { return board_; }
    [[nodiscard]] const TrainingBoard& board() const { return board_; }

signals:
    /// Also when a question is put anew.
    void stateChanged(fangkuai::Quiz::State state);
    /// The try has just passed, or has just failed or turned out to be out of reach.
    void judged(bool passed);

private:
    void begin(Source source, std::vector<Question> questions);
    void ask();
    void enter(State state);
    void follow(const Event& event);
    void rule(const std::optional<coach::Ruling>& ruling);
    void explain(Answer answer);
    void noteFirstTry(bool passed);

    ProgressStore& progressStore_;
    const Clock& clock_;
    TrainingBoard board_;
    State state_ = State::Idle;
    Source source_ = Source::Review;
    std::vector<Question> questions_;
    std::size_t index_ = 0;
    std::optional<Lock> tried_;
    std::optional<coach::Ruling> ruling_;
    Answer answer_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
