#include "window/home/PlayersPage.h"

#include "data/storage/Profiles.h"
#include "ui_PlayersPage.h"
#include "window/kit/Arrows.h"
#include "window/kit/PlayerButton.h"
#include "window/kit/Prompts.h"
#include "window/kit/Zoom.h"

#include <QKeyEvent>
#include <QMenu>

namespace fangkuai {
namespace {

QList<Player> othersIn(const Roster& roster)
{
    QList<Player> others = roster.present();
    others.removeOne(roster.current());
    return others;
}

} // namespace

PlayersPage::PlayersPage(const Context& context, QWidget* parent)
    : TabbedPage({Screen::Players}, parent),
      profiles_(context.profiles),
      preferences_(context.preferences),
      appearance_(context.appearance),
      ui_(std::make_unique<Ui::PlayersPage>()),
      seal_(new PlayerButton(PlayerButton::Layout::SealAlone, context.appearance, this)),
      add_(new PlayerButton(PlayerButton::Layout::NameBelow, context.appearance, this))
{
    ui_->setupUi(&body());
    ui_->own->insertWidget(0, seal_);
    ui_->name->setMaxLength(longestPlayerName);
    ui_->refusal->setForegroundRole(QPalette::Link);
    for (QWidget* control : QWidgetList{seal_, ui_->rename, ui_->name, ui_->done, add_, ui_->bringBack, ui_->remove})
        control->installEventFilter(this);

    connect(seal_, &QAbstractButton::clicked, this, [this] {
        preferences_.set(&Options::sealColour, (preferences_.options().sealColour + 1) % Player::sealColours);
    });
    connect(ui_->name, &QLineEdit::editingFinished, this, &PlayersPage::saveName);
    connect(ui_->name, &QLineEdit::textEdited, ui_->refusal, &QWidget::hide);
    connect(ui_->done, &QPushButton::clicked, this, &PlayersPage::proceed);
    connect(ui_->rename, &QPushButton::clicked, this, [this] { setEditingName(true); });
    connect(add_, &QAbstractButton::clicked, this, [this] {
        isAdding_ = true;
        changePlayer([](Profiles& profiles) { return profiles.add(profiles.roster().nextName()); });
    });
    connect(ui_->remove, &QPushButton::clicked, this, &PlayersPage::askToRemove);
    connect(ui_->bringBack, &QPushButton::clicked, this, &PlayersPage::offerRemoved);
    connect(&profiles_, &Profiles::rosterChanged, this, &PlayersPage::showPlayers);
    PlayersPage::retranslate();
}

PlayersPage::~PlayersPage()
{
    ui_->name->disconnect(this); // The field loses the focus as it is deleted, and would report that as an edit.
}

void PlayersPage::open(bool isNew)
{
    profiles_.reloadRoster();
    setEditingName(isNew);
}

void PlayersPage::enter()
{
    others_.value(0, add_)->setFocus();
}

void PlayersPage::retranslate()
{
    TabbedPage::retranslate();
    ui_->retranslateUi(&body());
    add_->setVacant(tr("New player"));
    seal_->setAccessibleName(tr("Change the seal's colour"));
    seal_->setToolTip(seal_->accessibleName());
    showPlayers();
}

void PlayersPage::showPlayers()
{
    const Roster& roster = profiles_.roster();
    const QList<Player> others = othersIn(roster);
    while (others_.size() > others.size())
        delete others_.takeLast();
    while (others_.size() < others.size()) {
        auto* button = new PlayerButton(PlayerButton::Layout::NameBelow, appearance_, ui_->panel);
        button->installEventFilter(this);
        connect(button, &QAbstractButton::clicked, this, [this, index = others_.size()] {
            changePlayer([id = othersIn(profiles_.roster())[index].id](Profiles& profiles) {
                profiles.switchTo(id);
                return std::nullopt;
            });
        });
        others_.append(button);
    }
    for (qsizetype index = 0; index < others.size(); ++index)
        others_[index]->setPlayer(roster, others[index]);

    seal_->setPlayer(roster, roster.current());
    ui_->name->setPlaceholderText(roster.shownName(roster.current()));
    ui_->remove->setVisible(!others.isEmpty());
    ui_->bringBack->setVisible(!roster.removed().isEmpty());
    arrange();
}

void PlayersPage::arrange()
{
    constexpr int columns = 4;
    QWidget* previous = seal_;
    const auto follow = [&previous](QWidget* control) { setTabOrder(std::exchange(previous, control), control); };
    follow(ui_->rename);
    follow(ui_->name);
    follow(ui_->done);
    for (int place = 0; PlayerButton* button : others_ + QList{add_}) {
        ui_->others->addWidget(button, place / columns, place % columns);
        follow(button);
        ++place;
    }
    follow(ui_->bringBack);
    follow(ui_->remove);
    ui_->shownName->ensurePolished();
    ui_->shownName->setText(
        ui_->shownName->fontMetrics().elidedText(ui_->name->placeholderText(), Qt::ElideRight, zoomed(this, 290)));
    ui_->others->setColumnStretch(columns, 1);
    ui_->panel->setFixedWidth(columns * add_->sizeHint().width() + zoomed(this, 76));
}

void PlayersPage::resizeEvent(QResizeEvent* event)
{
    arrange();
    TabbedPage::resizeEvent(event);
}

bool PlayersPage::saveName()
{
    const QString typed = ui_->name->text();
    const bool isChanged = ui_->name->isModified() && !plainName(typed).isEmpty();
    const std::optional<Failure> refusal = isChanged ? profiles_.rename(typed) : std::nullopt;
    showRefusal(refusal);
    return !refusal;
}

void PlayersPage::setEditingName(bool editing)
{
    ui_->name->setText(profiles_.roster().current().name);
    focusCurrentTab(); // The focus moves first, because hiding its widget would pass it on to any other.
    ui_->refusal->hide();
    ui_->shown->setHidden(editing);
    ui_->editor->setVisible(editing);
    ui_->nameLabel->setText(editing ? ui_->name->accessibleName() : tr("Playing now"));
    if (editing)
        ui_->name->setFocus(Qt::TabFocusReason);
}

void PlayersPage::proceed()
{
    if (saveName())
        emit backRequested();
    else
        ui_->name->setFocus(Qt::TabFocusReason);
}

void PlayersPage::showRefusal(const std::optional<Failure>& refusal)
{
    ui_->refusal->setText(refusal ? refusal->message : QString());
    ui_->refusal->setVisible(refusal.has_value());
}

void PlayersPage::changePlayer(const std::function<std::optional<Failure>(Profiles&)>& change)
{
    saveName();
    const auto make = [page = QPointer(this), &profiles = profiles_, change] {
        const std::optional<Failure> refusal = page ? change(profiles) : std::nullopt;
        if (page) {
            page->isAdding_ = false;
            page->showRefusal(refusal);
        }
    };
    QMetaObject::invokeMethod(&profiles_, make, Qt::QueuedConnection);
}

void PlayersPage::askToRemove()
{
    const Roster& roster = profiles_.roster();
    ask(this, tr("Remove %1?").arg(roster.shownName(roster.current())),
        tr("Their games, stars and settings are set aside, and you can bring them back here. Their high scores stay."),
        tr("Remove"), [this] {
            changePlayer([](Profiles& profiles) {
                profiles.removeCurrent();
                return std::nullopt;
            });
        });
}

void PlayersPage::offerRemoved()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Roster& roster = profiles_.roster();
    for (const Player& player : roster.removed()) {
        menu->addAction(roster.shownName(player).replace('&', "&&"), this, [this, id = player.id] {
            changePlayer([id](Profiles& profiles) { return profiles.bringBack(id); });
        });
    }
    menu->popup(ui_->bringBack->mapToGlobal(ui_->bringBack->rect().bottomLeft()));
    menu->setActiveAction(menu->actions().value(0));
}

bool PlayersPage::eventFilter(QObject* watched, QEvent* event)
{
    auto* control = qobject_cast<QWidget*>(watched);
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !ui_->panel->isAncestorOf(control))
        return TabbedPage::eventFilter(watched, event);
    if (control == ui_->name && key->key() == Qt::Key_Escape) {
        setEditingName(false);
        return true;
    }
    if (!isArrow(*key) || (control == ui_->name && isHorizontalArrow(*key)))
        return false;
    QWidgetList controls{ui_->name};
    for (QAbstractButton* button : ui_->panel->findChildren<QAbstractButton*>())
        controls.append(button);
    if (!focusNeighbour(*control, *key, controls) && key->key() == Qt::Key_Up)
        focusCurrentTab();
    return true;
}

} // namespace fangkuai

#include "moc_PlayersPage.cpp"
