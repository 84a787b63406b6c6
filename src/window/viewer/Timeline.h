#pragma once

#include "ai/coach/Review.h"
#include "ai/coach/Tempo.h"
#include "window/board/Theme.h"
#include "window/viewer/Stretch.h"

#include <QSlider>

namespace fangkuai {

/// `Timeline` is a seek bar in milliseconds. It also draws a review's outlook and mistakes, and the time that each
/// piece of a race took, and has a handle on each end of the stretch for a clip.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    void setTheme(const Theme& theme);
    void setReview(const coach::Review& review);
    void setTempo(const coach::Tempo& tempo);
    void setStretch(const std::optional<Stretch>& stretch);

    /// Returns the centre of the mark of the mistake at \a pieceNumber, if there is one.
    [[nodiscard]] std::optional<QPointF> markOf(int pieceNumber) const;
    /// Returns the handles at the start and at the end of the stretch, which are empty if there is none.
    [[nodiscard]] std::array<QRectF, 2> handles() const;
    /// Returns the tool tip for \a place.
    [[nodiscard]] QString tipAt(QPointF place) const;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void mistakeClicked(int pieceNumber);
    /// A handle has been dragged to the time that is now the value.
    void startDragged();
    void endDragged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    enum class Drag : std::uint8_t { Nothing, Knob, Start, End };

    struct Mark {
        int pieceNumber;
        coach::Severity severity;
        coach::Reason reason;
        bool isSlip;
        Millis appearedAt;
        int outlookBefore;
    };

    [[nodiscard]] bool isLow() const { return window()->height() < 500; }
    [[nodiscard]] qreal knobRadius() const;
    [[nodiscard]] qreal markSize() const;
    [[nodiscard]] int curveHeight() const;
    [[nodiscard]] int barsHeight() const;
    [[nodiscard]] QRectF track() const;
    [[nodiscard]] qreal xOf(Millis time) const;
    /// Returns how much of the game one pixel of the track stands for.
    [[nodiscard]] Millis timeOfPixel() const;
    [[nodiscard]] Millis timeAt(qreal x) const;
    [[nodiscard]] QPointF pointOf(Millis time, int outlook) const;
    [[nodiscard]] QPointF pointOf(const Mark& mark) const { return pointOf(mark.appearedAt, mark.outlookBefore); }
    [[nodiscard]] const Mark* markAt(QPointF place) const;
    void paintOutlook(QPainter& painter) const;
    void paintTempo(QPainter& painter) const;
    void paintStretch(QPainter& painter) const;

    Theme theme_ = Theme::dark();
    std::vector<coach::Review::Moment> moments_;
    /// The most severe marks come last, so that they are painted on top.
    std::vector<Mark> marks_;
    coach::Tempo tempo_;
    std::optional<Stretch> stretch_;
    Drag drag_ = Drag::Nothing;
    /// How far beside its time a handle was taken hold of, so that it does not jump.
    qreal grip_ = 0;
};

} // namespace fangkuai
