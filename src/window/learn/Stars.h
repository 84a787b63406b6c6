#pragma once

#include <QWidget>

namespace fangkuai {

/// A lesson's stars: those that were earned, and the outlines of the rest.
class Stars : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// From the left of \a line, and as high as it is.
    static void paint(QPainter& painter, const QRect& line, int earned, const QPalette& palette);
    static QString spoken(int earned);

    void setEarned(int earned);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int earned_ = 0;
};

} // namespace fangkuai
