#include "window/shell/OptionMenus.h"

#include "ui_MainWindow.h"
#include "window/shell/Services.h"
#include "window/text/LookTexts.h"

#include <QActionGroup>

namespace fangkuai {

OptionMenus::OptionMenus(Services& services, const Ui::MainWindow& ui) : services_(services), ui_(ui)
{
    connectSwitches();
    connectThemes();
    connectLanguages();
}

Preferences& OptionMenus::preferences() const
{
    return services_.context().preferences;
}

void OptionMenus::connectSwitches()
{
    const auto bindOption = [this](QAction* action, bool Options::* option) {
        connect(action, &QAction::triggered, this, [this, option](bool on) { preferences().set(option, on); });
        syncChecked(action, [this, option] { return preferences().options().*option; });
    };
    bindOption(ui_.ghostAction, &Options::ghost);
    bindOption(ui_.colourBlindAction, &Options::colourBlind);
    bindOption(ui_.patternsAction, &Options::patterns);
    bindOption(ui_.reducedMotionAction, &Options::reducedMotion);
    bindOption(ui_.muteAction, &Options::muted);
    bindOption(ui_.musicAction, &Options::music);

    connect(ui_.legendAction, &QAction::triggered, this,
            [this](bool on) { preferences().set(&Options::legend, on ? LegendChoice::Shown : LegendChoice::Hidden); });
    syncChecked(ui_.legendAction,
                [this] { return preferences().options().showsLegend(preferences().options().lastGame); });
}

void OptionMenus::connectThemes()
{
    auto* themes = new QActionGroup(this);
    for (const ThemeChoice theme : allThemes) {
        QAction* action =
            ui_.themeMenu->addAction({}, this, [this, theme] { preferences().set(&Options::theme, theme); });
        action->setCheckable(true);
        syncChecked(themes->addAction(action), [this, theme] { return preferences().options().theme == theme; });
    }
}

void OptionMenus::connectLanguages()
{
    Appearance* appearance = &services_.context().appearance;
    auto* languages = new QActionGroup(this);
    const auto bindLanguage = [&](QAction* action, const Language& language) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, appearance, [=] { appearance->chooseLanguage(language); });
        syncChecked(languages->addAction(action), [=] { return appearance->language() == language; });
    };
    bindLanguage(ui_.systemLanguageAction, systemLanguage);
    for (const Language& language : allLanguages()) {
        QAction* action = ui_.languageMenu->addAction(QString::fromUtf8(language.name));
        action->setObjectName(language.code);
        bindLanguage(action, language);
        // The check waits until the menu opens, because looking for a glyph loads fonts.
        connect(ui_.languageMenu, &QMenu::aboutToShow, action, [action, language] {
            if (!Appearance::canShow(language))
                action->setText(language.englishName());
        });
    }
}

void OptionMenus::syncChecked(QAction* action, const std::function<bool()>& isOn)
{
    action->setChecked(isOn());
    connect(&services_.context().appearance, &Appearance::changed, this,
            [action, isOn] { action->setChecked(isOn()); });
}

void OptionMenus::retranslate()
{
    for (const ThemeChoice theme : allThemes)
        ui_.themeMenu->actions().at(static_cast<qsizetype>(indexOf(theme)))->setText(LookTexts::theme(theme));
}

} // namespace fangkuai
