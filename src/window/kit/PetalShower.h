#pragma once

#include "window/board/Theme.h"

#include <QVariantAnimation>
#include <QWidget>

namespace fangkuai {

/// Celebrates with petals that drift down over its parent. It takes no input, and deletes itself when they have
/// fallen or its parent is hidden.
class PetalShower : public QWidget {
    Q_OBJECT

public:
    PetalShower(const Theme& theme, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Petal {
        QPointF centre;
        qreal size = 0;
        qreal turn = 0;
    };

    void advance(qreal progress);

    Theme theme_;
    QList<Petal> petals_;
    QVariantAnimation fall_;
};

} // namespace fangkuai
