#pragma once

#include "base/Worker.h"
#include "data/profile/Result.h"

namespace fangkuai {

class Archive;
class ProgressStore;

/// Counts, once and in the background, the feats in the games that a player finished before there were seals.
class PastFeats : public QObject {
    Q_OBJECT

public:
    PastFeats(Archive& archive, ProgressStore& progressStore, QObject* parent = nullptr);

    /// Does nothing if they have been counted. A count that is cut short begins again at the next start.
    void start();

private:
    void readHistory();
    void count(QList<Result> history);

    Archive& archive_;
    ProgressStore& progressStore_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
