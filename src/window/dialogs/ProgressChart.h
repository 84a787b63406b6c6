#pragma once

#include <QWidget>

#include <functional>

namespace fangkuai {

/// Results from the oldest to the newest, evenly spaced, with the best marked.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    struct Series {
        QList<qint64> values;
        std::function<QString(qint64)> textOf;
        /// It is none of the values where each is an average.
        qint64 best = 0;
        qsizetype indexOfBest = 0;
        QString firstDate;
        QString lastDate;
        QString caption{};
    };

    using QWidget::QWidget;

    void setSeries(Series series);
    /// Shown while there are no values.
    void setPlaceholder(const QString& text);
    [[nodiscard]] const Series& series() const { return series_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBest(QPainter& painter, const QRectF& plot, QPointF point) const;

    Series series_;
    QString placeholder_;
};

} // namespace fangkuai
