#pragma once

#include "window/board/Theme.h"

#include <QAbstractButton>

namespace fangkuai {

/// A choice of theme, shown as a small picture of the game above its name.
class ThemeButton : public QAbstractButton {
    Q_OBJECT

public:
    /// The picture is shared out among the \a themes, for a choice that can stand for several.
    ThemeButton(QList<Theme> themes, const QString& name, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QImage painted(QSize size) const;

    QList<Theme> themes_;
    /// The picture is kept, because a landscape takes too long to paint at every move of the pointer.
    QImage picture_;
};

} // namespace fangkuai
