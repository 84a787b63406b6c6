#pragma once

#include "ai/coach/Review.h"
#include "base/Worker.h"

namespace fangkuai {

class BackgroundReview;

/// Reviews a game off the interface thread, unless the background review has kept its review.
class ReviewRunner : public QObject {
    Q_OBJECT

public:
    explicit ReviewRunner(const BackgroundReview& backgroundReview) : backgroundReview_(backgroundReview) {}

    /// Takes the place of any review under way. \a replay must be verified, and may be unfinished.
    void start(const Replay& replay);

public slots:
    /// No signal follows.
    void cancel();

signals:
    /// Of so many \a pieces, \a soFar has a moment for each that is done.
    void progressed(const fangkuai::coach::Review& soFar, int pieces);
    void finished(const fangkuai::coach::Review& review);

private:
    const BackgroundReview& backgroundReview_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
