#pragma once

#include "window/board/BoardRenderer.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QPointer>
#include <QWidget>

namespace fangkuai {

class Backdrop;

/// Shows a Scene, and repaints only what changes. It knows nothing of the engine.
///
/// Its background is the landscape. For a board that stands on a panel, set the background role to QPalette::Base.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(QWidget* parent = nullptr);

    void setTheme(const Theme& theme);
    /// With reduced motion only announcements are shown, and they do not move.
    void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }
    void setScene(Scene scene);
    void addEffect(Effect effect);
    void clearEffects();

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const std::vector<Effect>& effects() const { return effects_.all(); }
    /// Returns how many cells \a position is from the field's bottom left corner, or nothing if it is outside.
    [[nodiscard]] std::optional<QPointF> placeAt(QPointF position);

    /// The rectangles of these four functions are in the widget's own coordinates.
    [[nodiscard]] QRect cellRect(Point cell);
    [[nodiscard]] QRect holdArea();
    /// Returns the place that is kept free for buttons, which is empty if the scene has no panels.
    [[nodiscard]] QRect buttonArea();
    [[nodiscard]] QRect areaBelowNext();

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// Emitted when the mouse is pressed on \a cell, or dragged onto it.
    void cellTouched(fangkuai::Point cell, Qt::MouseButtons buttons);
    void touchEnded();
    /// Emitted when cellRect() and buttonArea() may have changed.
    void layoutChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const BoardLayout& currentLayout();
    [[nodiscard]] QRect inWidget(const QRectF& devicePixels) const;
    void paintGround(QPainter& painter, const QRegion& region) const;
    void updateGround();
    [[nodiscard]] bool isOnPanel() const { return backgroundRole() == QPalette::Base; }
    void updateDevicePixels(const QRegion& region);
    void touchAlong(QPointF from, QPointF to, Qt::MouseButtons buttons);
    void advanceEffects();
    /// Clears away the lists beside the field while an announcement stands on them, and brings them back afterwards.
    void updateCoveredLists();

    BoardRenderer renderer_;
    QPointer<Backdrop> backdrop_;
    Scene scene_;
    EffectList effects_;
    bool reducedMotion_ = false;
    /// The legend or the sections, in device pixels, while an announcement stands on them.
    QRegion coveredLists_;
    QElapsedTimer effectClock_;
    /// This timer runs only while there are effects, and waits longer while they all stand still.
    QBasicTimer frameTimer_;
    QPointF lastTouch_;
};

} // namespace fangkuai
