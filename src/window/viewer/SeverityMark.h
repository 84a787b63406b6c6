#pragma once

#include "ai/coach/Summary.h"

#include <QIcon>

namespace fangkuai {

struct Theme;

/// A ring, a triangle or a diamond, so that colour is never needed.
void paintSeverity(QPainter& painter, const QRectF& square, coach::Severity severity, const Theme& theme);
QIcon severityIcon(coach::Severity severity, const Theme& theme);

} // namespace fangkuai
