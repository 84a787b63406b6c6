#pragma once

#include "base/Worker.h"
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
    QList<Theme> themes_;
    /// A landscape takes too long for the interface thread, so the picture is painted in the background and kept.
    QImage picture_;
    QSize wantedSize_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
