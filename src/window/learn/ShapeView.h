#pragma once

#include "ai/exercises/Task.h"
#include "game/core/Board.h"
#include "window/board/Theme.h"

#include <QWidget>

namespace fangkuai {

/// `ShapeView` shows a small drawing of the bottom rows of a board.
class ShapeView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Paints \a rows of piece letters in a well that fills \a area. Rows as wide as a board stand on its floor.
    static void paint(QPainter& painter, const QRect& area, const QStringList& rows, const Theme& theme);

    /// Returns \a board as rows of piece letters, top first, with \a outlines in lower case for ghosts.
    static QStringList drawing(const Board& board, std::span<const exercises::tasks::Build::Outline> outlines);

    /// The view hides itself if \a rows is empty.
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
