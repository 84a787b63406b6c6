#include "window/dialogs/SettingsDialog.h"

#include "ui_SettingsDialog.h"
#include "window/dialogs/HandlingTab.h"
#include "window/dialogs/KeysTab.h"
#include "window/dialogs/LookTab.h"

#include <QComboBox>
#include <QEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QTabBar>

namespace fangkuai {

SettingsDialog::SettingsDialog(const Context& context, QWidget* parent) : QDialog(parent)
{
    Ui::SettingsDialog ui;
    ui.setupUi(this);
    const auto add = [&](auto* tab) {
        ui.tabs->addTab(tab, tab->windowTitle());
        connect(ui.buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, tab, [tab] {
            if (tab->isVisible())
                tab->restoreDefaults();
        });
    };
    add(new KeysTab(context, this));
    add(new HandlingTab(context, this));
    add(new LookTab(context, this));
    ui.tabs->tabBar()->setAccessibleName(ui.tabs->accessibleName());
    ui.buttons->button(QDialogButtonBox::RestoreDefaults)->setAutoDefault(false);
    ui.buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    for (const QScrollArea* area : findChildren<QScrollArea*>()) {
        area->widget()->installEventFilter(this);
        for (QWidget* control : area->widget()->findChildren<QWidget*>()) {
            if (qobject_cast<QSlider*>(control) != nullptr || qobject_cast<QComboBox*>(control) != nullptr)
                control->installEventFilter(this);
        }
    }
}

bool SettingsDialog::eventFilter(QObject* watched, QEvent* event)
{
    // QScrollArea resizes its contents while they are being shown, and Qt 6.4 does not tell their layout.
    if (QLayout* layout = static_cast<QWidget*>(watched)->layout(); layout != nullptr && event->type() == QEvent::Show)
        layout->invalidate();
    // On a low screen the wheel scrolls the tab, and must not change each setting that passes under the pointer.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace fangkuai
