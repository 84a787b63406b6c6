#include "window/settings/HandlingTab.h"

#include "data/storage/Preferences.h"
#include "ui_HandlingTab.h"
#include "window/kit/Appearance.h"

#include <QKeyEvent>

namespace fangkuai {
namespace {

using Frames = std::chrono::duration<double, std::ratio<1, 60>>;

int countOf(Millis time)
{
    return static_cast<int>(time.count());
}

} // namespace

HandlingTab::HandlingTab(Preferences& preferences, const Appearance& appearance, const Clock& clock, QWidget* parent)
    : QWidget(parent),
      preferences_(preferences),
      appearance_(appearance),
      ui_(std::make_unique<Ui::HandlingTab>()),
      preview_(preferences, clock)
{
    ui_->setupUi(this);
    setFocusProxy(ui_->relaxed);
    for (const auto& [field, range] : {std::pair(ui_->das, Handling::dasRange),
                                       {ui_->arr, Handling::arrRange},
                                       {ui_->dasCut, Handling::dasCutRange}}) {
        field->setRange({countOf(range.least), countOf(range.most)});
        field->setAside(
            [this](int time) { return tr("%1 frames").arg(locale().toString(Frames(Millis(time)).count(), 'f', 1)); });
    }
    ui_->softDrop->setRange(Handling::softDropRange);
    ui_->softDrop->setValue(Handling().softDrop); // The field needs a value even if soft drop is instant.
    connectPresets();

    const auto save = [this] { preferences_.set(&Options::handling, chosen()); };
    for (const NumberField* field : {ui_->das, ui_->arr, ui_->softDrop, ui_->dasCut})
        connect(field, &NumberField::valueChosen, this, save);
    for (const QCheckBox* box : {ui_->instant, ui_->dropGuard, ui_->fallsBeforeSliding})
        connect(box, &QCheckBox::clicked, this, save);
    connect(&preferences, &Preferences::changed, this, &HandlingTab::showHandling);
    connect(&preview_, &HandlingPreview::changed, this, &HandlingTab::redraw);
    ui_->board->installEventFilter(this);
    showHandling();
}

HandlingTab::~HandlingTab()
{
    // The board loses the focus as it is destroyed, and by then the preview is gone.
    ui_->board->removeEventFilter(this);
}

void HandlingTab::connectPresets()
{
    const auto offer = [this](QPushButton* button, Handling preset) {
        const auto applied = [this, preset] { return preferences_.options().handling.withSpeedsOf(preset); };
        const auto mark = [this, button, applied] { button->setChecked(preferences_.options().handling == applied()); };
        connect(&preferences_, &Preferences::changed, button, mark);
        connect(button, &QPushButton::clicked, this, [this, applied, mark] {
            preferences_.set(&Options::handling, applied());
            mark();
        });
        mark();
    };
    offer(ui_->relaxed, relaxedHandling);
    offer(ui_->standard, {});
    offer(ui_->fast, fastHandling);
}

void HandlingTab::restoreDefaults()
{
    preferences_.set(&Options::handling, Options().handling);
}

Handling HandlingTab::chosen() const
{
    return {
        .das = Millis(ui_->das->value()),
        .arr = Millis(ui_->arr->value()),
        .softDrop = ui_->instant->isChecked() ? Handling::instantSoftDrop : ui_->softDrop->value(),
        .dropGuard = ui_->dropGuard->isChecked(),
        .fallsBeforeSliding = ui_->fallsBeforeSliding->isChecked(),
        .dasCut = Millis(ui_->dasCut->value()),
    };
}

void HandlingTab::showHandling()
{
    const Handling handling = preferences_.options().handling;
    const bool isInstant = handling.softDrop == Handling::instantSoftDrop;
    ui_->das->setValue(countOf(handling.das));
    ui_->arr->setValue(countOf(handling.arr));
    if (!isInstant)
        ui_->softDrop->setValue(handling.softDrop);
    ui_->softDrop->setDisabled(isInstant);
    ui_->instant->setChecked(isInstant);
    ui_->dropGuard->setChecked(handling.dropGuard);
    ui_->dasCut->setValue(countOf(handling.dasCut));
    ui_->fallsBeforeSliding->setChecked(handling.fallsBeforeSliding);
    redraw();
}

void HandlingTab::redraw()
{
    const Game* game = preview_.game();
    Scene scene = game != nullptr ? Scene::of(*game, true) : Scene::of(modernRules(), {});
    scene.shape.hasPanels = false;
    if (game == nullptr)
        scene.caption = tr("Click here, or come here with Tab, and try it out.");
    ui_->board->setTheme(appearance_.theme());
    ui_->board->setScene(std::move(scene));
}

bool HandlingTab::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::FocusIn:
    case QEvent::MouseButtonPress:
        preview_.start();
        break;
    case QEvent::FocusOut:
        preview_.stop();
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return preview_.route(*static_cast<QKeyEvent*>(event));
    default:
        break;
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace fangkuai

#include "moc_HandlingTab.cpp"
