#pragma once

#include "base/Worker.h"
#include "platform/input/PadFilter.h"

namespace fangkuai {

/// Reports the buttons of up to two gamepads, which may come and go. Without SDL there never are any.
class Gamepads : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Returns how many pads were attached when this object was last active.
    [[nodiscard]] int count() const;

public slots:
    /// The first activation loads SDL in the background. While inactive, nothing is polled and no button is held.
    void setActive(bool active);

signals:
    /// \a pad is 0 or 1. A pad keeps its number until it is unplugged; a new one takes the lowest that is free.
    void buttonChanged(int pad, fangkuai::PadButton button, bool down);
    void countChanged(int count);
    /// Emitted after the buttons of the unplugged pad have been reported as released.
    void unplugged();
    void activeChanged(bool active);

private:
    void update(const PadStates& states);
    void setButtons(int pad, PadButtons buttons);

    Worker worker_{Worker::Kind::System};
    bool active_ = false;
    std::bitset<maxPads> attached_;
    std::array<PadButtons, maxPads> held_;
};

} // namespace fangkuai
