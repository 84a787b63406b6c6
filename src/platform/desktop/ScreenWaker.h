#pragma once

#include "base/Worker.h"

#include <QTimer>

namespace fangkuai {

/// Keeps the screen on after activity that the desktop does not see, such as a gamepad's.
class ScreenWaker : public QObject {
    Q_OBJECT

public:
    /// The screen may blank again once there has been no activity for \a patience.
    ScreenWaker(QString programName, std::chrono::milliseconds patience, QObject* parent = nullptr);

public slots:
    /// The first call starts a thread. No call waits for the desktop.
    void noteActivity();
    void allowSleep();

signals:
    void awakeChanged(bool awake);

private:
    QString programName_;
    /// This timer runs exactly while the screen is kept on.
    QTimer idleTimer_;
    Worker worker_{Worker::Kind::System};
};

} // namespace fangkuai
