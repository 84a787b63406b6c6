#pragma once

#include "base/Worker.h"
#include "platform/input/PadFilter.h"

namespace fangkuai {

/// Up to two gamepads, which may come and go. Without SDL there never are any.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(QObject* parent = nullptr);

    /// As last seen while active.
    [[nodiscard]] int count() const;

public slots:
    /// The first activation loads SDL in the background. While inactive nothing wakes and no button is held.
    void setActive(bool active);

signals:
    /// \a pad is 0 or 1. A pad keeps its number until it is unplugged; a new one takes the lowest that is free.
    void buttonChanged(int pad, fangkuai::PadButton button, bool down);
    void countChanged(int count);
    /// Follows the release of that pad's buttons.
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
