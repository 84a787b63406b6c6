#pragma once

#include "ai/coach/Summary.h"

#include <QIcon>

namespace fangkuai {

struct Theme;

/// Paints a ring, a triangle or a diamond, so that severities can be told apart without colour.
void paintSeverity(QPainter& painter, const QRectF& square, coach::Severity severity, const Theme& theme);
QIcon severityIcon(coach::Severity severity, const Theme& theme);

} // namespace fangkuai
