#include "window/play/MashGuard.h"

#include <QKeyEvent>

namespace fangkuai {

MashGuard::MashGuard()
{
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &MashGuard::expired);
}

void MashGuard::start(std::chrono::milliseconds quiet)
{
    mashed_.clear();
    timer_.start(quiet);
}

void MashGuard::absorb(const QKeyEvent& event, bool isGameKey)
{
    // A player who has already begun to type a name must not prolong the guard by doing so.
    const bool isLetter = event.text().size() == 1 && event.text().front().isLetter();
    const bool isTyping = isLetter && !(isGameKey && mashed_.contains(event.key()));
    mashed_.append(event.key());
    if (!isTyping || event.isAutoRepeat())
        timer_.start();
}

} // namespace fangkuai

#include "moc_MashGuard.cpp"
