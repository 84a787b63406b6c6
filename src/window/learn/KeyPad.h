#pragma once

#include "platform/input/Bindings.h"

#include <QWidget>

#include <functional>

namespace fangkuai {

class KeyCap;

/// The keys of an exercise, to read and to click.
class KeyPad : public QWidget {
    Q_OBJECT

public:
    explicit KeyPad(QWidget* parent = nullptr);

    void nameKeys(const std::function<QString(Control)>& nameOf);
    /// With none \a shown, all are.
    void offer(KeySet shown, KeySet taught);
    void pointOut(std::optional<Action> action);
    /// One row of small caps, instead of two of large ones.
    void setLow(bool low);

signals:
    void changed(fangkuai::Action action, bool down);

private:
    void arrange();

    QList<KeyCap*> caps_;
    KeySet shown_;
    KeySet taught_;
    bool isLow_ = false;
};

} // namespace fangkuai
