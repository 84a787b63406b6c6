#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace fangkuai {

/// `Stars` shows the stars earned in a lesson or a stage, and the outlines of the rest.
class Stars : public QWidget {
    Q_OBJECT

public:
    explicit Stars(QWidget* parent = nullptr);

    /// Paints the stars from the left end of \a line, as high as that is.
    static void paint(QPainter& painter, const QRect& line, int earned, const QPalette& palette);
    static QString spoken(int earned);

    void setEarned(int earned);
    /// Sets the height, in lines of text.
    void setLines(qreal lines) { lines_ = lines; }
    /// Lets the earned stars light up one after another.
    void countUp();
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int earned_ = 0;
    qreal lines_ = 2.2;
    /// While this runs, its value is the number of stars that are lit.
    QVariantAnimation count_;
};

} // namespace fangkuai
