#pragma once

#include "coach/Thinker.h"
#include "core/Match.h"

namespace fangkuai {

/// Finds the best placement for a player, off the interface thread.
class HintFinder : public QObject {
    Q_OBJECT

public:
    explicit HintFinder(QObject* parent = nullptr);

    /// Takes the place of any earlier request. With no piece in play there is no answer.
    void request(const Match& match, Seat seat = Seat::First);

public slots:
    void cancel();

signals:
    /// If \a useHold, \a placement is of the piece that the hold brings in.
    void found(fangkuai::Piece placement, bool useHold);

private:
    Thinker thinker_;
};

} // namespace fangkuai
