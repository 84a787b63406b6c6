#include "window/dialogs/SettingsDialog.h"

#include "ui_SettingsDialog.h"
#include "window/dialogs/HandlingTab.h"
#include "window/dialogs/KeysTab.h"
#include "window/dialogs/LookTab.h"

#include <QPushButton>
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
    add(new LookTab(context.preferences, context.appearance, this));
    add(new KeysTab(context.preferences, context.gamepads, this));
    add(new HandlingTab(context.preferences, context.appearance, context.clock, this));
    ui.tabs->tabBar()->setAccessibleName(ui.tabs->accessibleName());
    ui.buttons->button(QDialogButtonBox::RestoreDefaults)->setAutoDefault(false);
    ui.buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace fangkuai

#include "moc_SettingsDialog.cpp"
