#pragma once

#include "window/board/Theme.h"

#include <QWidget>

namespace fangkuai {

/// `Logo` draws the characters 方块 in tiles, so that it needs no font.
class Logo : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setTheme(const Theme& theme);
    void setTileSize(int pixels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Theme theme_ = Theme::dark();
};

} // namespace fangkuai
