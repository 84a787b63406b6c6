#include "window/play/BoardButtons.h"

#include "data/storage/Preferences.h"
#include "play/session/Session.h"
#include "window/board/BoardWidget.h"
#include "window/kit/IconButton.h"
#include "window/kit/Zoom.h"

#include <QComboBox>

namespace fangkuai {

BoardButtons::BoardButtons(Session& session, Preferences& preferences, BoardWidget& board)
    : Localized(&board),
      session_(session),
      preferences_(preferences),
      board_(board),
      pause_(new IconButton(IconButton::Icon::Pause, this)),
      sound_(new IconButton(IconButton::Icon::Sound, this)),
      home_(new IconButton(IconButton::Icon::Home, this))
{
    if (session.isWatching() && session.remote() == nullptr)
        addWatchSpeed();
    connect(pause_, &IconButton::clicked, this, &BoardButtons::pauseChosen);
    connect(home_, &IconButton::clicked, this, &BoardButtons::homeChosen);
    connect(sound_, &IconButton::clicked, this,
            [this] { preferences_.set(&Options::muted, !preferences_.options().muted); });
    connect(&preferences, &Preferences::changed, this, &BoardButtons::showSound);
    // The connection is queued, so that the zoom has followed the new size by then.
    connect(&board, &BoardWidget::layoutChanged, this, &BoardButtons::place, Qt::QueuedConnection);
    BoardButtons::retranslate();
}

void BoardButtons::addWatchSpeed()
{
    watchSpeed_ = new QComboBox(this);
    watchSpeed_->setProperty("role", "small");
    watchSpeed_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0})
        watchSpeed_->addItem({}, speed);
    watchSpeed_->setCurrentIndex(watchSpeed_->findData(session_.watchSpeed()));
    connect(watchSpeed_, &QComboBox::currentIndexChanged, this,
            [this] { session_.setWatchSpeed(watchSpeed_->currentData().toDouble()); });
}

void BoardButtons::retranslate()
{
    pause_->setName(tr("Pause"));
    home_->setName(tr("Home"));
    showSound();
    if (watchSpeed_ != nullptr) {
        const bool hasHumanSpeed = session_.engine().match().rules().frames() != nullptr;
        watchSpeed_->setAccessibleName(
            hasHumanSpeed ? tr("Pieces a second at most. Here the computer is no faster than a person's hands.")
                          : tr("Pieces a second"));
        const QString text = hasHumanSpeed ? tr("Up to %1") : tr("Speed %1");
        watchSpeed_->setToolTip(watchSpeed_->accessibleName());
        for (int i = 0; i < watchSpeed_->count(); ++i)
            watchSpeed_->setItemText(i, text.arg(watchSpeed_->itemData(i).toDouble()));
    }
    place();
}

void BoardButtons::showSound()
{
    const bool muted = preferences_.options().muted;
    sound_->showIcon(muted ? IconButton::Icon::Muted : IconButton::Icon::Sound);
    sound_->setName(muted ? tr("Turn the sound on") : tr("Turn the sound off"));
}

void BoardButtons::place()
{
    const QRect area = board_.buttonArea();
    const int side = std::min(area.height(), area.width() * 10 / 32);
    const int step = std::min((area.width() - side) / 2, side * 5 / 4);
    int top = 0;
    if (watchSpeed_ != nullptr) {
        watchSpeed_->setGeometry(0, 0, area.width(), watchSpeed_->sizeHint().height());
        top = watchSpeed_->height() + zoomed(this, 8);
    }
    setGeometry(area.adjusted(0, -top, 0, 0));
    int x = (area.width() - side - 2 * step) / 2;
    for (IconButton* button : {pause_, sound_, home_})
        button->setGeometry(std::exchange(x, x + step), height() - side, side, side);
}

} // namespace fangkuai

#include "moc_BoardButtons.cpp"
