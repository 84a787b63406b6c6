#pragma once

#include "data/journey/Itinerary.h"
#include <QWidget>

namespace fangkuai {

class Appearance;

/// Shows what a stop of the journey asks, for a player who cannot read yet.
class StopPicture : public QWidget {
    Q_OBJECT

public:
    StopPicture(const Appearance& appearance, QWidget* parent);

    void setStop(const Stop& stop);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintGoal(QPainter& painter, const QRect& area, const Setup& stage) const;

    const Appearance& appearance_;
    std::optional<Stop> stop_;
};

} // namespace fangkuai
