#include "window/learn/Shelf.h"

#include "window/kit/Arrows.h"
#include "window/kit/Zoom.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>

namespace fangkuai {
namespace {

constexpr int shelfWidth = 940;
constexpr int shelfMargin = 16;
constexpr int betweenCards = 10;

/// A heading has its own background, since any part of the landscape may scroll behind it.
QWidget* newHeading(const Shelf::Section& section, QWidget* parent)
{
    auto* heading = new QWidget(parent);
    heading->setProperty("role", "panel");
    auto* row = new QHBoxLayout(heading);
    setGaps(*row, 14, {12, 6, 12, 6});
    for (const auto& [text, role] : {std::pair(section.heading, "heading"), std::pair(section.note, "dim")}) {
        auto* label = new QLabel(text, heading);
        label->setProperty("role", role);
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(row->count() > 0);
        row->addWidget(label, row->count());
        label->setHidden(text.isEmpty());
    }
    return heading;
}

} // namespace

Shelf::Shelf(QWidget* parent) : ScrollColumn(parent)
{
    setWidget(new QWidget);
}

void Shelf::fill(const QList<Section>& sections, const Appearance& appearance)
{
    // Deletion is deferred, because one of the cards may be the sender of the signal that led here.
    takeWidget()->deleteLater();
    grids_.clear();
    cards_.clear();
    suggested_ = nullptr;

    auto* contents = new QWidget(this);
    auto* column = new QVBoxLayout(contents);
    for (const Section& section : sections) {
        column->addWidget(newHeading(section, contents));
        Grid& grid = grids_.emplace_back(Grid{new QGridLayout, section.columns, {}});
        column->addLayout(grid.layout);
        setGaps(*grid.layout, betweenCards, {0, 0, 0, 12});
        for (const Item& item : section.items) {
            auto* card = new ShelfCard(item.content, appearance, contents);
            card->installEventFilter(this);
            if (!std::holds_alternative<std::monostate>(item.choice)) {
                card->setAttribute(Qt::WA_Hover);
                card->setCursor(Qt::PointingHandCursor);
                connect(card, &ShelfCard::clicked, this, [this, item] { emit chosen(item.choice); });
            }
            grid.cards.append(card);
            if (item.isSuggested && suggested_ == nullptr)
                suggested_ = card;
        }
        cards_ += grid.cards;
    }
    if (suggested_ == nullptr)
        suggested_ = cards_.value(0);
    current_ = suggested_;
    column->addStretch();
    setWidget(contents);
    contents->setAutoFillBackground(false);
    arrange();
}

void Shelf::refill(const QList<Section>& sections, const Appearance& appearance)
{
    const qsizetype place = current_ != suggested_ ? cards_.indexOf(current_) : -1;
    fill(sections, appearance);
    current_ = cards_.value(place, current_);
}

void Shelf::arrange()
{
    QLayout* column = widget()->layout();
    if (column == nullptr)
        return;
    // The room is in unzoomed pixels. It always allows for the scroll bar, whose appearing must move no card.
    const int room = qRound((width() - verticalScrollBar()->sizeHint().width()) / zoomOf(this));
    const int margin = std::max(shelfMargin, (room - shelfWidth) / 2);
    setGaps(*column, 8, {margin, 4, margin, 4});
    for (Grid& grid : grids_) {
        const int columns =
            std::clamp(grid.columns.most * room / (shelfWidth * 7 / 8), grid.columns.least, grid.columns.most);
        if (std::exchange(grid.columnsInUse, columns) == columns)
            continue;
        for (int index = 0; index < grid.cards.size(); ++index) {
            grid.layout->removeWidget(grid.cards[index]);
            grid.layout->addWidget(grid.cards[index], index / columns, index % columns);
        }
        for (int index = 0; index < std::max(columns, grid.layout->columnCount()); ++index)
            grid.layout->setColumnStretch(index, index < columns ? 1 : 0);
    }
    fitColumn();
}

void Shelf::enter()
{
    if (current_ != nullptr)
        current_->setFocus();
    // The call is queued so that the cards are laid out first.
    QMetaObject::invokeMethod(this, &Shelf::reveal, Qt::QueuedConnection);
}

void Shelf::reveal()
{
    if (current_ != nullptr)
        ensureWidgetVisible(current_, 0, zoomed(this, 56));
}

void Shelf::resizeEvent(QResizeEvent* event)
{
    arrange();
    ScrollColumn::resizeEvent(event);
}

bool Shelf::eventFilter(QObject* watched, QEvent* event)
{
    auto* card = qobject_cast<ShelfCard*>(watched);
    if (card != nullptr && event->type() == QEvent::FocusIn && cards_.contains(card))
        current_ = card;
    if (card != nullptr && event->type() == QEvent::KeyPress && filterKey(*card, *static_cast<QKeyEvent*>(event)))
        return true;
    return ScrollColumn::eventFilter(watched, event);
}

bool Shelf::filterKey(ShelfCard& card, const QKeyEvent& key)
{
    if (isEnter(key) && !key.isAutoRepeat())
        card.click();
    if (!isArrow(key))
        return isEnter(key);
    if (QWidget* next = neighbourOf(card, key, cards_)) {
        next->setFocus(Qt::TabFocusReason);
        reveal();
    } else if (key.key() == Qt::Key_Up) {
        verticalScrollBar()->setValue(0);
        emit leftUpward();
    } else if (key.key() == Qt::Key_Down) {
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    }
    return true;
}

} // namespace fangkuai

#include "moc_Shelf.cpp"
