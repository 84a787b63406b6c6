#pragma once

#include <QObject>

#include <memory>

namespace fangkuai {

/// The desktop's screen saver. Its calls may wait for the desktop, so it is for a worker thread.
class ScreenSaver : public QObject {
public:
    /// That of this platform. The desktop may show \a programName to say who keeps the screen on.
    static std::unique_ptr<ScreenSaver> create(const QString& programName);

    /// An inhibition ends with this object's thread or process at the latest.
    virtual void setInhibited(bool inhibited) = 0;
};

} // namespace fangkuai
