#pragma once

#include <QPointer>
#include <QWidget>

namespace fangkuai {

/// Drops the second half of a double click if the first has put something else under the pointer, or has given the
/// button there other words. Children double-click everything,
/// and would otherwise also choose whatever the next page or question has in that place.
class DoubleClickGuard : public QObject {
public:
    explicit DoubleClickGuard(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Hit {
        QPointer<QWidget> widget;
        QString words;

        friend bool operator==(const Hit&, const Hit&) = default;
    };

    [[nodiscard]] Hit hitBy(const QEvent& click) const;

    QWidget& window_;
    Hit pressed_;
    /// What got the last whole click. A double click is preceded by a press of its own.
    Hit clicked_;
};

} // namespace fangkuai
