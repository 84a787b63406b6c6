#pragma once

#include "ai/coach/Review.h"
#include "base/Worker.h"

#include <deque>

namespace fangkuai {

class Archive;

/// Reviews the games of the history in the background, the newest first, and stores each verdict with its result.
/// Quitting drops what is not done, and the next start() takes it up.
class BackgroundReview : public QObject {
    Q_OBJECT

public:
    /// Beyond so many, the oldest game goes without a review.
    static constexpr int mostWaiting = 10;

    explicit BackgroundReview(Archive& archive, QObject* parent = nullptr);

    /// Sets to work, also on those of the latest games that earlier runs left without a review. Until then, games wait.
    void start();
    /// It takes the turn of any review under way, since the player is looking at its result.
    void examine(const QString& id, Replay replay);

    [[nodiscard]] bool isWaiting(const QString& id) const;
    [[nodiscard]] bool isIdle() const { return waiting_.empty(); }

signals:
    void examined(const QString& id, const fangkuai::coach::Review& review);

private:
    struct Paper {
        QString id;
        /// Null if it is to be read from the archive.
        std::shared_ptr<const Replay> replay{};
    };

    void takeUp(const QStringList& ids);
    void examineFirst();
    void finishFirst(const std::optional<coach::Review>& review);

    Archive& archive_;
    /// Newest first. Once started, the first is under review.
    std::deque<Paper> waiting_;
    bool isStarted_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
