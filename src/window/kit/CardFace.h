#pragma once

#include <Qt>

class QAbstractButton;
class QColor;
class QFont;
class QPainter;
class QRect;
class QString;

namespace fangkuai {

struct Theme;

/// The ground and the border of a \a card that is chosen from among others.
void paintCardFace(QPainter& painter, const QAbstractButton& card, const Theme& theme);
/// Whether it has the keyboard, or is pointed at and would answer a click.
bool isLit(const QAbstractButton& card);
/// Smaller rather than cut short.
void paintLine(QPainter& painter, const QRect& line, const QString& text, const QFont& face, const QColor& colour,
               Qt::Alignment across = Qt::AlignLeft);

} // namespace fangkuai
