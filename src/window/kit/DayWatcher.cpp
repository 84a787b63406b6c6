#include "window/kit/DayWatcher.h"

#include "base/Clock.h"

#include <QEvent>
#include <QWidget>

namespace fangkuai {

DayWatcher::DayWatcher(const Clock& clock, QWidget& page)
    : QObject(&page), clock_(clock), day_(clock.today()), midnight_(this)
{
    midnight_.setSingleShot(true);
    midnight_.setTimerType(Qt::PreciseTimer); // A coarse timer may be late by a twentieth of the day.
    connect(&midnight_, &QTimer::timeout, this, &DayWatcher::check);
    page.installEventFilter(this);
}

void DayWatcher::check()
{
    midnight_.start(clock_.untilTomorrow());
    if (const std::chrono::sys_days today = clock_.today(); std::exchange(day_, today) != today)
        emit dayChanged();
}

bool DayWatcher::eventFilter(QObject* watched, QEvent* event)
{
    // A timer stops while the computer sleeps, and does not notice when the clock is set. So the date is also checked
    // whenever the player comes back.
    const QEvent::Type type = event->type();
    if (type == QEvent::Hide)
        midnight_.stop();
    else if (type == QEvent::Show || type == QEvent::WindowActivate || type == QEvent::Enter)
        check();
    return QObject::eventFilter(watched, event);
}

} // namespace fangkuai

#include "moc_DayWatcher.cpp"
