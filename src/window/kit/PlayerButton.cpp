#include "window/kit/PlayerButton.h"

#include "data/profile/Roster.h"
#include "window/board/Boxes.h"
#include "window/board/Emblems.h"
#include "window/kit/Appearance.h"
#include "window/kit/CachedPictures.h"
#include "window/kit/CardFace.h"
#include "window/kit/Zoom.h"

#include <QPainter>

namespace fangkuai {
namespace {

/// Cinnabar, indigo, malachite, gamboge, violet and ink, so that a child who cannot read yet finds hers by its colour.
constexpr std::array<QColor, Player::sealColours> sealColours{
    {vermilion, {0x2f, 0x5f, 0xa8}, {0x2b, 0x84, 0x62}, {0xc4, 0x7f, 0x12}, {0x8a, 0x47, 0x9c}, {0x4c, 0x55, 0x5e}}};

/// Returns what a seal has room for: a short Chinese name whole, or else the initial, with any number such as "P2".
QString inscriptionOf(const QString& name)
{
    constexpr qsizetype mostCharacters = 4;
    const auto isHan = [](QChar each) { return each.script() == QChar::Script_Han; };
    if (name.size() <= mostCharacters && std::ranges::all_of(name, isHan))
        return name;
    const auto letter = std::ranges::find_if(name, [](QChar each) { return each.isLetterOrNumber(); });
    const QString initial = letter != name.end() ? QString(letter->toUpper()) : QString();
    const QString number = name.section(' ', 1).section(' ', -1);
    if (number.size() > 2 || number.toUShort() == 0)
        return initial;
    return isHan(name.front()) ? number : initial + number;
}

void paintVacantSeal(QPainter& painter, const QRectF& square, const QColor& colour)
{
    painter.save();
    enterSquare(painter, square);
    painter.setPen(QPen(colour, 0.05, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-0.85, -0.85, 1.7, 1.7), 0.2, 0.2);
    painter.setPen(roundPen(colour, 0.13));
    painter.drawLines({QLineF(-0.36, 0, 0.36, 0), QLineF(0, -0.36, 0, 0.36)});
    painter.restore();
}

void paintTick(QPainter& painter, const QRectF& square, const QColor& colour)
{
    painter.save();
    enterSquare(painter, square);
    painter.setPen(roundPen(Qt::white, 0.2));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 0.9, 0.9);
    painter.setPen(roundPen(Qt::white, 0.28));
    painter.drawPolyline(QPolygonF({{-0.42, 0.02}, {-0.12, 0.34}, {0.44, -0.3}}));
    painter.restore();
}

} // namespace

PlayerButton::PlayerButton(Layout layout, const Appearance& appearance, QWidget* parent)
    : QAbstractButton(parent), layout_(layout), appearance_(appearance)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QPixmap PlayerButton::sealPicture(const QString& name, int colour, int side, qreal pixelRatio)
{
    return cachedSeal(inscriptionOf(name), sealColours[colour], {}, side, pixelRatio);
}

void PlayerButton::setPlayer(const Roster& roster, const Player& player)
{
    const QString name = roster.shownName(player);
    setSeal(name, inscriptionOf(name), player.sealColour);
}

void PlayerButton::setTicked(bool ticked)
{
    isTicked_ = ticked;
    update();
}

void PlayerButton::setSeal(QString name, const QString& inscription, int colour)
{
    inscription_ = inscription;
    colour_ = sealColours[colour];
    setText(name.replace('&', "&&")); // A single one would make a shortcut of the next letter.
    update();
}

void PlayerButton::setVacant(const QString& text)
{
    colour_.reset();
    setText(text);
}

int PlayerButton::sealSide() const
{
    return zoomed(this, std::array{30, 56, 72, 32}[indexOf(layout_)]);
}

QFont PlayerButton::nameFont() const
{
    return layout_ == Layout::SmallSeal ? scaled(font(), 0.8) : font();
}

QSize PlayerButton::sizeHint() const
{
    const QFontMetrics metrics(nameFont());
    const int side = sealSide();
    switch (layout_) {
    case Layout::NameBeside: {
        const int name = std::min(metrics.size(Qt::TextShowMnemonic, text()).width(), zoomed(this, 150));
        return {side + name + zoomed(this, 28), side + zoomed(this, 10)};
    }
    case Layout::NameBelow:
        return {zoomed(this, 116), side + metrics.height() + zoomed(this, 22)};
    case Layout::SmallSeal:
        return {side + zoomed(this, 18), side + metrics.height() + zoomed(this, 13)};
    case Layout::SealAlone:
        break;
    }
    return QSize(1, 1) * (side + zoomed(this, 12));
}

void PlayerButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = appearance_.theme();
    QPainter painter(this);
    if (layout_ == Layout::NameBeside || layout_ == Layout::NameBelow || (isLit(*this) && !isChecked()))
        paintCardFace(painter, *this, theme);

    QRect seal(0, 0, sealSide(), sealSide());
    seal.moveCenter(rect().center());
    QRect name;
    if (layout_ == Layout::NameBeside) {
        seal.moveLeft(zoomed(this, 6));
        name = rect().adjusted(seal.right() + zoomed(this, 6), 0, -zoomed(this, 8), 0);
    } else if (layout_ == Layout::NameBelow) {
        seal.moveTop(zoomed(this, 10));
        name = rect().adjusted(zoomed(this, 6), seal.bottom(), -zoomed(this, 6), -zoomed(this, 4));
    } else if (layout_ == Layout::SmallSeal) {
        seal.moveTop(zoomed(this, 6));
        name = rect().adjusted(0, seal.bottom() + zoomed(this, 6), 0, 0);
    }
    if (isChecked()) {
        // A small seal's name is as wide as the button, so its ring goes round the seal alone.
        const QMarginsF gap = QMarginsF(1, 1, 1, 1) * zoomed(this, 2);
        const QRectF ring = layout_ == Layout::SmallSeal ? QRectF(seal) + 2 * gap : QRectF(rect()) - gap;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(roundPen(theme.accent, zoomed(this, 3)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(ring, zoomed(this, 7), zoomed(this, 7));
    }
    if (colour_)
        painter.drawPixmap(seal.topLeft(),
                           cachedSeal(inscription_, *colour_, font(), seal.width(), devicePixelRatio()));
    else
        paintVacantSeal(painter, seal, theme.dimText);

    if (isTicked_)
        paintTick(painter, QRectF(seal.center() + QPointF(1, 1) * seal.width() / 6, QSizeF(seal.size()) / 2),
                  theme.good);
    painter.setPen(isChecked() && hasFocus() ? theme.accent : theme.text);
    painter.setFont(nameFont());
    painter.drawText(name, Qt::AlignCenter | Qt::TextHideMnemonic,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, name.width(), Qt::TextShowMnemonic));
}

} // namespace fangkuai

#include "moc_PlayerButton.cpp"
