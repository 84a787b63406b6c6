#include "window/kit/TabbedPage.h"

#include "window/kit/Arrows.h"
#include "window/kit/Zoom.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace fangkuai {

TabbedPage::TabbedPage(QList<Location> tabs, QWidget* parent)
    : Page(parent), tabs_(std::move(tabs)), current_(tabs_.front()), bar_(new QWidget(this)), body_(new QWidget(this))
{
    auto* column = new QVBoxLayout(this);
    setGaps(*column, 6, {0, 8, 0, 0});
    column->addWidget(bar_, 0, Qt::AlignHCenter);
    column->addWidget(body_, 1);
    bar_->setProperty("role", "panel");
    setGaps(*new QHBoxLayout(bar_), 4, {4, 4, 4, 4});

    back_ = addButton();
    connect(back_, &QPushButton::clicked, this, &Page::backRequested);
    if (tabs_.size() == 1) {
        title_ = new QLabel(bar_);
        title_->setProperty("role", "heading");
        title_->setContentsMargins(6, 0, 14, 0);
        bar_->layout()->addWidget(title_);
    } else {
        for (const Location& tab : std::as_const(tabs_)) {
            buttons_.append(addButton());
            buttons_.back()->setCheckable(true);
            linkButton(buttons_.back(), tab);
        }
    }
    setCurrentTab(current_);
    TabbedPage::retranslate();
}

QPushButton* TabbedPage::addButton()
{
    auto* button = new QPushButton(bar_);
    button->setProperty("role", "signpost");
    button->setFocusPolicy(Qt::TabFocus);
    button->installEventFilter(this);
    bar_->layout()->addWidget(button);
    return button;
}

QString TabbedPage::nameOf(const Location& tab)
{
    const Overloaded name{
        [](Screen each) {
            switch (each) {
            case Screen::Games:
                return tr("Games");
            case Screen::Rounds:
                return tr("Rounds");
            case Screen::Odds:
                return tr("Perfect clears");
            default: // No others have a bar.
                return tr("Players");
            }
        },
        [](JourneyTab each) { return std::array{tr("Journey"), tr("Album")}[indexOf(each)]; },
        [](LearnTab each) {
            return std::array{tr("Lessons"), tr("Puzzles"), tr("Today"), tr("Openers"), tr("Glossary")}[indexOf(each)];
        },
        [](Opponent each) { return std::array{tr("Computer"), tr("Two players"), tr("Network")}[indexOf(each)]; },
        [](CustomTab each) { return std::array{tr("Custom game"), tr("Practice")}[indexOf(each)]; },
        [](RecordsTab each) { return std::array{tr("High Scores"), tr("Replays"), tr("Insights")}[indexOf(each)]; },
        [](SettingsTab each) {
            return std::array{tr("Look and sound"), tr("Keys"), tr("Handling"), tr("How to play")}[indexOf(each)];
        },
    };
    return std::visit(name, tab);
}

void TabbedPage::retranslate()
{
    back_->setText(tr("‹ Back"));
    if (title_ != nullptr)
        title_->setText(nameOf(current_));
    for (qsizetype index = 0; index < buttons_.size(); ++index)
        buttons_[index]->setText(nameOf(tabs_[index]));
}

void TabbedPage::setCurrentTab(const Location& tab)
{
    current_ = tab;
    for (qsizetype index = 0; index < buttons_.size(); ++index)
        buttons_[index]->setChecked(tabs_[index] == tab);
}

void TabbedPage::focusCurrentTab()
{
    buttons_.value(tabs_.indexOf(current_), back_)->setFocus(Qt::TabFocusReason);
}

void TabbedPage::proceed()
{
    for (QPushButton* button : body_->findChildren<QPushButton*>()) {
        if (button->isDefault() && button->isVisible()) {
            button->click();
            return;
        }
    }
}

void TabbedPage::keyPressEvent(QKeyEvent* event)
{
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (event->isAutoRepeat() || (event->key() != Qt::Key_Escape && !isEnter(*event)))
        Page::keyPressEvent(event);
    else if (event->key() == Qt::Key_Escape)
        emit backRequested();
    else if (button != nullptr)
        button->click();
    else
        proceed();
}

bool TabbedPage::eventFilter(QObject* watched, QEvent* event)
{
    auto* button = qobject_cast<QPushButton*>(watched);
    if (event->type() != QEvent::KeyPress || button == nullptr || button->parentWidget() != bar_)
        return Page::eventFilter(watched, event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Down || (isEnter(key) && button->isChecked())) {
        enter();
        return true;
    }
    if (!isArrow(key))
        return false;
    if (QWidget* next = neighbourOf(*button, key, QWidgetList{back_} + QWidgetList(buttons_.begin(), buttons_.end()))) {
        if (const qsizetype index = buttons_.indexOf(next); index >= 0 && tabs_[index] != current_)
            emit locationRequested(tabs_[index]);
        next->setFocus(Qt::TabFocusReason);
    }
    return true;
}

} // namespace fangkuai

#include "moc_TabbedPage.cpp"
