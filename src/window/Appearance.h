#pragma once

#include "desktop/ColourScheme.h"
#include "language/Translations.h"
#include "view/Theme.h"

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
    void chooseLanguage(Language language);
    /// Chinese is wanted, but English is shown.
    [[nodiscard]] bool lacksChineseFont() const { return lacksChineseFont_; }
    static bool canShowChinese();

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
    bool lacksChineseFont_ = false;
};

} // namespace fangkuai
