#pragma once

#include <QLocale>

#include <optional>
#include <span>

namespace fangkuai {

/// A row of the table of languages. A new one is a row in Language.cpp and two files in translations/.
struct Language {
    /// As in the settings, on the command line and in the names of the catalogs.
    const char* code = nullptr;
    /// In its own script, for the menu.
    const char* name = nullptr;
    /// A font that lacks this letter cannot show the language.
    char16_t letter = u'a';
    /// What to install then.
    const char* font = nullptr;

    /// For where its own script cannot be shown.
    [[nodiscard]] QString englishName() const;

    friend bool operator==(const Language& a, const Language& b) { return qstrcmp(a.code, b.code) == 0; }
};

/// No row of the table: it stands for whichever the user's system asks for.
inline constexpr Language systemLanguage{"system"};

/// The first is that of the sources.
std::span<const Language> allLanguages();
std::optional<Language> languageOfCode(const QString& code);
/// A row of the table: for systemLanguage, the first of \a systemLanguages that it has.
Language resolved(const Language& language, const QStringList& systemLanguages = QLocale::system().uiLanguages());

} // namespace fangkuai
