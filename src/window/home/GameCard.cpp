#include "window/home/GameCard.h"

#include "view/Boxes.h"
#include "view/Pictures.h"
#include "window/kit/Appearance.h"
#include "window/kit/Snapshot.h"
#include "window/kit/Zoom.h"
#include "wording/ResultTexts.h"

#include <QEvent>
#include <QPainter>

namespace fangkuai {
namespace {

/// Smaller rather than cut short.
void paintLine(QPainter& painter, const QRect& line, const QString& text, const QFont& face, const QColor& colour)
{
    if (line.isEmpty())
        return;
    const int needed = QFontMetrics(face).horizontalAdvance(text);
    painter.setFont(needed > line.width() ? scaled(face, 0.96 * line.width() / needed, face.weight()) : face);
    painter.setPen(colour);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip, text);
}

/// It shows that a click on the card starts the game.
void paintStartSign(QPainter& painter, const QRectF& disc, bool lit, const Theme& theme)
{
    paintBox(painter, disc, lit ? theme.accent : withAlpha(theme.accent, 0.12), Qt::transparent, disc.width() / 2);
    const auto at = [&disc](qreal x, qreal y) { return disc.center() + QPointF(x, y) * disc.width(); };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(lit ? theme.onAccent : theme.accent);
    painter.drawPolygon(QPolygonF({at(-0.13, -0.21), at(0.23, 0), at(-0.13, 0.21)}));
}

} // namespace

GameCard::GameCard(const Appearance& appearance, QWidget* parent) : QAbstractButton(parent), appearance_(appearance)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::MinimumExpanding, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void GameCard::setContent(Content content)
{
    if (content == content_)
        return;
    content_ = std::move(content);
    setText(content_.name);
    QStringList spoken{content_.description, content_.result};
    if (content_.medal)
        spoken.append(ResultTexts::medal(*content_.medal));
    setAccessibleDescription(spoken.join(' '));
    rearrange();
}

void GameCard::rearrange()
{
    updateGeometry();
    placeOptions();
    update();
}

void GameCard::setFit(Fit fit)
{
    if (std::exchange(fit_, fit) != fit)
        rearrange();
}

void GameCard::addOption(QWidget* control)
{
    control->setProperty("role", "small");
    control->setCursor(Qt::ArrowCursor);
    options_.append(control);
}

/// The page shares out the width, and the height follows from that.
QSize GameCard::sizeHint() const
{
    return {120, 40};
}

int GameCard::heightForWidth(int width) const
{
    return placesAt(width).height;
}

QFont GameCard::nameFont() const
{
    return scaled(font(), fit_ == Fit::Roomy ? 1.35 : 1.15, QFont::Bold);
}

GameCard::Places GameCard::placesAt(int width) const
{
    const bool roomy = fit_ == Fit::Roomy;
    const int margin = zoomed(this, roomy ? 12 : 7);
    const int gap = zoomed(this, roomy ? 7 : 2);
    const int line = fontMetrics().height();
    const int nameHeight = QFontMetrics(nameFont()).height();
    const int inner = width - 2 * margin - (roomy ? 0 : 4);
    const int left = (width - inner) / 2;

    Places places;
    const int side = roomy ? nameHeight + line + 2 : 0;
    places.picture = {left, margin, side, side};
    const int wordsLeft = left + (roomy ? side + margin * 3 / 4 : 0);
    const int medalsWidth = content_.hasMedals ? static_cast<int>(allMedals.size()) * zoomed(this, roomy ? 20 : 16) : 0;
    places.medals = {left + inner - medalsWidth, margin, medalsWidth, nameHeight};
    places.name = {wordsLeft, margin, left + inner - medalsWidth - wordsLeft, nameHeight};
    if (roomy && content_.result.isEmpty())
        places.name.moveTop(margin + (side - nameHeight) / 2);

    int bottom = margin + std::max(side, nameHeight);
    const auto takeRow = [&](int height) {
        bottom += gap + height;
        return QRect(left, bottom - height, inner, height);
    };
    if (!content_.description.isEmpty())
        places.description =
            takeRow(fontMetrics().boundingRect(0, 0, inner, 0, Qt::TextWordWrap, content_.description).height());
    if (!options_.isEmpty())
        places.options = takeRow(options_.front()->sizeHint().height());
    if (roomy && !content_.description.isEmpty()) {
        const int disc = zoomed(this, 25);
        places.start = {left + inner - disc, (options_.isEmpty() ? takeRow(disc) : places.options).top(), disc, disc};
        places.options.setRight(places.start.left() - gap);
    }
    if (roomy)
        places.result = {wordsLeft, margin + nameHeight, left + inner - wordsLeft, line};
    else if (options_.isEmpty() && !content_.result.isEmpty())
        places.result = takeRow(line);
    else
        places.result = placeBesideName(places.name);
    places.height = bottom + margin;
    return places;
}

/// Empty if the result would have to be too small there.
QRect GameCard::placeBesideName(const QRect& nameLine) const
{
    const QRect rest = nameLine.adjusted(QFontMetrics(nameFont()).horizontalAdvance(content_.name) + 6, 0, -3, 0);
    return rest.width() >= 0.85 * fontMetrics().horizontalAdvance(content_.result) ? rest : QRect();
}

void GameCard::placeOptions()
{
    if (options_.isEmpty() || !testAttribute(Qt::WA_Resized))
        return; // Until it has a width, wrapping its words is wasted.
    const Places places = placesAt(width());
    // At the foot, so that those of one row of cards are level.
    const QRect row = places.options.translated(0, height() - places.height);
    const int gap = zoomed(this, 6);
    const int room = row.width() - gap * (static_cast<int>(options_.size()) - 1);
    int wanted = 0;
    for (const QWidget* control : std::as_const(options_))
        wanted += control->sizeHint().width();
    int x = row.left();
    for (QWidget* control : std::as_const(options_)) {
        const int share = control->sizeHint().width() * std::min(room, wanted) / wanted;
        control->setGeometry(x, row.top(), share, row.height());
        x += share + gap;
    }
}

void GameCard::resizeEvent(QResizeEvent* /*event*/)
{
    placeOptions();
}

void GameCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        updateGeometry();
    QAbstractButton::changeEvent(event);
}

void GameCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = appearance_.theme();
    const Places places = placesAt(width());
    QPainter painter(this);
    const bool lit = hasFocus() || underMouse();
    const QColor fill =
        withAlpha(mixed(theme.card, theme.accent, isDown() ? 0.14 : (hasFocus() ? 0.06 : 0)), lit ? 1 : 0.93);
    paintLargeBox(painter, rect(), fill, mixed(theme.border, theme.accent, hasFocus() ? 1 : (lit ? 0.4 : 0)),
                  zoomed(this, 1.5 * cornerRadius), hasFocus() ? zoomed(this, 2.4) : 1);

    if (!places.picture.isEmpty()) {
        paintBox(painter, places.picture, theme.well, Qt::transparent, zoomed(this, cornerRadius));
        paintMosaic(painter, places.picture - QMargins(1, 1, 1, 1) * (places.picture.width() / 11),
                    QString::fromLatin1(content_.picture).split(' '), theme);
    }
    paintLine(painter, places.name, content_.name, nameFont(), theme.text);
    paintLine(painter, places.result, content_.result, font(), theme.dimText);
    painter.setFont(font());
    painter.setPen(theme.text);
    painter.drawText(places.description, Qt::TextWordWrap, content_.description);
    if (content_.hasMedals)
        paintMedals(painter, places.medals);
    if (!places.start.isEmpty())
        paintStartSign(painter, places.start.translated(0, height() - places.height), lit, theme);
}

void GameCard::paintMedals(QPainter& painter, const QRect& area) const
{
    const int side = area.width() / static_cast<int>(allMedals.size());
    QPoint corner(area.left(), area.top() + (area.height() - side) / 2);
    for (const Medal medal : allMedals) {
        painter.drawPixmap(corner, medalPicture(medal, side, devicePixelRatio(), medal <= content_.medal));
        corner.rx() += side;
    }
}

} // namespace fangkuai
