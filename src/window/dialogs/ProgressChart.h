#pragma once

#include <QWidget>

#include <functional>

namespace fangkuai {

/// Results from the oldest to the newest, evenly spaced, with one of them marked.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    struct Series {
        QList<qint64> values;
        std::function<QString(qint64)> textOf;
        qsizetype best = 0;
        QString firstDate;
        QString lastDate;
    };

    using QWidget::QWidget;

    void setSeries(Series series);
    [[nodiscard]] const Series& series() const { return series_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBest(QPainter& painter, const QRectF& plot, QPointF point) const;

    Series series_;
};

} // namespace fangkuai
