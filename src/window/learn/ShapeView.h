#pragma once

#include "ai/exercises/Task.h"
#include "game/core/Board.h"
#include "window/board/Theme.h"

#include <QWidget>

namespace fangkuai {

/// A small drawing of the foot of a board.
class ShapeView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// \a rows of piece letters, in a well that fills \a area. Rows as wide as a board stand on its floor.
    static void paint(QPainter& painter, const QRect& area, const QStringList& rows, const Theme& theme);

    /// Rows of letters, with \a outlines as ghosts.
    static QStringList drawing(const Board& board, std::span<const exercises::tasks::Build::Outline> outlines);

    /// With no \a rows it hides.
    void setShape(const QStringList& rows, const Theme& theme);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList rows_;
    Theme theme_;
};

} // namespace fangkuai
