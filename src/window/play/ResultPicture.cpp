#include "window/play/ResultPicture.h"

#include "window/board/Emblems.h"
#include "window/board/Landscape.h"
#include "window/board/Pictures.h"
#include "window/board/Typeface.h"
#include "window/board/Well.h"
#include "window/kit/MatchScene.h"
#include "window/kit/Snapshot.h"
#include "window/kit/Zoom.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"
#include "window/text/ResultTexts.h"

#include <QGuiApplication>
#include <QPainter>

namespace fangkuai {
namespace {

/// Returns a rectangle that is centred horizontally in the picture.
QRect centredRect(int top, int height, int width)
{
    return {(ResultPicture::size.width() - width) / 2, top, width, height};
}

QFont boldFont()
{
    return scaled(QGuiApplication::font(), 1, QFont::Bold);
}

/// Paints \a text at three quarters of the height of \a line, or smaller if it would be too wide.
void paintCentredText(QPainter& painter, const QRect& line, const QString& text, const QColor& colour,
                      QFont font = QGuiApplication::font())
{
    font.setPixelSize(line.height() * 3 / 4);
    if (const int needed = QFontMetrics(font).horizontalAdvance(text); needed > line.width())
        font.setPixelSize(std::max(1, font.pixelSize() * line.width() / needed));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, text);
}

void paintFigures(QPainter& painter, const QRect& row, const Match& match, const Theme& theme)
{
    const QList<ResultTexts::Detail> details = ResultTexts::details(match).first(3);
    QRect cell(row.topLeft(), QSize(row.width() / static_cast<int>(details.size()), row.height() * 5 / 8));
    for (const ResultTexts::Detail& detail : details) {
        paintCentredText(painter, cell.adjusted(8, 0, -8, 0), detail.value, theme.text, boldFont());
        paintCentredText(painter, {cell.bottomLeft(), QPoint(cell.right(), row.bottom())}, detail.label, theme.dimText);
        cell.translate(cell.width(), 0);
    }
}

} // namespace

QString ResultPicture::title() const
{
    if (match.seats().size() > 1)
        return GameTexts::variant(result.table) + " · " + GameTexts::outcome(match);
    // A variant is named for its goal, and so would claim lines that were never cleared.
    return result.completed ? GameTexts::name(result.table) : GameTexts::name(result.table.kind);
}

QImage ResultPicture::painted(const Theme& theme) const
{
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintLandscape(painter, image.rect(), theme, MatchScene::sceneryOf(match));
    paintLogo(painter, centredRect(70, 91, 400), theme);

    const bool hasRival = match.seats().size() > 1;
    paintCentredText(painter, centredRect(190, 76, 860), title(), theme.text, brushed(QGuiApplication::font()));
    const QRect headline = centredRect(262, 190, 560);
    paintCentredText(painter, headline, GameTexts::headline(match), theme.text, boldFont());
    const int half = painter.fontMetrics().horizontalAdvance(GameTexts::headline(match)) / 2;
    const QRect emblem = centredRect(headline.top() + 8, 176, 176);
    const int aside = half + emblem.width() * 2 / 3;
    if (const std::optional<Medal> medal = medalOf(result))
        paintMedal(painter, emblem.translated(-aside, 0), *medal);
    if (isRecord)
        paintSeal(painter, emblem.translated(aside, 0), ResultTexts::recordSeal());

    paintFigures(painter, centredRect(470, 96, 600), match, theme);
    QStringList signature{result.name, dayText(result.date), result.ranked ? QString() : GameTexts::unranked()};
    signature.removeAll(QString());
    paintCentredText(painter, centredRect(592, 40, 640), signature.join(" · "), theme.text);

    for (const Seat seat : match.seats()) {
        Board board = match.game(seat).board();
        board.removeFullRows(); // The game may have ended in the middle of a line clear.
        const Scene scene = Scene::of(match.rules(), board);
        const int cell = 26 * Scene::usualRows / std::max(scene.shape.rows, Scene::usualRows);
        const QImage field = fieldPicture(scene, cell, theme);
        const int shift = hasRival ? (seat == match.viewpoint() ? -1 : 1) * field.width() * 3 / 5 : 0;
        BoardLayout scroll;
        scroll.cell = cell;
        scroll.frame = centredRect(670, field.height(), field.width()).translated(shift, 0);
        scroll.placeRods();
        painter.fillRect(scroll.frame, theme.well);
        painter.drawImage(scroll.frame, field);
        paintRods(painter, scroll, theme);
    }
    return image;
}

} // namespace fangkuai
