#pragma once

#include <QPointer>
#include <QWidget>

namespace fangkuai {

/// Drops the second half of a double click if the first has put something else under the pointer. Children double-click
/// everything, and would otherwise also choose whatever the next page or question has in that place.
class DoubleClickGuard : public QObject {
public:
    explicit DoubleClickGuard(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& window_;
    QPointer<QWidget> pressed_;
    /// The widget that got the last whole click. A double click is preceded by a press of its own.
    QPointer<QWidget> clicked_;
};

} // namespace fangkuai
