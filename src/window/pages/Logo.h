#pragma once

#include "view/Theme.h"

#include <QWidget>

namespace fangkuai {

/// 方块, laid in tiles: it needs no font.
class Logo : public QWidget {
    Q_OBJECT

public:
    explicit Logo(QWidget* parent = nullptr);

    void setTheme(const Theme& theme);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Theme theme_ = Theme::dark();
};

} // namespace fangkuai
