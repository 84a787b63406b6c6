#pragma once

#include "window/kit/ListStyle.h"

namespace fangkuai {

/// A flatter and more spacious version of Fusion. All colours come from the palette, and sizes follow the zoom.
///
/// A form styles a widget through its dynamic property "role". Labels can be "banner", "title" or "heading", which are
/// in the brush typeface, or "lead", "dim" or "figure". A "quiet" button has no background until it is hovered. A "tab"
/// is a narrower quiet button, and a "signpost" one in the brush typeface. A "main" button is taller, a "small" control
/// is less tall, and a "key" looks like a key cap. A "panel" is a plain widget that is painted as a sheet of paper.
class FlatStyle : public ListStyle {
    Q_OBJECT

public:
    using ListStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;
};

} // namespace fangkuai
