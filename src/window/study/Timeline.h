#pragma once

#include "bot/Review.h"

#include <QSlider>

namespace fangkuai {

/// A seek bar in milliseconds, along which a review draws how good the position was.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    void setReview(Review review);
    [[nodiscard]] const Review& review() const { return review_; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] qreal knobRadius() const;
    [[nodiscard]] int curveHeight() const;
    [[nodiscard]] QRectF track() const;
    [[nodiscard]] qreal xOf(Millis time) const;
    void paintQuality(QPainter& painter) const;

    Review review_;
};

} // namespace fangkuai
