#pragma once

#include "data/profile/Rivalries.h"
#include "game/core/Match.h"

#include <QWidget>

namespace fangkuai {

/// Shows the figures of a match's two players side by side, with the viewpoint's on the left.
class Comparison : public QWidget {
    Q_OBJECT

public:
    enum class Span : std::uint8_t { Round, Match };

    using QWidget::QWidget;

    /// Adds a row for the matches that each player has won, if \a rivalries records any.
    void compare(const Match& match, Span span, const Rivalries& rivalries = {});

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QString label;
        std::array<QString, 2> texts;
        /// The row of names has no values, and therefore no bar.
        std::optional<std::array<double, 2>> values{};

        friend bool operator==(const Row&, const Row&) = default;
    };

    [[nodiscard]] int rowHeight() const;
    void paintRow(QPainter& painter, const QRect& area, const Row& row) const;

    QList<Row> rows_;
};

} // namespace fangkuai
