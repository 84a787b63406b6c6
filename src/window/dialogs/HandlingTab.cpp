#include "window/dialogs/HandlingTab.h"

#include "storage/Preferences.h"
#include "ui_HandlingTab.h"
#include "window/kit/Appearance.h"

#include <QKeyEvent>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;
using Frames = std::chrono::duration<double, std::ratio<1, 60>>;

/// The slider's last step.
constexpr int instantPosition = Handling::softDropRange.most + 1;

void setRange(QSlider& slider, Range<Millis> range)
{
    slider.setRange(static_cast<int>(range.least.count()), static_cast<int>(range.most.count()));
}

} // namespace

HandlingTab::HandlingTab(const Context& context, QWidget* parent)
    : QWidget(parent),
      context_(context),
      ui_(std::make_unique<Ui::HandlingTab>()),
      engine_(context.clock),
      input_(engine_)
{
    ui_->setupUi(this);
    setRange(*ui_->das, Handling::dasRange);
    setRange(*ui_->arr, Handling::arrRange);
    ui_->softDrop->setRange(Handling::softDropRange.least, instantPosition);
    connectPresets();

    const auto save = [this] { context_.preferences.set(&Options::handling, chosen()); };
    for (const QSlider* slider : {ui_->das, ui_->arr, ui_->softDrop}) {
        connect(slider, &QSlider::valueChanged, this, save);
        connect(slider, &QSlider::sliderMoved, this, &HandlingTab::showValues);
    }
    connect(ui_->dropGuard, &QCheckBox::toggled, this, save);
    connect(&context.preferences, &Preferences::changed, this, &HandlingTab::showHandling);
    connect(&engine_, &GameEngine::advanced, this, &HandlingTab::redraw);
    connect(&engine_, &GameEngine::gameOver, this, &HandlingTab::startTrial);
    ui_->board->installEventFilter(this);
    showHandling();
}

HandlingTab::~HandlingTab()
{
    // The board loses the focus as it is destroyed, which is after the engine.
    ui_->board->removeEventFilter(this);
}

void HandlingTab::connectPresets()
{
    const auto offer = [this](QPushButton* button, Handling preset) {
        Preferences* preferences = &context_.preferences;
        const auto withGuard = [=] {
            return Handling{preset.das, preset.arr, preset.softDrop, preferences->options().handling.dropGuard};
        };
        const auto mark = [=] { button->setChecked(preferences->options().handling == withGuard()); };
        connect(preferences, &Preferences::changed, button, mark);
        connect(button, &QPushButton::clicked, this, [=] {
            preferences->set(&Options::handling, withGuard());
            mark();
        });
        mark();
    };
    offer(ui_->relaxed, {250ms, 67ms, 10});
    offer(ui_->standard, {});
    offer(ui_->fast, {100ms, 0ms, Handling::instantSoftDrop});
}

void HandlingTab::restoreDefaults()
{
    context_.preferences.set(&Options::handling, Options().handling);
}

Handling HandlingTab::chosen() const
{
    const int softDrop = ui_->softDrop->sliderPosition();
    return {Millis(ui_->das->sliderPosition()), Millis(ui_->arr->sliderPosition()),
            softDrop == instantPosition ? Handling::instantSoftDrop : softDrop, ui_->dropGuard->isChecked()};
}

void HandlingTab::showHandling()
{
    const Handling handling = context_.preferences.options().handling;
    const std::array blockers{QSignalBlocker(ui_->das), QSignalBlocker(ui_->arr), QSignalBlocker(ui_->softDrop),
                              QSignalBlocker(ui_->dropGuard)};
    ui_->das->setValue(static_cast<int>(handling.das.count()));
    ui_->arr->setValue(static_cast<int>(handling.arr.count()));
    ui_->softDrop->setValue(handling.softDrop == Handling::instantSoftDrop ? instantPosition : handling.softDrop);
    ui_->dropGuard->setChecked(handling.dropGuard);
    showValues();
    engine_.submit(handling);
    redraw();
}

void HandlingTab::showValues()
{
    const auto timeText = [this](Millis time) {
        return tr("%1 ms · %2 frames").arg(time.count()).arg(locale().toString(Frames(time).count(), 'f', 1));
    };
    const Handling handling = chosen();
    ui_->dasValue->setText(timeText(handling.das));
    ui_->arrValue->setText(timeText(handling.arr));
    ui_->softDropValue->setText(
        handling.softDrop == Handling::instantSoftDrop ? tr("Instant") : QStringLiteral("× %1").arg(handling.softDrop));
}

void HandlingTab::startTrial()
{
    const Options& options = context_.preferences.options();
    input_.setBindings(Bindings(options.keys));
    engine_.start({.kind = GameKind::Marathon, .variant = endless, .handling = {options.handling}});
}

void HandlingTab::redraw()
{
    const bool running = engine_.state() == GameEngine::State::Running;
    Scene scene = running ? Scene::of(engine_.match().game(), true) : Scene::of(modernRules(), {});
    scene.shape.hasPanels = false;
    if (!running)
        scene.caption = tr("Click here, or come here with Tab, and try it out.");
    ui_->board->setTheme(context_.appearance.theme());
    ui_->board->setScene(std::move(scene));
}

bool HandlingTab::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::FocusIn:
    case QEvent::MouseButtonPress:
        if (engine_.state() != GameEngine::State::Running)
            startTrial();
        break;
    case QEvent::FocusOut:
        input_.releaseAll();
        engine_.stop();
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return input_.route(*static_cast<QKeyEvent*>(event));
    default:
        break;
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace fangkuai
