#pragma once

#include "platform/input/KeyMessage.h"

#include <QObject>

#include <chrono>
#include <deque>

namespace fangkuai {

/// Gives Qt's key events the time at which the key moved. On Windows they have the time at which Qt got round to them,
/// so that a stall would stretch a tap into a slide.
class KeyStamper final : public QObject {
public:
    /// The step of the clock that Windows stamps its messages by.
    static constexpr std::chrono::milliseconds tick{16};

    /// Filters the key events of all windows.
    KeyStamper();

    /// Qt is about to get \a message. \a now is by a precise clock, and \a waited by the coarse one of Windows.
    void expect(KeyMessage message, std::chrono::milliseconds now, std::chrono::milliseconds waited);
    /// Qt has delivered all it had: the messages still expected went to a shortcut or an input method.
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
