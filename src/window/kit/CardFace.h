#pragma once

#include <Qt>

class QAbstractButton;
class QColor;
class QFont;
class QPainter;
class QRect;
class QRectF;
class QString;

namespace fangkuai {

struct Theme;

/// Paints the background and the border of a \a card that the player can choose.
void paintCardFace(QPainter& painter, const QAbstractButton& card, const Theme& theme);
/// Whether \a card has the focus, or is under the pointer and can be clicked.
bool isLit(const QAbstractButton& card);
/// Paints the sign that tells the player that a click starts something.
void paintStartSign(QPainter& painter, const QRectF& disc, const QColor& ground, const QColor& arrow);
/// Paints one line of text, and shrinks the font if the text would not fit.
void paintLine(QPainter& painter, const QRect& line, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);

} // namespace fangkuai
