#pragma once

#include "game/core/Vocabulary.h"

#include <QString>

// These functions write numbers, times and dates for the language in use.
namespace fangkuai {

enum class TimeDetail : std::uint8_t { Seconds, Tenths, Milliseconds };

QString numberText(qint64 number);
/// Returns \a count divided by \a total, to two decimals, or 0 if \a total is 0.
QString rateText(double count, double total);
/// Returns \a count as a share of \a total in whole percent, or 0 if \a total is 0.
QString percentText(int count, int total);
QString perSecondText(int count, Duration time);
/// Returns a time such as 1:05.3, or 2:01:05.3 from an hour on.
QString timeText(Duration time, TimeDetail detail = TimeDetail::Seconds);
/// Returns a time to beat, which has tenths only if it is no whole second.
QString markTimeText(Millis time);
/// Returns the seconds to two decimals, without a unit.
QString secondsText(Duration time);
/// Works like secondsText(), but always adds a sign.
QString leadText(Duration difference);
QString dayText(std::chrono::sys_seconds date);
QString dateText(std::chrono::sys_seconds date);

} // namespace fangkuai
