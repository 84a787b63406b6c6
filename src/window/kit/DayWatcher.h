#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>

class QWidget;

namespace fangkuai {

class Clock;

/// Tells a page when the date changes while the page is open.
class DayWatcher : public QObject {
    Q_OBJECT

public:
    /// The watcher becomes a child of \a page, and runs only while the page is shown.
    DayWatcher(const Clock& clock, QWidget& page);

signals:
    void dayChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void check();

    const Clock& clock_;
    std::chrono::sys_days day_;
    QTimer midnight_;
};

} // namespace fangkuai
