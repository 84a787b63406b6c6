#pragma once

#include <QLocale>

#include <optional>
#include <span>

namespace fangkuai {

/// A language that the game is translated into. A new one needs a row in Language.cpp and two files in translations/.
struct Language {
    /// The code that the settings, the command line and the names of the catalogs use.
    const char* code = nullptr;
    /// The name that the menu shows, in the language's own script.
    const char* name = nullptr;
    /// A font that lacks this letter cannot show the language. Our own typeface for titles must lack it.
    char16_t letter = u'a';
    /// The font that the player is told to install if that letter is missing.
    const char* font = nullptr;

    /// Returns a name for places where the language's own script cannot be shown.
    [[nodiscard]] QString englishName() const;

    friend bool operator==(const Language& a, const Language& b) { return qstrcmp(a.code, b.code) == 0; }
};

/// Stands for whichever language the user's system asks for. It is not among allLanguages().
inline constexpr Language systemLanguage{"system"};

/// Returns the supported languages. The first is the one that the source is written in.
std::span<const Language> allLanguages();
std::optional<Language> languageOfCode(const QString& code);
/// Returns \a language, or for systemLanguage the first supported one of \a systemLanguages, or else English.
Language resolved(const Language& language, const QStringList& systemLanguages = QLocale::system().uiLanguages());

} // namespace fangkuai
