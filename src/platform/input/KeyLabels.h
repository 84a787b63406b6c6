#pragma once

#include "platform/input/Key.h"
#include "platform/input/KeyboardLayout.h"

#include <QCoreApplication>
#include <QStringList>

namespace fangkuai {

/// Tells what is printed on each key, in the keyboard layout that was in use when this object was made.
class KeyLabels {
    Q_DECLARE_TR_FUNCTIONS(KeyLabels)

public:
    explicit KeyLabels(QHash<int, QString> layout = currentKeyboardLayout()) : layout_(std::move(layout)) {}

    [[nodiscard]] QString of(Key key) const;
    [[nodiscard]] QStringList of(const QList<Key>& keys) const;

private:
    static QString of(PadButton button);

    QHash<int, QString> layout_;
};

} // namespace fangkuai
