#pragma once

#include "game/core/Vocabulary.h"

#include <QString>

// Numbers, times and dates as the language in use writes them.
namespace fangkuai {

enum class TimeDetail : std::uint8_t { Seconds, Tenths, Milliseconds };

QString numberText(qint64 number);
/// \a count for each of \a total, to two decimals; 0 if there are none.
QString rateText(double count, double total);
/// \a count as a share of \a total, in whole percent; 0 if there are none.
QString percentText(int count, int total);
QString perSecondText(int count, Duration time);
/// Such as 1:05.3, or 2:01:05.3 from an hour on.
QString timeText(Duration time, TimeDetail detail = TimeDetail::Seconds);
/// To two decimals, with no unit.
QString secondsText(Duration time);
/// In seconds, always with a sign.
QString leadText(Duration difference);
QString dayText(std::chrono::sys_seconds date);
QString dateText(std::chrono::sys_seconds date);

} // namespace fangkuai
