#pragma once

#include "window/home/Doors.h"

#include <QAbstractButton>

namespace fangkuai {

class Appearance;

/// Shows a Door as a round garden gate, with its name beneath.
class DoorButton : public QAbstractButton {
    Q_OBJECT

public:
    DoorButton(const Appearance& appearance, QWidget* parent);

    void setDoor(const Door& door);
    [[nodiscard]] const Location& location() const { return door_.location; }
    void setDiameter(int pixels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QFont nameFont() const;

    const Appearance& appearance_;
    Door door_;
    int diameter_ = 0;
};

} // namespace fangkuai
