#include "window/text/Numbers.h"

#include <QDateTime>
#include <QLocale>

namespace fangkuai {
namespace {

QString padded(qint64 number, int digits)
{
    return QString::number(number).rightJustified(digits, '0');
}

double secondsIn(Duration time)
{
    return std::chrono::duration<double>(time).count();
}

QDateTime localTimeOf(std::chrono::sys_seconds date)
{
    return QDateTime::fromSecsSinceEpoch(date.time_since_epoch().count());
}

} // namespace

QString numberText(qint64 number)
{
    return QLocale().toString(number);
}

QString rateText(double count, double total)
{
    return QLocale().toString(total > 0 ? count / total : 0, 'f', 2);
}

QString percentText(int count, int total)
{
    return numberText(total > 0 ? qRound(100.0 * count / total) : 0) + QLocale().percent();
}

QString perSecondText(int count, Duration time)
{
    return rateText(count, secondsIn(time));
}

QString timeText(Duration time, TimeDetail detail)
{
    const std::chrono::hh_mm_ss parts(std::chrono::floor<Millis>(time));
    QString text = parts.hours().count() > 0
        ? QString::number(parts.hours().count()) + ':' + padded(parts.minutes().count(), 2)
        : QString::number(parts.minutes().count());
    text += ':' + padded(parts.seconds().count(), 2);
    if (detail != TimeDetail::Seconds)
        text += '.' + padded(parts.subseconds().count(), 3).first(detail == TimeDetail::Tenths ? 1 : 3);
    return text;
}

QString markTimeText(Millis time)
{
    return timeText(time,
                    std::chrono::floor<std::chrono::seconds>(time) == time ? TimeDetail::Seconds : TimeDetail::Tenths);
}

QString secondsText(Duration time)
{
    return QLocale().toString(secondsIn(time), 'f', 2);
}

QString leadText(Duration difference)
{
    return QChar(difference.count() < 0 ? u'−' : u'+') + secondsText(std::chrono::abs(difference));
}

// Dates have the year first, which everyone reads the same way and which is easy to sort by eye.
QString dayText(std::chrono::sys_seconds date)
{
    return localTimeOf(date).date().toString(Qt::ISODate);
}

QString dateText(std::chrono::sys_seconds date)
{
    return localTimeOf(date).toString(u"yyyy-MM-dd HH:mm");
}

} // namespace fangkuai
