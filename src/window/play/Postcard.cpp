#include "window/play/Postcard.h"

#include "view/Emblems.h"
#include "view/Landscape.h"
#include "view/Pictures.h"
#include "window/kit/MatchScene.h"
#include "window/kit/Snapshot.h"
#include "wording/GameTexts.h"
#include "wording/Numbers.h"
#include "wording/ResultTexts.h"

#include <QGuiApplication>
#include <QPainter>

namespace fangkuai {
namespace {

constexpr int pageMargin = 84;

/// As high as most of \a line, and smaller if it would be too wide.
void paintWords(QPainter& painter, const QRect& line, const QString& text, const QColor& colour,
                QFont::Weight weight = QFont::Normal)
{
    QFont font = QGuiApplication::font();
    font.setWeight(weight);
    font.setPixelSize(line.height() * 3 / 4);
    if (const int needed = QFontMetrics(font).horizontalAdvance(text); needed > line.width())
        font.setPixelSize(std::max(1, font.pixelSize() * line.width() / needed));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, text);
}

} // namespace

QImage Postcard::of(const Subject& subject, const Theme& theme)
{
    const Match& match = subject.match;
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintLandscape(painter, image.rect(), theme, MatchScene::sceneryOf(match));

    const int width = size.width() - 2 * pageMargin;
    paintLogo(painter, {pageMargin, pageMargin, 17 * 13, 7 * 13}, theme);
    paintWords(painter, {pageMargin, 226, width, 64}, GameTexts::name(subject.result.table) + " · " + subject.outcome,
               theme.text, QFont::Bold);
    const int sealSide = 210;
    paintWords(painter, {pageMargin - 6, 284, width - sealSide - 20, 210}, GameTexts::headline(match), theme.text,
               QFont::Bold);
    if (subject.isRecord)
        paintSeal(painter, QRect(size.width() - pageMargin - sealSide, 280, sealSide, sealSide),
                  ResultTexts::recordSeal());

    const QImage field = fieldPicture(Scene::of(*match.info().rules, match.game().board()), 30, theme);
    const QPoint corner(pageMargin, 540);
    painter.drawImage(corner, field);
    paintFigures(painter, QRect(corner + QPoint(field.width() + 56, 0), QPoint(size.width() - pageMargin, 900)),
                 subject, theme);
    return image;
}

void Postcard::paintFigures(QPainter& painter, QRect column, const Subject& subject, const Theme& theme)
{
    const auto takeLine = [&column](int height) {
        column.setTop(column.top() + height);
        return QRect(column.left(), column.top() - height, column.width(), height);
    };
    if (const std::optional<Medal> medal = medalOf(subject.result)) {
        const QRect line = takeLine(150);
        paintMedal(painter, QRect(line.topLeft(), QSize(130, 130)), *medal);
        paintWords(painter, line.adjusted(150, 28, 0, -48), ResultTexts::medal(*medal), theme.text, QFont::Bold);
    }
    const QList<ResultTexts::Detail> details = ResultTexts::details(subject.match).first(3);
    const QRect row = takeLine(130);
    const int share = row.width() / static_cast<int>(details.size());
    for (int i = 0; i < details.size(); ++i) {
        const QRect cell(row.left() + i * share, row.top(), share - 16, 62);
        paintWords(painter, cell, details[i].value, theme.text, QFont::Bold);
        paintWords(painter, {cell.bottomLeft(), QSize(cell.width(), 36)}, details[i].label, theme.dimText);
    }
    QStringList signature{subject.result.name, dayText(subject.result.date)};
    if (!subject.result.ranked)
        signature.append(GameTexts::unranked());
    signature.removeAll({});
    paintWords(painter, takeLine(42), signature.join(" · "), theme.text);
}

} // namespace fangkuai
