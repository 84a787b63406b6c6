#pragma once

#include <QObject>

#include <memory>

namespace fangkuai {

/// Controls the desktop's screen saver. Its calls may wait for the desktop, so use it on a worker thread.
class ScreenSaver : public QObject {
public:
    /// Returns this platform's implementation. The desktop may show \a programName to say who keeps the screen on.
    static std::unique_ptr<ScreenSaver> create(const QString& programName);

    /// An inhibition ends with this object's thread or process at the latest.
    virtual void setInhibited(bool inhibited) = 0;
};

} // namespace fangkuai
