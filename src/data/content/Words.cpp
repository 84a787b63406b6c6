#include "data/content/Words.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace fangkuai::course {

Words Words::of(const QJsonValue& value)
{
    const QJsonObject object = value.toObject();
    Words words;
    for (const QString& code : object.keys())
        words.byLanguage.insert(code, object[code].toString());
    return words;
}

QString Words::shown() const
{
    //: The code of this language, as in the name of this file. It picks the words of lessons and openers.
    const QString code = QCoreApplication::translate("Words", "en");
    return byLanguage.value(code, byLanguage.value("en"));
}

} // namespace fangkuai::course
