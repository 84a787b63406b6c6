#pragma once

#include "window/board/Sweeps.h"

#include <QProxyStyle>

namespace fangkuai {

/// Makes Fusion's lists look like ruled paper: they have no frame, and a stroke of the brush marks the chosen row.
class ListStyle : public QProxyStyle {
    Q_OBJECT

public:
    ListStyle();

    /// Without the brush the chosen row is a solid bar, as suits the plain themes.
    void setBrushed(bool brushed) { isBrushed_ = brushed; }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;

private:
    bool isBrushed_ = false;
    mutable SweepCache sweeps_;
};

} // namespace fangkuai
