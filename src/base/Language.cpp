#include "base/Language.h"

#include <array>

namespace fangkuai {

QString Language::englishName() const
{
    return QLocale::languageToString(QLocale(code).language());
}

std::span<const Language> allLanguages()
{
    static constexpr std::array languages{
        Language{"en", "&English", u'a', "DejaVu Sans (the package fonts-dejavu-core)"},
        Language{"zh_CN", "简体中文", u'汉', "Noto Sans CJK (the package fonts-noto-cjk)"},
    };
    return languages;
}

std::optional<Language> languageOfCode(const QString& code)
{
    const auto matches = [&](const Language& language) {
        return code.compare(QLatin1String(language.code), Qt::CaseInsensitive) == 0;
    };
    if (matches(systemLanguage))
        return systemLanguage;
    const auto found = std::ranges::find_if(allLanguages(), matches);
    return found != allLanguages().end() ? std::optional(*found) : std::nullopt;
}

Language resolved(const Language& language, const QStringList& systemLanguages)
{
    if (language != systemLanguage)
        return language;
    for (const QString& name : systemLanguages) {
        for (const Language& known : allLanguages()) {
            if (QLocale(name).language() == QLocale(known.code).language())
                return known;
        }
    }
    return allLanguages().front();
}

} // namespace fangkuai
