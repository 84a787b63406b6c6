#pragma once

#include <QFont>
#include <QProxyStyle>

namespace fangkuai {

/// Fusion, flattened and given more room. All colours come from the palette.
///
/// A form gives a label or button a dynamic property "role": "title", "heading", "dim" or "figure" for labels,
/// "quiet" for a button with no face until it is pointed at.
class FlatStyle : public QProxyStyle {
    Q_OBJECT

public:
    FlatStyle();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;
};

/// \a font at \a factor times its size.
QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

} // namespace fangkuai
