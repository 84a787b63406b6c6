#pragma once

#include <QSocketNotifier>

namespace fangkuai {

/// Turns SIGTERM, SIGINT and SIGHUP into a Qt signal, so that the program can end in good order. It is for Unix
/// only. A program makes one, and its handlers stay in place until the process ends.
class TerminationWatcher : public QObject {
    Q_OBJECT

public:
    TerminationWatcher();

signals:
    /// Emitted once, from the event loop.
    void terminationRequested();

private:
    QSocketNotifier notifier_{QSocketNotifier::Read};
};

} // namespace fangkuai
