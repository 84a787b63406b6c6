#pragma once

#include "ai/solver/SolutionList.h"
#include "base/Text.h"
#include "play/practice/PerfectClearGuide.h"

namespace fangkuai {

/// Works out in the background which queues of a pattern make a perfect clear of the board in Practice, and how.
class OddsStudy : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Counting, Listing, Done, Stopped };

    /// The list of failing queues ends after this many.
    static constexpr int mostFailingListed = 20'000;

    struct Odds {
        std::shared_ptr<const solver::Question> question;
        int solved = 0;
        /// Of each queue that fails, only the pieces that the board could use.
        std::vector<solver::QueueTree::Queue> failing{};
    };

    OddsStudy(const GameEngine& engine, Practice& practice, PerfectClearGuide& guide, QObject* parent = nullptr);

    /// Turns to the board in Practice, and asks about it with a likely pattern. If that board has been studied, or one
    /// of its solutions is being played, the answer stays.
    void open();
    /// Starts to work on \a pattern, unless it cannot be read.
    void ask(const QString& pattern, int rows);
    /// Asks about another number of rows, with a likely pattern unless the player has written their own.
    void setRows(int rows, const QString& pattern);
    /// Stops the work, and keeps what it has found.
    void stop();
    /// Puts the board back with a queue that can play the solution at \a index, and plays that. Returns false if a
    /// piece would need more moves than the rules allow.
    bool demonstrate(std::size_t index);
    /// Puts the board back with \a queue.
    void setUp(const solver::QueueTree::Queue& queue);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool isWorking() const { return state_ == State::Counting || state_ == State::Listing; }
    /// Returns how far the counting or the listing has come.
    [[nodiscard]] int percentDone() const { return percentDone_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] RuleSet rules() const { return rules_; }
    /// Returns each number of rows that whole pieces can fill.
    [[nodiscard]] std::vector<int> possibleRows() const;
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] const QString& pattern() const { return pattern_; }
    [[nodiscard]] const std::optional<Failure>& patternFault() const { return patternFault_; }
    [[nodiscard]] const std::optional<Odds>& odds() const { return odds_; }
    /// Returns nothing until the state is State::Done, and even then if there are too many to list.
    [[nodiscard]] const std::optional<solver::SolutionList>& solutions() const { return solutions_; }

signals:
    void changed();
    void progressed(int percent);

private:
    [[nodiscard]] const Game& game() const { return engine_.match().game(); }
    [[nodiscard]] QString likelyPattern(int rows) const;
    void setState(State state);

    const GameEngine& engine_;
    Practice& practice_;
    PerfectClearGuide& guide_;
    State state_ = State::Idle;
    int percentDone_ = 0;
    RuleSet rules_ = rulesets::modern;
    /// The board has no full rows.
    Board board_;
    /// The held piece and the next ones, as they were when the board was opened.
    std::vector<PieceType> coming_;
    bool hasHeldPiece_ = false;
    int rows_ = 0;
    QString pattern_;
    std::optional<Failure> patternFault_;
    std::optional<Odds> odds_;
    std::optional<solver::SolutionList> solutions_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
