#pragma once

#include "window/board/Theme.h"
#include "window/journey/ScrollLayout.h"
#include <QCoreApplication>
#include <QFont>
#include <QRectF>

class QPainter;

namespace fangkuai {

class Paintings;

/// All that one picture of the scroll depends on.
struct ScrollFrame {
    const Itinerary& itinerary;
    const ScrollLayout& layout;
    const Paintings& paintings;
    const Theme& theme;
    QFont font;
    /// The height of the paintings in pixels, which is the unit of the layout.
    int unit = 0;
    /// The part of the scroll that is in view and unrolled, in pixels from the scroll's top left corner.
    QRect view;
    /// These two are in the unit of the layout.
    qreal unrolledWidth = 0;
    qreal ferry = 0;
    int passengers = 1;
    qsizetype selected = 0;
    bool hasFocus = false;
};

/// Paints the scroll of the journey, with a painter whose origin is the scroll's top left corner.
class ScrollPainter {
    Q_DECLARE_TR_FUNCTIONS(ScrollPainter)

public:
    /// The width of a roller, and the height of the silk along each edge, in the unit of the layout.
    static constexpr qreal rollerWidth = 0.06;
    static constexpr qreal silkHeight = 0.022;

    ScrollPainter(QPainter& painter, const ScrollFrame& frame);

    void paint();

private:
    [[nodiscard]] qreal pixels(qreal length) const { return length * frame_.unit; }
    [[nodiscard]] bool isInView(qreal from, qreal to) const;
    void setFont(qreal height, bool isBrushed);
    void paintPaper();
    void paintName(Place place);
    void paintColophon();
    void paintPath();
    void paintStop(qsizetype index);
    void paintBook(const QRectF& square, const QColor& colour);
    void paintLock(const QRectF& square, const QColor& colour);
    void paintMount();

    QPainter& painter_;
    const ScrollFrame& frame_;
    /// The paintings have their own colours in the dark theme too. A plain theme has no paintings.
    bool isPainted_;
    QColor paper_;
    QColor ink_;
    QColor red_;
};

} // namespace fangkuai
