#pragma once

#include "ai/coach/Review.h"
#include "base/Worker.h"

namespace fangkuai {

struct Transcript;

/// Reviews a game off the interface thread.
class ReviewRunner : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts reviewing \a replay, and cancels any review that is running. The replay must be verified, and may be
    /// unfinished. If its review is already \a known, finished() delivers that one without a second run.
    void start(Replay replay, std::shared_ptr<const coach::Review> known = {});
    /// Starts reviewing a game that was imported.
    void start(std::shared_ptr<const Transcript> transcript);

public slots:
    /// Cancels the review, after which no more signals are emitted for it.
    void cancel();

signals:
    /// The game has \a pieces in all, and \a soFar has a moment for each one that has been reviewed.
    void progressed(const fangkuai::coach::Review& soFar, int pieces);
    void finished(const fangkuai::coach::Review& review);

private:
    /// \a turns must keep alive all that it refers to.
    void review(coach::TurnSource turns, std::shared_ptr<const coach::Review> known);

    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
