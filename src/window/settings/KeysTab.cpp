#include "window/settings/KeysTab.h"

#include "data/storage/Preferences.h"
#include "platform/input/Gamepads.h"
#include "platform/input/KeyLabels.h"
#include "ui_KeysTab.h"
#include "window/text/PlayTexts.h"

#include <QKeyEvent>
#include <QPushButton>

namespace fangkuai {

KeysTab::KeysTab(Preferences& preferences, const Gamepads& gamepads, QWidget* parent)
    : QWidget(parent),
      preferences_(preferences),
      ui_(std::make_unique<Ui::KeysTab>()),
      bindings_(preferences.options().keys)
{
    ui_->setupUi(this);
    setFocusProxy(ui_->scheme);
    ui_->cost->setForegroundRole(QPalette::Link);
    for (const Scheme each : allSchemes)
        ui_->scheme->addItem(PlayTexts::scheme(each));
    const auto showScheme = [this] {
        showBindings();
        endCapture(tr("Click a key to change it. An action can have several keys, and × removes one."));
    };
    connect(ui_->scheme, &QComboBox::currentIndexChanged, this, showScheme);
    connect(&gamepads, &Gamepads::buttonChanged, this, [this](int /*pad*/, PadButton button, bool down) {
        if (down && capturing_ && capturing_->binding.scheme == Scheme::Gamepad)
            bind(Key::of(button));
    });
    showScheme();
}

KeysTab::~KeysTab() = default;

Scheme KeysTab::scheme() const
{
    return allSchemes[ui_->scheme->currentIndex()];
}

QString KeysTab::nameOf(Binding binding) const
{
    const QString control = PlayTexts::control(binding.control);
    return binding.scheme == scheme() ? control : PlayTexts::scheme(binding.scheme) + " · " + control;
}

void KeysTab::restoreDefaults()
{
    bindings_ = Bindings();
    preferences_.set(&Options::keys, {});
    showBindings();
    endCapture(tr("All keys are back to their defaults."));
}

void KeysTab::showBindings()
{
    // Otherwise the focus would pass from each hidden button to the next, and scroll the list to its end.
    if (ui_->rows->isAncestorOf(focusWidget()))
        ui_->scheme->setFocus();
    // Deletion is deferred, since one of the buttons has just been clicked.
    while (const std::unique_ptr<QLayoutItem> item{ui_->grid->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    addButtons_.clear();
    layout_ = currentKeyboardLayout();
    for (const Control control : controlsOf(scheme()))
        addRow({scheme(), control});
    ui_->grid->setColumnStretch(1, 1);
    ui_->grid->setColumnMinimumWidth(0, 130);
    ui_->cost->setText(costText());
    ui_->cost->setHidden(ui_->cost->text().isEmpty());

    QWidget* previous = ui_->scheme;
    for (QPushButton* button : ui_->rows->findChildren<QPushButton*>())
        setTabOrder(std::exchange(previous, button), button);
}

void KeysTab::addRow(Binding binding)
{
    const QString action = nameOf(binding);
    auto* keys = new QWidget(ui_->rows);
    auto* row = new QHBoxLayout(keys);
    row->setContentsMargins({});
    row->setSpacing(0);
    const auto addButton = [&](const char* role, const QString& text, const QString& spoken) {
        auto* button = new QPushButton(text, keys);
        button->setProperty("role", role);
        button->setAccessibleName(spoken);
        row->addWidget(button);
        return button;
    };
    const auto capturesOnClick = [this](QPushButton* button, Capture capture) {
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, button, capture] { beginCapture(capture, *button); });
    };

    const KeyLabels labels;
    for (const Key key : bindings_.keys(binding)) {
        const QString label = labels.of(key);
        capturesOnClick(
            addButton("key", QString(label).replace('&', "&&"), tr("Change %1 for \"%2\"").arg(label, action)),
            {binding, key});
        QPushButton* remove = addButton("tab", "×", tr("Remove %1 from \"%2\"").arg(label, action));
        remove->setToolTip(remove->accessibleName());
        connect(remove, &QPushButton::clicked, this, [this, binding, key] { unbind(binding, key); });
        row->addSpacing(10);
    }
    if (bindings_.keys(binding).isEmpty()) {
        auto* none = new QLabel(binding.scheme == Scheme::Gamepad ? tr("No button") : tr("No key"), keys);
        none->setForegroundRole(QPalette::BrightText);
        row->addWidget(none);
    }
    addButtons_[binding.control] = addButton("quiet", tr("Add…"), tr("Add a key for \"%1\"").arg(action));
    capturesOnClick(addButtons_[binding.control], {binding, std::nullopt});
    row->addStretch();

    const int line = static_cast<int>(addButtons_.size()) - 1;
    auto* name = new QLabel(PlayTexts::controlInFull(binding.control), ui_->rows);
    name->setProperty("role", "heading");
    ui_->grid->addWidget(name, line, 0);
    ui_->grid->addWidget(keys, line, 1);
    keys->show();
}

QString KeysTab::costText() const
{
    const bool isForTwo = scheme() == Scheme::LeftPlayer || scheme() == Scheme::RightPlayer;
    const auto plays = [&](const char* name) {
        const Key key = *Key::named(name);
        const auto inScheme = [&](Scheme each) { return bindings_.controlFor(each, key).has_value(); };
        return isForTwo ? inScheme(Scheme::LeftPlayer) || inScheme(Scheme::RightPlayer) : inScheme(scheme());
    };
    const auto labelOf = [](const char* name) { return KeyLabels().of(*Key::named(name)); };
    const QString oneCtrl = tr("%1 now plays, so during a game it cannot start shortcuts such as Ctrl+Z, Ctrl+V and "
                               "Ctrl+Q. Use %2 for those.");

    QStringList costs;
    if (!isForTwo && bindings_.hasTwinCtrls(scheme()))
        costs << tr(
            "Both Ctrl keys play. The right one also starts shortcuts such as Ctrl+Z and Ctrl+Q, even in mid-game.");
    else if (plays("LeftCtrl") && plays("RightCtrl"))
        costs << tr("Both Ctrl keys play, so shortcuts such as Ctrl+Z, Ctrl+V and Ctrl+Q work only in a pause.");
    else if (plays("LeftCtrl"))
        costs << oneCtrl.arg(labelOf("LeftCtrl"), labelOf("RightCtrl"));
    else if (plays("RightCtrl"))
        costs << oneCtrl.arg(labelOf("RightCtrl"), labelOf("LeftCtrl"));
    if (plays("Alt"))
        costs << tr("Alt now plays, so during a game it cannot open the menus.");
    return costs.join('\n');
}

void KeysTab::beginCapture(Capture capture, QPushButton& button)
{
    const bool onPad = capture.binding.scheme == Scheme::Gamepad;
    endCapture(
        (onPad ? tr("Press a gamepad button for \"%1\". Esc cancels.") : tr("Press a key for \"%1\". Esc cancels."))
            .arg(nameOf(capture.binding)));
    capturing_ = capture;
    button.setChecked(true);
    grabKeyboard();
}

bool KeysTab::event(QEvent* event)
{
    if (event->type() == QEvent::KeyboardLayoutChange && !capturing_ && layout_ != currentKeyboardLayout())
        showBindings();
    if (!capturing_)
        return QWidget::event(event);
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->accept();
        return true;
    case QEvent::KeyPress:
        capture(*static_cast<QKeyEvent*>(event));
        return true;
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
        endCapture({});
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void KeysTab::capture(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    if (event.key() == Qt::Key_Escape)
        endCapture(tr("Nothing was changed."));
    else if (const auto key = Key::of(event); key && scheme() != Scheme::Gamepad)
        bind(*key);
}

void KeysTab::bind(Key key)
{
    const auto [binding, replaced] = *capturing_;
    const QString label = KeyLabels().of(key);
    const QList<Binding> losers = bindings_.clashes(binding, key);
    if (replaced)
        bindings_.rebind(binding, *replaced, key);
    else
        bindings_.bind(binding, key);

    QStringList status{tr("%1 is now \"%2\".").arg(label, nameOf(binding))};
    for (const Binding loser : losers) {
        const QString text =
            bindings_.keys(loser).isEmpty() ? tr("That leaves \"%1\" with no key.") : tr("It is no longer \"%1\".");
        status.append(text.arg(nameOf(loser)));
    }
    save(binding);
    endCapture(status.join(' '));
}

void KeysTab::endCapture(const QString& status)
{
    if (std::exchange(capturing_, std::nullopt))
        releaseKeyboard();
    for (QPushButton* button : ui_->rows->findChildren<QPushButton*>())
        button->setChecked(false);
    ui_->status->setText(status);
}

void KeysTab::unbind(Binding binding, Key key)
{
    bindings_.unbind(binding, key);
    save(binding);
    const QString text = bindings_.keys(binding).isEmpty() ? tr("%1 was removed. That leaves \"%2\" with no key.")
                                                           : tr("%1 is no longer \"%2\".");
    endCapture(text.arg(KeyLabels().of(key), nameOf(binding)));
}

void KeysTab::save(Binding edited)
{
    preferences_.set(&Options::keys, bindings_.changes());
    showBindings();
    addButtons_[edited.control]->setFocus();
}

} // namespace fangkuai

#include "moc_KeysTab.cpp"
