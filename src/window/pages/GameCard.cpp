#include "window/pages/GameCard.h"

#include "view/Boxes.h"
#include "view/FlatStyle.h"
#include "view/Pictures.h"
#include "window/Appearance.h"

#include <QPainter>

namespace fangkuai {
namespace {

QStringList pictureOf(GameKind kind)
{
    static constexpr std::array pictures{
        ".TTT. ..T.. ..... LL.OO LSSOO", // By GameKind.
        "..... .OO.. .OO.. ..... IIII.", //
        "....I ...SI ..SSI .JSLI JJLLL", //
        "....I ....I ZZ..I OZZLI OOLLi", //
        "..... .TTT. JJTSS JtttS JLtZZ", //
        ".L... .LL.. XX.XX X.XXX XXX.X", //
        "Z...J ZZ..J .Z.JJ X...X XX.XX", //
        "..... .ss.. ss... ..X.X XXX.X", //
    };
    return QString::fromLatin1(pictures[indexOf(kind)]).split(' ');
}

} // namespace

GameCard::GameCard(const Appearance& appearance, QWidget* parent) : QAbstractButton(parent), appearance_(appearance)
{
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GameCard::setContent(GameKind picture, const QString& name, const QString& description, const QString& result)
{
    picture_ = picture;
    description_ = description;
    result_ = result;
    setText(name);
    setAccessibleDescription(description + ' ' + result);
    update();
}

QSize GameCard::sizeHint() const
{
    return {400, 100};
}

QSize GameCard::minimumSizeHint() const
{
    return {260, 40};
}

void GameCard::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    emit doubleClicked();
}

void GameCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = appearance_.theme();
    QPainter painter(this);
    const qreal tint = isChecked() ? 0.08 : (underMouse() ? 0.04 : 0);
    paintBox(painter, rect(), mixed(theme.card, theme.accent, tint), isChecked() ? theme.accent : theme.border,
             1.5 * cornerRadius, isChecked() ? 2.5 : 1);

    // In a narrow window the words need the width more.
    const int reach = std::min(height(), width() * 28 / 100);
    const int margin = std::max(reach < 56 ? 4 : 7, reach / 9);
    const int side = reach - 2 * margin;
    const QRect well(margin, (height() - side) / 2, side, side);
    paintBox(painter, well, theme.well);
    paintMosaic(painter, well - QMargins(1, 1, 1, 1) * (side / 14), pictureOf(picture_), theme);
    paintWords(painter, rect().adjusted(side + 2 * margin + 2, margin, -margin, -margin));
}

void GameCard::paintWords(QPainter& painter, const QRect& room) const
{
    const Theme& theme = appearance_.theme();
    const qreal zoom = std::clamp(std::min(height() / 105.0, width() / 410.0), 0.9, 1.6);
    const QFont nameFont = scaled(font(), 1.35 * zoom, QFont::Bold);
    const QFont smallFont = scaled(font(), zoom);
    const int nameHeight = QFontMetrics(nameFont).height();
    const int lineHeight = QFontMetrics(smallFont).lineSpacing() + qRound(3 * zoom);
    const auto paintLine = [&](const QRect& line, const QString& text, const QFont& face, const QColor& colour,
                               Qt::Alignment side = Qt::AlignLeft) {
        // Smaller rather than cut short.
        const int needed = QFontMetrics(face).horizontalAdvance(text);
        painter.setFont(needed > line.width() ? scaled(face, 0.96 * line.width() / needed, face.weight()) : face);
        painter.setPen(colour);
        painter.drawText(line, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
    };

    // On a low card the result shares the line of the name.
    const bool roomy = room.height() >= nameHeight + 2 * lineHeight;
    const int top = room.top() + (room.height() - nameHeight - (roomy ? 2 : 1) * lineHeight) / 2;
    const QRect nameLine(room.left(), top, room.width(), nameHeight);
    const QRect secondLine(room.left(), top + nameHeight, room.width(), lineHeight);
    const QColor resultColour = isChecked() ? theme.accent : theme.text;
    paintLine(nameLine, text(), nameFont, theme.text);
    paintLine(secondLine, description_, smallFont, theme.dimText);
    if (roomy) {
        paintLine(secondLine.translated(0, lineHeight), result_, smallFont, resultColour);
    } else {
        const int taken = QFontMetrics(nameFont).horizontalAdvance(text()) + 8;
        paintLine(nameLine.adjusted(taken, 0, 0, 0), result_, smallFont, resultColour, Qt::AlignRight);
    }
}

} // namespace fangkuai
