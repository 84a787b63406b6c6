#pragma once

#include <QLocale>
#include <QTranslator>

#include <optional>

namespace fangkuai {

enum class Language : std::uint8_t { System, English, Chinese };

/// "system", "en" or "zh_CN".
QString codeOf(Language language);
std::optional<Language> languageOfCode(const QString& code);
/// English or Chinese: whichever comes first among the languages that the user's system asks for.
Language resolved(Language language, const QStringList& systemLanguages = QLocale::system().uiLanguages());

/// Keeps one language's catalogs installed, Qt's own included, for as long as it lives.
class Translations {
public:
    void use(Language language);

private:
    std::optional<Language> inUse_;
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace fangkuai
