#include "window/play/WarmUpPage.h"

#include "data/storage/Profiles.h"
#include "platform/input/Gamepads.h"
#include "platform/input/KeyLabels.h"
#include "window/kit/Arrows.h"
#include "window/kit/KeyCap.h"
#include "window/kit/MatchScene.h"
#include "window/kit/MatchView.h"
#include "window/kit/Zoom.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace fangkuai {

WarmUpPage::WarmUpPage(const Context& context, QWidget* parent)
    : WarmUpPage(context, std::make_unique<WarmUp>(context.preferences, context.clock), parent)
{
}

/// The base class needs the engine, so that is made before any member.
WarmUpPage::WarmUpPage(const Context& context, std::unique_ptr<WarmUp> warmUp, QWidget* parent)
    : BoardPage(context, warmUp->engine(), parent),
      context_(context),
      warmUp_(std::move(warmUp)),
      back_(new QPushButton(this)),
      title_(new QLabel(this)),
      start_(new QPushButton(this))
{
    auto* column = new QVBoxLayout(this);
    setGaps(*column, 0, {0, 6, 0, 6});
    column->addWidget(createBar(), 0, Qt::AlignHCenter);
    column->addWidget(&view(), 1);
    auto* keys = new QHBoxLayout;
    column->addLayout(keys);
    for (const Seat seat : allSeats)
        keys->addLayout(createCaps(seat), 1);

    connect(back_, &QPushButton::clicked, this, &Page::backRequested);
    connect(start_, &QPushButton::clicked, this, &WarmUpPage::finish);
    // The connection is queued, so that the key which dropped the piece has been dealt with.
    connect(warmUp_.get(), &WarmUp::everyoneIsReady, this, &WarmUpPage::finish, Qt::QueuedConnection);
    InputRouter& input = warmUp_->input();
    input.setPadCount(context.gamepads.count());
    connect(&context.gamepads, &Gamepads::countChanged, &input, &InputRouter::setPadCount);
    connect(&input, &InputRouter::schemesChanged, this, &WarmUpPage::present);
    WarmUpPage::retranslate();
}

QWidget* WarmUpPage::createBar()
{
    auto* bar = new QWidget(this);
    bar->setProperty("role", "panel");
    auto* row = new QHBoxLayout(bar);
    setGaps(*row, 14, {4, 4, 4, 4});
    back_->setProperty("role", "signpost");
    title_->setProperty("role", "heading");
    start_->setProperty("role", "signpost");
    start_->setDefault(true);
    for (QWidget* part : QWidgetList{back_, title_, start_}) {
        part->setFocusPolicy(Qt::NoFocus); // Every key belongs to the boards.
        row->addWidget(part);
    }
    return bar;
}

QLayout* WarmUpPage::createCaps(Seat seat)
{
    using enum Action;
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->setContentsMargins(8, 0, 8, 0);
    row->addStretch();
    for (const Action action : {Left, Right, Down, RotateBack, Rotate, Hold, Drop}) {
        KeyCap* cap = caps_[indexOf(seat)].emplace_back(new KeyCap(action, this));
        cap->setAttribute(Qt::WA_TransparentForMouseEvents);
        row->addWidget(cap, 1);
    }
    row->addStretch();
    return row;
}

void WarmUpPage::open(const Setup& match)
{
    match_ = match;
}

/// The boards begin afresh after a visit to the settings too, where the keys may have changed.
void WarmUpPage::enter()
{
    Setup seated = match_;
    context_.preferences.options().giveHandling(seated.seating, context_.profiles.roster());
    warmUp_->start(seated);
    present();
    setFocus();
}

void WarmUpPage::finish()
{
    if (isVisible())
        emit finished(match_);
}

void WarmUpPage::retranslate()
{
    back_->setText(tr("‹ Back"));
    title_->setText(tr("Try your keys"));
    start_->setText(tr("Begin"));
    setAccessibleName(title_->text());
}

void WarmUpPage::present()
{
    const Seating& seating = warmUp_->engine().match().seating();
    const InputRouter& input = warmUp_->input();
    const KeyLabels labels;
    for (const Seat seat : allSeats) {
        const auto keyFor = [&](Action action) {
            return labels.of(input.bindings().keys({input.schemeOf(seating, seat), controlOf(action)})).value(0);
        };
        for (KeyCap* cap : std::as_const(caps_[indexOf(seat)])) {
            cap->setKey(keyFor(cap->action()));
            cap->setVisible(seating.isLocal(seat));
        }
        dropKeys_[indexOf(seat)] = keyFor(Action::Drop);
    }
    redraw();
}

void WarmUpPage::redraw()
{
    view().present(warmUp_->engine().match(), [this](Seat seat) { return sceneOf(seat); });
    for (const Seat seat : allSeats) {
        for (KeyCap* cap : std::as_const(caps_[indexOf(seat)]))
            cap->setStress(warmUp_->isPressed(seat, cap->action()) ? KeyCap::Stress::PressNow : KeyCap::Stress::None);
    }
}

Scene WarmUpPage::sceneOf(Seat seat) const
{
    Scene scene = MatchScene::of(warmUp_->engine().match(), seat, context_.preferences.options(), std::nullopt);
    scene.subtitle.clear();
    scene.figures.clear();
    if (warmUp_->isReady(seat))
        scene.banner = tr("Ready!");
    else
        scene.caption =
            tr("Move and turn the piece.\nDrop it with %1 when you are ready.").arg(dropKeys_[indexOf(seat)]);
    return scene;
}

bool WarmUpPage::routeKey(const QKeyEvent& key)
{
    return warmUp_->input().route(key);
}

bool WarmUpPage::claimsKey(const QKeyEvent& key) const
{
    return warmUp_->input().claims(key);
}

bool WarmUpPage::routePadButton(int pad, PadButton button, bool down)
{
    if (down && button == PadButton::Start)
        finish();
    else if (down && button == PadButton::Back)
        emit backRequested();
    else
        warmUp_->input().route(pad, button, down);
    return true;
}

bool WarmUpPage::event(QEvent* event)
{
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowDeactivate)
        warmUp_->setAttended(event->type() == QEvent::WindowActivate);
    return BoardPage::event(event);
}

void WarmUpPage::resizeEvent(QResizeEvent* event)
{
    for (KeyCap* cap : caps_[0] + caps_[1]) {
        cap->setLow(height() < 520 || width() < 800);
        cap->setMaximumWidth(zoomed(this, 72));
    }
    BoardPage::resizeEvent(event);
}

void WarmUpPage::keyPressEvent(QKeyEvent* event)
{
    if (playKey(*event) || event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape)
        emit backRequested();
    else if (isEnter(*event))
        finish();
    else
        BoardPage::keyPressEvent(event);
}

void WarmUpPage::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        warmUp_->stop();
    BoardPage::hideEvent(event);
}

void WarmUpPage::focusOutEvent(QFocusEvent* event)
{
    warmUp_->input().releaseAll();
    BoardPage::focusOutEvent(event);
}

} // namespace fangkuai

#include "moc_WarmUpPage.cpp"
