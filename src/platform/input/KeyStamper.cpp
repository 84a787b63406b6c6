#include "platform/input/KeyStamper.h"

#include <QCoreApplication>
#include <QKeyEvent>

#include <algorithm>

namespace fangkuai {

KeyStamper::KeyStamper()
{
    qApp->installEventFilter(this);
}

void KeyStamper::expect(KeyMessage message, std::chrono::milliseconds now, std::chrono::milliseconds waited)
{
    // A wait of one tick may be only rounding, and subtracting it would make punctual keys jitter.
    latestExpected_ = std::max(latestExpected_, waited > tick ? now - waited : now);
    expected_.push_back({message, latestExpected_});
}

bool KeyStamper::eventFilter(QObject* watched, QEvent* event)
{
    const bool down = event->type() == QEvent::KeyPress;
    if (!(down || event->type() == QEvent::KeyRelease) || !watched->isWindowType())
        return false;

    auto& key = static_cast<QKeyEvent&>(*event);
    // Qt makes up a release before each repeat, which must not be taken for the real one.
    if (down || !key.isAutoRepeat()) {
        const auto found = std::ranges::find_if(expected_, [&](const Expected& each) {
            return each.message.scanCode == key.nativeScanCode() && each.message.down == down;
        });
        if (found != expected_.end()) {
            latestDelivered_ = found->moment;
            expected_.erase(expected_.begin(), std::next(found));
        }
    }
    // An event without a message is stamped too, so that all stamps come from one clock.
    key.setTimestamp(latestDelivered_.count());
    return false;
}

} // namespace fangkuai
