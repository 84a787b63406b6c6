#pragma once

#include "base/Translations.h"
#include "platform/desktop/ColourScheme.h"
#include "window/board/Theme.h"

namespace fangkuai {

class FlatStyle;
class Preferences;
enum class ThemeChoice : std::uint8_t;

/// Keeps the application's style, palette and language in step with the player's options.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// If \a language is given, it overrides the saved one until the player chooses another. It is not saved.
    Appearance(Preferences& preferences, std::optional<Language> language, QObject* parent = nullptr);

    /// Changes to another player's options.
    void follow(Preferences& preferences);

    [[nodiscard]] const Theme& theme() const { return theme_; }
    /// Returns the theme of \a choice, without the aids for colour that the player may have added.
    [[nodiscard]] Theme themeOf(ThemeChoice choice) const;
    [[nodiscard]] Language language() const;
    void chooseLanguage(const Language& language);
    /// Returns the chosen language if no font can show it, in which case the interface is in English.
    [[nodiscard]] const std::optional<Language>& languageWithoutFont() const { return languageWithoutFont_; }
    static bool canShow(const Language& language);

signals:
    /// Emitted when the theme, the language or any other option may have changed.
    void changed();
    void themeChanged();

private:
    void apply();

    Preferences* preferences_ = nullptr;
    std::optional<Language> languageForThisRun_;
    /// Whether the system's palette was dark at launch, which decides if the desktop reports no colour scheme.
    bool launchedDark_;
    /// The application owns the style.
    FlatStyle* style_;
    ColourScheme colourScheme_;
    Theme theme_;
    Translations translations_;
    std::optional<Language> languageWithoutFont_;
};

} // namespace fangkuai
