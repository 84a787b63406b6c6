#pragma once

#include <QWidget>

namespace fangkuai {

/// `Stars` shows the stars earned in a lesson, and the outlines of the rest.
class Stars : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Paints the stars from the left end of \a line, as high as that is.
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
