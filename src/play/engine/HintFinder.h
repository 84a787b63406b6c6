#pragma once

#include "ai/coach/Proficiency.h"
#include "base/Worker.h"
#include "game/core/Match.h"

namespace fangkuai {

/// Finds the best placement that a player could have found alone, off the interface thread.
class HintFinder : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Searches for the viewpoint's best placement, and cancels any earlier request. With no piece in play there is no
    /// answer, except in a game that counts frames, where the answer is for the coming piece. If a placement is already
    /// \a shown, there is an answer only if that one has gone out of reach.
    void request(const Match& match, const std::optional<Piece>& shown = std::nullopt);

    /// Sets the level of later hints. They are pitched higher if the game under way shows that the player can do more.
    void setProficiency(coach::Proficiency proficiency) { proficiency_ = proficiency; }

    [[nodiscard]] bool isThinking() const { return isThinking_; }

public slots:
    void cancel();

signals:
    /// If \a useHold is set, \a placement is for the piece that the hold brings in.
    void found(fangkuai::Piece placement, bool useHold, fangkuai::KeySet keysBeforeEntry);

private:
    coach::Proficiency proficiency_ = coach::Proficiency::Beginner;
    bool isThinking_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
