#pragma once

#include "window/journey/Paintings.h"
#include "window/journey/ScrollLayout.h"
#include <QVariantAnimation>
#include <QWidget>

namespace fangkuai {

class Appearance;
class Preferences;

/// Shows the scroll of the journey, and lets the player choose among the stops that they have reached.
class ScrollView : public QWidget {
    Q_OBJECT

public:
    enum class Travel : std::uint8_t { AtOnce, Sailing };

    ScrollView(const Appearance& appearance, const Preferences& preferences, QWidget* parent);

    /// Call select() next, which also unrolls the scroll as far as \a itinerary has come.
    void setItinerary(const Itinerary& itinerary);
    [[nodiscard]] const Itinerary& itinerary() const { return itinerary_; }
    void select(qsizetype stop, Travel travel = Travel::Sailing);
    [[nodiscard]] qsizetype selected() const { return selected_; }
    void setPassengers(int passengers);
    /// Sails slowly from the first stop to the selected one.
    void lookBack();

    /// Returns where \a stop is now, which may be outside the widget.
    [[nodiscard]] QPoint positionOf(qsizetype stop) const;
    [[nodiscard]] bool isMoving() const { return voyage_.state() == QAbstractAnimation::Running; }
    [[nodiscard]] const Paintings& paintings() const { return paintings_; }

signals:
    void selectionChanged();
    /// The player has asked to begin the selected stop.
    void activated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// All that moves, in the unit of the layout.
    struct Pose {
        qreal ferry = 0;
        /// The view is centred here, as far as the ends of the scroll allow.
        qreal centre = 0;
        qreal unrolled = 0;
    };

    struct Drag {
        qreal pressedAt = 0;
        qreal centre = 0;
        bool hasMoved = false;
    };

    [[nodiscard]] int unit() const;
    [[nodiscard]] int rim() const;
    [[nodiscard]] qreal unrolledWidth() const;
    [[nodiscard]] qreal clampedCentre(qreal centre) const;
    /// Returns where the scroll's top left corner is in the widget.
    [[nodiscard]] QPoint origin() const;
    [[nodiscard]] std::optional<qsizetype> reachedStopAt(QPointF position) const;
    void sail(std::chrono::milliseconds duration, QEasingCurve::Type curve);
    void panTo(qreal centre);

    const Appearance& appearance_;
    const Preferences& preferences_;
    Itinerary itinerary_;
    ScrollLayout layout_;
    qsizetype selected_ = 0;
    int passengers_ = 1;
    Pose pose_;
    Pose from_;
    Pose to_;
    /// The value runs from 0 to 1, as the pose goes from `from_` to `to_`.
    QVariantAnimation voyage_;
    std::optional<Drag> drag_;
    Paintings paintings_;
};

} // namespace fangkuai
