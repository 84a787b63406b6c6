#include "base/Translations.h"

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

    QCoreApplication::removeTranslator(&translator_);
    if (translator_.load(QStringLiteral(":/translations/fangkuai_%1.qm").arg(language.code)))
        QCoreApplication::installTranslator(&translator_);
}

} // namespace fangkuai
