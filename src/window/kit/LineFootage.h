#pragma once

#include "ai/moves/Route.h"
#include "ai/moves/Turn.h"
#include "window/clip/Footage.h"

#include <QCoreApplication>

namespace fangkuai {

/// Films a line of moves that nobody has played: each piece is steered to its place key by key, slowly enough to
/// follow, while the key is named beside the board.
class LineFootage {
    Q_DECLARE_TR_FUNCTIONS(LineFootage)

public:
    struct Line {
        Turn start;
        Solution moves;
        QString title;
        QString subtitle{};
        /// The move that was played in place of the line's first. It is shown crossed out.
        std::optional<Piece> rejected{};
    };

    static Footage of(const Line& line);

private:
    explicit LineFootage(const Line& line) : line_(line), turn_(line.start) {}

    void play(const Placement& placement);
    void follow(const RouteStep& step);
    void lock(const Plan& plan, int dropRows);
    /// Adds frames in which things stay as they are for this \a time.
    void stay(Millis time, std::vector<Effect> effects = {});
    [[nodiscard]] Scene scene() const;
    static QString nameOf(KeyUse key, const Rules& rules);

    const Line& line_;
    /// While a piece is in play, it is the first of this turn's queue.
    Turn turn_;
    int placed_ = 0;
    /// Between two pieces, these three are empty.
    std::optional<Piece> piece_;
    std::optional<Piece> target_;
    std::optional<KeyUse> key_;
    Footage footage_;
};

} // namespace fangkuai
