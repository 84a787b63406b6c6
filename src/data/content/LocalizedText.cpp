#include "data/content/LocalizedText.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace fangkuai::content {

LocalizedText LocalizedText::of(const QJsonValue& value)
{
    const QJsonObject object = value.toObject();
    LocalizedText text;
    for (const QString& code : object.keys())
        text.byLanguage.insert(code, object[code].toString());
    return text;
}

QString LocalizedText::shown() const
{
    //: The code of this language, as in the name of this file. It picks the words of lessons and openers.
    const QString code = QCoreApplication::translate("LocalizedText", "en");
    return byLanguage.value(code, byLanguage.value("en"));
}

} // namespace fangkuai::content
