#pragma once

#include "base/Translations.h"
#include "platform/desktop/ColourScheme.h"
#include "window/board/Theme.h"

namespace fangkuai {

class Preferences;

/// Keeps the application's style, colours and language as the player's options say.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// \a language, if given, holds until the player chooses one, and is not saved.
    Appearance(Preferences& preferences, std::optional<Language> language, QObject* parent = nullptr);

    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] Language language() const;
    void chooseLanguage(const Language& language);
    /// The language that is wanted, if no font can show it. English is shown then.
    [[nodiscard]] const std::optional<Language>& languageWithoutFont() const { return languageWithoutFont_; }
    static bool canShow(const Language& language);

signals:
    /// Of the theme, the language or any other option that shows.
    void changed();

private:
    void apply();

    Preferences& preferences_;
    std::optional<Language> languageForThisRun_;
    /// For a desktop that tells no colour scheme.
    bool launchedDark_;
    ColourScheme colourScheme_;
    Theme theme_;
    Translations translations_;
    std::optional<Language> languageWithoutFont_;
};

} // namespace fangkuai
