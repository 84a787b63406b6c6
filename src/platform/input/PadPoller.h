#pragma once

#include "platform/input/PadSource.h"

#include <QTimer>

namespace fangkuai {

/// Polls the gamepads, since SDL offers nothing to wait on. It is the half of Gamepads that lives on the worker thread.
class PadPoller : public QObject {
    Q_OBJECT

public:
    PadPoller();

public slots:
    void setActive(bool active);

signals:
    void changed(const fangkuai::PadStates& states);

private:
    void search();
    void read();

    std::unique_ptr<PadSource> source_;
    QTimer searchTimer_{this};
    QTimer readTimer_{this};
    std::array<PadFilter, maxPads> filters_;
    std::optional<PadStates> reported_;
};

} // namespace fangkuai
