#pragma once

#include "game/core/Vocabulary.h"

namespace fangkuai {

/// The part of a replay that a clip is to show. It lies within the replay, and is never longer than a clip may be.
class Stretch {
public:
    static constexpr std::chrono::seconds usual{10};
    /// A minute of the busiest play stays under 10 MB, which is the most that some chats take.
    static constexpr std::chrono::seconds longest{60};

    /// Chooses what led up to \a time in a replay of this \a length, or else how the replay begins.
    Stretch(Millis time, Millis length);

    /// These two move one end. The other gives way if it must.
    void startAt(Millis time);
    void endAt(Millis time);

    [[nodiscard]] Millis start() const { return start_; }
    [[nodiscard]] Millis end() const { return end_; }

private:
    Millis replayLength_;
    Millis start_{};
    Millis end_{};
};

} // namespace fangkuai
