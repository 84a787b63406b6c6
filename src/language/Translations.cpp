#include "language/Translations.h"

#include <QCoreApplication>

namespace fangkuai {

void Translations::use(const Language& chosen)
{
    const Language language = resolved(chosen);
    if (inUse_ == language)
        return;
    inUse_ = language;

    // Dates and numbers follow the language, in the user's own regional form where that is of the same language.
    const QLocale standard(language.code);
    QLocale::setDefault(QLocale::system().language() == standard.language() ? QLocale::system() : standard);

    const auto install = [&](QTranslator& translator, const QString& catalog) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(QStringLiteral(":/translations/%1_%2.qm").arg(catalog, language.code)))
            QCoreApplication::installTranslator(&translator);
    };
    install(qts_, QStringLiteral("qtbase"));
    install(ours_, QStringLiteral("fangkuai"));
}

} // namespace fangkuai
