#pragma once

#include "platform/input/Bindings.h"

#include <QMap>
#include <QWidget>

namespace fangkuai {

class KeyCap;

/// `KeyPad` shows the keys of an exercise as caps that can also be clicked.
class KeyPad : public QWidget {
    Q_OBJECT

public:
    explicit KeyPad(QWidget* parent = nullptr);

    void nameKeys(const QMap<Control, QString>& labels);
    /// Shows the keys in \a shown, or all if it is empty, and stresses those in \a taught.
    void offer(KeySet shown, KeySet taught);
    void pointOut(std::optional<Action> action);
    /// A low pad has one row of small caps instead of two rows of large ones.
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
