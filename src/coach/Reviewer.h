#pragma once

#include "bot/Review.h"
#include "coach/Thinker.h"

namespace fangkuai {

/// Reviews a game off the interface thread.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(QObject* parent = nullptr);

    /// Takes the place of any review under way. \a replay must be verified, and may be unfinished.
    void start(Replay replay);

public slots:
    /// No signal follows.
    void cancel();

signals:
    /// In pieces.
    void progressed(int done, int total);
    void finished(const fangkuai::Review& review);

private:
    Thinker thinker_;
};

} // namespace fangkuai
