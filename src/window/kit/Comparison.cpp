#include "window/kit/Comparison.h"

#include "window/board/Boxes.h"
#include "window/board/Theme.h"
#include "window/kit/CardFace.h"
#include "window/kit/Zoom.h"
#include "window/text/GameTexts.h"

#include <QLocale>
#include <QPainter>

namespace fangkuai {

void Comparison::compare(const Match& match, Span span, const Rivalries& rivalries)
{
    const std::array seats{match.viewpoint(), opposite(match.viewpoint())};
    const auto totalsOf = [&](Seat seat) {
        return span == Span::Round ? match.totalsInRound(seat) : match.totalsInMatch(seat);
    };
    const double seconds = std::max(std::chrono::duration<double>(totalsOf(seats[0]).time).count(), 1.0);
    const auto row = [&](const QString& label, int SeatTotals::* count, double factor, int decimals) {
        const std::array values{totalsOf(seats[0]).*count * factor, totalsOf(seats[1]).*count * factor};
        return Row{
            label, {locale().toString(values[0], 'f', decimals), locale().toString(values[1], 'f', decimals)}, values};
    };
    QList<Row> rows{
        {span == Span::Round ? tr("Round %1").arg(match.round() + 1) : QString(),
         {GameTexts::player(match.seating(), seats[0]), GameTexts::player(match.seating(), seats[1])}},
        row(tr("Attack a minute"), &SeatTotals::attack, 60 / seconds, 1),
        row(tr("Pieces a second"), &SeatTotals::pieces, 1 / seconds, 2),
        row(tr("Lines"), &SeatTotals::lines, 1, 0),
    };
    const std::array wins{rivalries.wins(match.seating(), seats[0]), rivalries.wins(match.seating(), seats[1])};
    if (wins != std::array{0, 0})
        rows.append({tr("Matches won"),
                     {locale().toString(wins[0]), locale().toString(wins[1])},
                     {{1.0 * wins[0], 1.0 * wins[1]}}});
    if (std::exchange(rows_, rows) == rows)
        return;
    QStringList spoken;
    for (const Row& each : rows)
        spoken.append(QStringList{each.label, each.texts[0], ":", each.texts[1]}.join(' ').trimmed());
    setAccessibleName(spoken.join("; "));
    updateGeometry();
    update();
}

int Comparison::rowHeight() const
{
    return fontMetrics().height() + zoomed(this, 10);
}

QSize Comparison::sizeHint() const
{
    return {zoomed(this, 280), static_cast<int>(rows_.size()) * rowHeight()};
}

void Comparison::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRect area(0, 0, width(), rowHeight());
    for (const Row& row : std::as_const(rows_)) {
        paintRow(painter, area, row);
        area.translate(0, area.height());
    }
}

void Comparison::paintRow(QPainter& painter, const QRect& area, const Row& row) const
{
    const QRect line(area.topLeft(), QSize(area.width(), fontMetrics().height()));
    const QColor dim = palette().color(QPalette::PlaceholderText);
    const int side = (line.width() - fontMetrics().horizontalAdvance(row.label)) / 2 - zoomed(this, 6);
    paintLine(painter, line, row.label, font(), dim, Qt::AlignHCenter);

    const auto values = row.values.value_or(std::array{0.0, 0.0});
    const auto leads = [&](std::size_t index) {
        return values[index] > values[1 - index] && row.texts[0] != row.texts[1];
    };
    const auto colourOf = [&](std::size_t index) {
        return palette().color(leads(index) ? QPalette::Link : QPalette::Text);
    };
    const QFont bold = scaled(font(), 1, QFont::Bold);
    const auto textOf = [&](std::size_t index) {
        return QFontMetrics(bold).elidedText(row.texts[index], Qt::ElideRight, side);
    };
    paintLine(painter, line.adjusted(0, 0, side - line.width(), 0), textOf(0), bold, colourOf(0));
    paintLine(painter, line.adjusted(line.width() - side, 0, 0, 0), textOf(1), bold, colourOf(1), Qt::AlignRight);
    if (!row.values)
        return;

    // The two players share one bar in proportion to their values.
    const qreal thickness = zoomed(this, 4);
    const double sum = values[0] + values[1];
    const qreal split = (line.width() - thickness) * (sum > 0 ? values[0] / sum : 0.5);
    const std::array parts{QRectF(0, line.bottom() + 3, split, thickness),
                           QRectF(split + thickness, line.bottom() + 3, line.width() - split - thickness, thickness)};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        paintBox(painter, parts[index], leads(index) ? palette().color(QPalette::Highlight) : withAlpha(dim, 0.35),
                 Qt::transparent, thickness / 2, 0);
    }
}

} // namespace fangkuai

#include "moc_Comparison.cpp"
