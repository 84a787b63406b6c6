#pragma once

#include "ai/coach/Review.h"
#include "base/Worker.h"

#include <deque>

namespace fangkuai {

class Archive;
class Playthrough;

/// Reviews the games of the history in the background, the newest first, and stores each summary with its result.
/// Quitting drops the unfinished reviews, and the next start() takes them up again.
class BackgroundReview : public QObject {
    Q_OBJECT

public:
    /// If more games than this are waiting, the oldest goes without a review.
    static constexpr int mostWaiting = 10;

    explicit BackgroundReview(Archive& archive, QObject* parent = nullptr);

    /// Starts reviewing, and adds the latest games that earlier runs left without a review. Until then, games only
    /// queue.
    void start();
    /// Reviews a game that has just ended ahead of all others, since the player is looking at its result. A game is
    /// skipped if it is a stage, if the computer or others played it, or if it was not recorded and so has no \a id.
    void noteGame(const QString& id, const Playthrough& game);

    [[nodiscard]] bool isWaiting(const QString& id) const;
    [[nodiscard]] bool isIdle() const { return waiting_.empty(); }
    /// Returns the whole review of \a replay if that is the game that ended last and its review is done, or else null.
    [[nodiscard]] std::shared_ptr<const coach::Review> keptReviewOf(const Replay& replay) const;

signals:
    void reviewed(const QString& id, const fangkuai::coach::Review& review);

private:
    struct WaitingGame {
        QString id;
        /// This is null if the replay must be read from the archive.
        std::shared_ptr<const Replay> replay{};
    };

    struct LatestGame {
        QString id;
        /// The replay with only the last entry of its log, which is a hash of all the others.
        Replay ending;
        std::shared_ptr<const coach::Review> review{};
    };

    void addUnreviewed(const QStringList& ids);
    void reviewFirst();
    void finishFirst(const std::optional<coach::Review>& review);

    Archive& archive_;
    /// The games are listed newest first. After start(), the first one is being reviewed.
    std::deque<WaitingGame> waiting_;
    LatestGame latest_{};
    bool isStarted_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
