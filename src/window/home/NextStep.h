#pragma once

#include "data/profile/GameSlot.h"
#include "data/profile/Result.h"
#include "window/kit/Location.h"

#include <QCoreApplication>

namespace fangkuai {

class HighScores;
class ProgressStore;
class Session;
struct Options;

/// Something that the home page suggests doing now.
struct NextStep {
    /// A Table stands for a new game, and a GameSlot for the unfinished one that waits there.
    using Target = std::variant<Table, GameSlot, Location>;

    Target target;
    /// The picture is written as rows of piece letters, with spaces between the rows.
    const char* picture = nullptr;
    QString title{};
    QString detail{};

    friend bool operator==(const NextStep&, const NextStep&) = default;
};

/// Chooses what suits the player now.
class NextSteps {
    Q_DECLARE_TR_FUNCTIONS(NextSteps)

public:
    NextSteps(const Options& options, const Session& session, const HighScores& bests, const ProgressStore& progress);

    /// Returns the pinned game, or else goes on with what the player did last. A new player gets the journey.
    [[nodiscard]] NextStep main() const;
    /// Returns a second, quieter suggestion: an unfinished game that main() is not, or else for a beginner either
    /// Classic or the first lesson.
    [[nodiscard]] std::optional<NextStep> aside() const;

private:
    [[nodiscard]] NextStep toPlay(GameKind kind) const;
    [[nodiscard]] static NextStep toContinue(const Match& saved);
    [[nodiscard]] std::optional<NextStep> toLearn() const;
    [[nodiscard]] NextStep toTravel() const;

    const Options& options_;
    const Session& session_;
    const HighScores& bests_;
    const ProgressStore& progress_;
};

} // namespace fangkuai
