#include "window/home/GameCard.h"

#include "window/board/Boxes.h"
#include "window/board/Pictures.h"
#include "window/board/Typeface.h"
#include "window/kit/Appearance.h"
#include "window/kit/CardFace.h"
#include "window/kit/IconButton.h"
#include "window/kit/Snapshot.h"
#include "window/kit/Zoom.h"
#include "window/text/ResultTexts.h"

#include <QEvent>
#include <QPainter>

namespace fangkuai {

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
    if (pin_ != nullptr) {
        pin_->setChecked(content_.isPinned);
        pin_->setName(tr("Pin %1 to the home page").arg(content_.name));
    }
    rearrange();
}

void GameCard::rearrange()
{
    updateGeometry();
    layOutOptions();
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

QAbstractButton* GameCard::addPin()
{
    pin_ = new IconButton(IconButton::Icon::Pin, this);
    pin_->setCheckable(true);
    pin_->setFocusPolicy(Qt::TabFocus);
    return pin_;
}

/// The page shares out the width, and the height follows from that.
QSize GameCard::sizeHint() const
{
    return {120, 40};
}

int GameCard::heightForWidth(int width) const
{
    return geometryAt(width).height;
}

QFont GameCard::nameFont() const
{
    return brushed(scaled(font(), fit_ == Fit::Roomy ? 1.55 : 1.3));
}

GameCard::Geometry GameCard::geometryAt(int width) const
{
    const bool roomy = fit_ == Fit::Roomy;
    const int margin = zoomed(this, roomy ? 12 : 7);
    const int gap = zoomed(this, roomy ? 7 : 2);
    const int line = fontMetrics().height();
    const int nameHeight = QFontMetrics(nameFont()).height();
    const int inner = width - 2 * margin - (roomy ? 0 : 4);
    const int left = (width - inner) / 2;

    Geometry rects;
    const int side = roomy ? nameHeight + line + 2 : 0;
    rects.picture = {left, margin, side, side};
    const int wordsLeft = left + (roomy ? side + margin * 3 / 4 : 0);
    const int pinSide = zoomed(this, roomy ? 24 : 20);
    rects.pin = {left + inner - pinSide + zoomed(this, 3), margin + (nameHeight - pinSide) / 2, pinSide, pinSide};
    rects.medal = content_.medal ? rects.pin.translated(-pinSide, 0) : QRect();
    rects.name = {wordsLeft, margin, rects.pin.left() - rects.medal.width() - wordsLeft, nameHeight};
    if (roomy && content_.result.isEmpty())
        rects.name.moveTop(margin + (side - nameHeight) / 2);

    int bottom = margin + std::max(side, nameHeight);
    const auto takeRow = [&](int height) {
        bottom += gap + height;
        return QRect(left, bottom - height, inner, height);
    };
    // A low card with options has room for only one text, and a player with a record needs no description.
    const bool resultLeads = !roomy && !options_.isEmpty() && (content_.hasRecord || content_.isUnfinished);
    if (!content_.description.isEmpty() && !resultLeads)
        rects.description =
            takeRow(fontMetrics().boundingRect(0, 0, inner, 0, Qt::TextWordWrap, content_.description).height());
    if (roomy)
        rects.result = {wordsLeft, margin + nameHeight, left + inner - wordsLeft, line};
    else if (resultLeads || (options_.isEmpty() && !content_.result.isEmpty()))
        rects.result = takeRow(line);
    else
        rects.result = rectBesideName(rects.name);

    if (optionsWidth() > inner) {
        for (const QWidget* control : options_)
            rects.options.append({takeRow(control->sizeHint().height()).topLeft(), control->sizeHint()});
    } else if (!options_.isEmpty()) {
        rects.options = optionsIn(takeRow(options_.front()->sizeHint().height()));
    }
    const int disc = zoomed(this, 25);
    if (roomy && !content_.description.isEmpty()) {
        const QRect last = options_.isEmpty() ? takeRow(disc).adjusted(0, 0, -inner, 0) : rects.options.back();
        if (last.right() + disc < left + inner)
            rects.start = {left + inner - disc, last.top(), disc, disc};
    }
    rects.height = bottom + margin;
    return rects;
}

/// Returns the width that the options need to stand side by side.
int GameCard::optionsWidth() const
{
    return options_.isEmpty() ? 0 : optionsIn({}).back().right() + 1;
}

QList<QRect> GameCard::optionsIn(const QRect& row) const
{
    QList<QRect> rects;
    int x = row.left();
    for (const QWidget* control : options_) {
        rects.append({x, row.top(), control->sizeHint().width(), row.height()});
        x += rects.back().width() + zoomed(this, 4);
    }
    return rects;
}

/// Returns the room for the result beside the name, or an empty rectangle if the text would get too small.
QRect GameCard::rectBesideName(const QRect& nameLine) const
{
    const QRect rest = nameLine.adjusted(QFontMetrics(nameFont()).horizontalAdvance(content_.name) + 6, 0, -3, 0);
    return rest.width() >= 0.85 * fontMetrics().horizontalAdvance(content_.result) ? rest : QRect();
}

void GameCard::layOutOptions()
{
    if (!testAttribute(Qt::WA_Resized))
        return; // Wrapping the text is wasted work until the card has a width.
    const Geometry rects = geometryAt(width());
    setToolTip(rects.description.isEmpty() ? content_.description : QString());
    if (pin_ != nullptr)
        pin_->setGeometry(rects.pin);
    // The options sit at the bottom, so that they are level across a row of cards.
    for (qsizetype i = 0; i < options_.size(); ++i)
        options_[i]->setGeometry(rects.options[i].translated(0, height() - rects.height));
}

void GameCard::resizeEvent(QResizeEvent* /*event*/)
{
    layOutOptions();
}

bool GameCard::event(QEvent* event)
{
    // The options change size with the language, and hidden widgets do not report that.
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        rearrange();
    return QAbstractButton::event(event);
}

void GameCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = appearance_.theme();
    const Geometry rects = geometryAt(width());
    QPainter painter(this);
    paintCardFace(painter, *this, theme);
    if (!rects.picture.isEmpty()) {
        paintBox(painter, rects.picture, theme.well, Qt::transparent, zoomed(this, cornerRadius));
        paintMosaic(painter, rects.picture - QMargins(1, 1, 1, 1) * (rects.picture.width() / 11),
                    QString::fromLatin1(content_.picture).split(' '), theme);
    }
    paintLine(painter, rects.name, content_.name, nameFont(), theme.text);
    paintLine(painter, rects.result, content_.result, font(), content_.isUnfinished ? theme.accent : theme.dimText);
    painter.setFont(font());
    painter.setPen(theme.text);
    painter.drawText(rects.description, Qt::TextWordWrap, content_.description);
    if (content_.medal)
        painter.drawPixmap(rects.medal, medalPicture(*content_.medal, rects.medal.width(), devicePixelRatio(), true));
    if (!rects.start.isEmpty()) {
        const bool lit = isLit(*this);
        paintStartSign(painter, rects.start.translated(0, height() - rects.height),
                       lit ? theme.accent : withAlpha(theme.accent, 0.12), lit ? theme.onAccent : theme.accent);
    }
}

} // namespace fangkuai

#include "moc_GameCard.cpp"
