#include "window/home/GameCard.h"

#include "window/board/Boxes.h"
#include "window/board/Pictures.h"
#include "window/kit/Appearance.h"
#include "window/kit/CardFace.h"
#include "window/kit/Snapshot.h"
#include "window/kit/Zoom.h"
#include "window/text/ResultTexts.h"

#include <QEvent>
#include <QPainter>

namespace fangkuai {
namespace {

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

GameCard::GameCard(Size size, const Appearance& appearance, QWidget* parent)
    : QAbstractButton(parent), size_(size), appearance_(appearance)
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
    followPlaces();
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
    if (size_ == Size::Whole)
        return {120, 40};
    return {std::max(80, placesOfHalfAt(0).name.left() + optionsWidth() + zoomed(this, 5)), 20};
}

int GameCard::heightForWidth(int width) const
{
    return placesAt(width).height;
}

QFont GameCard::nameFont() const
{
    return scaled(font(), fit_ == Fit::Roomy && size_ == Size::Whole ? 1.35 : 1.15, QFont::Bold);
}

GameCard::Places GameCard::placesOfHalfAt(int width) const
{
    const bool roomy = fit_ == Fit::Roomy;
    const int margin = zoomed(this, roomy ? 8 : 4);
    const int nameHeight = QFontMetrics(nameFont()).height();
    const int second = options_.isEmpty() ? fontMetrics().height() : options_.front()->sizeHint().height();
    const int side = roomy ? zoomed(this, 38) : 0;
    const int left = roomy ? 2 * margin + side : zoomed(this, 9);
    Places places;
    places.height = std::max(side + 2 * margin, nameHeight + second + zoomed(this, roomy ? 12 : 6));
    // A row of cards is as high as its highest.
    const int middle = std::max(places.height, height()) / 2;
    places.picture = {margin, middle - side / 2, side, side};
    places.name = {left, middle - (nameHeight + second) / 2, width - left - margin, nameHeight};
    const QRect below(left, places.name.bottom() + 1, places.name.width(), second);
    if (options_.isEmpty())
        places.result = below;
    else
        places.options = {QRect(below.topLeft(), options_.front()->sizeHint()).translated(0, places.height - height())};
    return places;
}

GameCard::Places GameCard::placesAt(int width) const
{
    if (size_ == Size::Half)
        return placesOfHalfAt(width);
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
    // A low card with options lacks the room for both, and whoever has a record knows the game.
    const bool resultLeads = !roomy && !options_.isEmpty() && content_.hasRecord;
    if (!content_.description.isEmpty() && !resultLeads)
        places.description =
            takeRow(fontMetrics().boundingRect(0, 0, inner, 0, Qt::TextWordWrap, content_.description).height());
    if (roomy)
        places.result = {wordsLeft, margin + nameHeight, left + inner - wordsLeft, line};
    else if (resultLeads || (options_.isEmpty() && !content_.result.isEmpty()))
        places.result = takeRow(line);
    else
        places.result = placeBesideName(places.name);

    if (optionsWidth() > inner) {
        for (const QWidget* control : options_)
            places.options.append({takeRow(control->sizeHint().height()).topLeft(), control->sizeHint()});
    } else if (!options_.isEmpty()) {
        places.options = optionsIn(takeRow(options_.front()->sizeHint().height()));
    }
    const int disc = zoomed(this, 25);
    if (roomy && !content_.description.isEmpty()) {
        const QRect last = options_.isEmpty() ? takeRow(disc).adjusted(0, 0, -inner, 0) : places.options.back();
        if (last.right() + disc < left + inner)
            places.start = {left + inner - disc, last.top(), disc, disc};
    }
    places.height = bottom + margin;
    if (content_.invites)
        places.start = {left + inner - disc, (places.height - disc) / 2, disc, disc};
    return places;
}

/// Side by side.
int GameCard::optionsWidth() const
{
    return options_.isEmpty() ? 0 : optionsIn({}).back().right() + 1;
}

QList<QRect> GameCard::optionsIn(const QRect& row) const
{
    QList<QRect> places;
    int x = row.left();
    for (const QWidget* control : options_) {
        places.append({x, row.top(), control->sizeHint().width(), row.height()});
        x += places.back().width() + zoomed(this, 4);
    }
    return places;
}

/// Empty if the result would have to be too small there.
QRect GameCard::placeBesideName(const QRect& nameLine) const
{
    const QRect rest = nameLine.adjusted(QFontMetrics(nameFont()).horizontalAdvance(content_.name) + 6, 0, -3, 0);
    return rest.width() >= 0.85 * fontMetrics().horizontalAdvance(content_.result) ? rest : QRect();
}

void GameCard::followPlaces()
{
    if (!testAttribute(Qt::WA_Resized))
        return; // Until it has a width, wrapping its words is wasted.
    const Places places = placesAt(width());
    setToolTip(places.description.isEmpty() ? content_.description : QString());
    // At the foot, so that those of one row of cards are level.
    for (qsizetype i = 0; i < options_.size(); ++i)
        options_[i]->setGeometry(places.options[i].translated(0, height() - places.height));
}

void GameCard::resizeEvent(QResizeEvent* /*event*/)
{
    followPlaces();
}

bool GameCard::event(QEvent* event)
{
    // Its options change their size with the language, and while hidden they do not say so.
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        rearrange();
    return QAbstractButton::event(event);
}

void GameCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = appearance_.theme();
    const Places places = placesAt(width());
    QPainter painter(this);
    paintCardFace(painter, *this, theme);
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
        paintStartSign(painter, places.start.translated(0, height() - places.height), isLit(*this) || content_.invites,
                       theme);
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

#include "moc_GameCard.cpp"
