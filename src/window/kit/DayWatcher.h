#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>

class QWidget;

namespace fangkuai {

class Clock;

/// Tells a page that shows something of today when the date has changed under it.
class DayWatcher : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of \a page, and watches only while that is shown.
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
