#pragma once

#include "ai/coach/Review.h"
#include "base/Worker.h"

namespace fangkuai {

/// Reviews a game off the interface thread.
class ReviewRunner : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Takes the place of any review under way. \a replay must be verified, and may be unfinished. If its review
    /// is \a known already, finished() brings that one, with no second run.
    void start(Replay replay, std::shared_ptr<const coach::Review> known = {});

public slots:
    /// No signal follows.
    void cancel();

signals:
    /// Of so many \a pieces, \a soFar has a moment for each that is done.
    void progressed(const fangkuai::coach::Review& soFar, int pieces);
    void finished(const fangkuai::coach::Review& review);

private:
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
