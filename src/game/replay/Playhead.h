#pragma once

#include "game/core/Event.h"

namespace fangkuai {

/// A position in time in a recorded game, which can be moved.
class Playhead {
public:
    virtual ~Playhead() = default;

    /// Goes forward to \a time and returns what happened on the way.
    virtual Events advanceTo(Millis time) = 0;
    virtual void seek(Millis time) = 0;

    /// These two return the nearest time after or before now() at which the viewpoint placed a piece, or else the end
    /// or the start.
    [[nodiscard]] Millis nextPieceTime() const;
    [[nodiscard]] Millis previousPieceTime() const;

    [[nodiscard]] virtual Millis now() const = 0;
    [[nodiscard]] virtual Millis length() const = 0;

protected:
    Playhead() = default;
    Playhead(const Playhead&) = default;
    Playhead(Playhead&&) = default;
    Playhead& operator=(const Playhead&) = default;
    Playhead& operator=(Playhead&&) = default;

    /// Notes when the viewpoint placed its next piece.
    void addPieceTime(Millis time) { pieceTimes_.push_back(time); }

private:
    std::vector<Millis> pieceTimes_;
};

} // namespace fangkuai
