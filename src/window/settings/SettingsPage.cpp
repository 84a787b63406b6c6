#include "window/settings/SettingsPage.h"

#include "play/session/Session.h"
#include "window/kit/Zoom.h"
#include "window/settings/HandlingTab.h"
#include "window/settings/HelpView.h"
#include "window/settings/KeysTab.h"
#include "window/settings/LookTab.h"

#include <QBoxLayout>
#include <QPushButton>

namespace fangkuai {

SettingsPage::SettingsPage(const Context& context, QWidget* parent)
    : PanelPage({SettingsTab::Look, SettingsTab::Keys, SettingsTab::Handling, SettingsTab::Help}, {740, 580}, parent),
      context_(context)
{
}

/// The text stands apart, because lupdate puts one inside a template into the wrong context.
QString SettingsPage::restoreText()
{
    return tr("Restore defaults");
}

template <class Tab>
QWidget* SettingsPage::withRestoreButton(Tab* tab, QWidget* parent)
{
    auto* panel = new QWidget(parent);
    auto* column = new QVBoxLayout(panel);
    setGaps(*column, 6);
    column->addWidget(tab, 1);
    auto* restore = new QPushButton(restoreText(), panel);
    restore->setProperty("role", "quiet");
    column->addWidget(restore, 0, Qt::AlignRight);
    connect(restore, &QPushButton::clicked, tab, &Tab::restoreDefaults);
    panel->setFocusProxy(tab);
    return panel;
}

QWidget* SettingsPage::createPanel(QWidget* parent)
{
    switch (std::get<SettingsTab>(currentTab())) {
    case SettingsTab::Look:
        return withRestoreButton(new LookTab(context_.preferences, context_.appearance, parent), parent);
    case SettingsTab::Keys:
        return withRestoreButton(new KeysTab(context_.preferences, context_.gamepads, parent), parent);
    case SettingsTab::Handling:
        return withRestoreButton(new HandlingTab(context_.preferences, context_.appearance, context_.clock, parent),
                                 parent);
    case SettingsTab::Help:
        break;
    }
    return new HelpView(context_.session.input().bindings(), context_.appearance, parent);
}

} // namespace fangkuai

#include "moc_SettingsPage.cpp"
