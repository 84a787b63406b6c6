#pragma once

#include "platform/input/Bindings.h"

#include <QMap>
#include <QWidget>

class QPushButton;

namespace fangkuai {

class KeyCap;

/// `KeyPad` shows the keys of an exercise as caps that can also be clicked. Each always has the same place. They fold
/// away for a player who uses real keys.
class KeyPad : public QWidget {
    Q_OBJECT

public:
    explicit KeyPad(QWidget* parent = nullptr);

    void nameKeys(const QMap<Control, QString>& labels);
    /// Shows the keys in \a shown, or all if it is empty, and stresses those in \a taught.
    void offer(KeySet shown, KeySet taught);
    void pointOut(std::optional<Action> action);
    /// Tells the pad which real keys the player uses. It folds once they include all that are taught.
    void setUsedKeys(KeySet used);
    /// Keeps the pad open while a hint or a demonstration that the player asked for points out keys.
    void setAskedFor(bool askedFor);
    /// A low pad has one row of small caps instead of two rows of large ones.
    void setLow(bool low);

signals:
    void changed(fangkuai::Action action, bool down);

private:
    void arrange();
    void fold();

    QWidget* keys_;
    QPushButton* unfold_;
    QList<KeyCap*> caps_;
    KeySet taught_;
    KeySet used_;
    bool isAskedFor_ = false;
    /// Once the player has unfolded the pad, it stays open.
    bool isKeptOpen_ = false;
    bool isLow_ = false;
};

} // namespace fangkuai
