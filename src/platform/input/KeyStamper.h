#pragma once

#include "platform/input/KeyMessage.h"

#include <QObject>

#include <chrono>
#include <deque>

namespace fangkuai {

/// Stamps Qt's key events with the time at which the key moved. On Windows, Qt stamps them with the time at which it
/// handles them, so a stall would stretch a tap into a slide.
class KeyStamper final : public QObject {
public:
    /// The resolution of the clock with which Windows stamps its messages.
    static constexpr std::chrono::milliseconds tick{16};

    /// Installs a filter on the key events of all windows.
    KeyStamper();

    /// Notes that Qt is about to get \a message. \a now is by a precise clock, and \a waited by Windows' coarse one.
    void expect(KeyMessage message, std::chrono::milliseconds now, std::chrono::milliseconds waited);
    /// Call this once Qt has delivered all it had. Messages still expected went to a shortcut or an input method.
    void forgetExpected() { expected_.clear(); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Expected {
        KeyMessage message;
        std::chrono::milliseconds moment;
    };

    std::deque<Expected> expected_;
    std::chrono::milliseconds latestExpected_{};
    std::chrono::milliseconds latestDelivered_{};
};

} // namespace fangkuai
