#include "language/Translations.h"

#include <QCoreApplication>

namespace fangkuai {

QString codeOf(Language language)
{
    switch (language) {
    case Language::English:
        return QStringLiteral("en");
    case Language::Chinese:
        return QStringLiteral("zh_CN");
    case Language::System:
        break;
    }
    return QStringLiteral("system");
}

std::optional<Language> languageOfCode(const QString& code)
{
    for (const Language language : {Language::System, Language::English, Language::Chinese}) {
        if (codeOf(language).compare(code, Qt::CaseInsensitive) == 0)
            return language;
    }
    return std::nullopt;
}

Language resolved(Language language, const QStringList& systemLanguages)
{
    if (language != Language::System)
        return language;
    for (const QString& name : systemLanguages) {
        if (name.startsWith(u"zh"))
            return Language::Chinese;
        if (name.startsWith(u"en"))
            break;
    }
    return Language::English;
}

void Translations::use(Language language)
{
    language = resolved(language);
    if (inUse_ == language)
        return;
    inUse_ = language;

    // Dates and numbers follow the language, in the user's own regional form where that is of the same language.
    const QLocale standard(codeOf(language));
    QLocale::setDefault(QLocale::system().language() == standard.language() ? QLocale::system() : standard);

    const auto install = [&](QTranslator& translator, const QString& catalog) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(QStringLiteral(":/translations/%1_%2.qm").arg(catalog, codeOf(language))))
            QCoreApplication::installTranslator(&translator);
    };
    install(qts_, QStringLiteral("qtbase"));
    install(ours_, QStringLiteral("fangkuai"));
}

} // namespace fangkuai
