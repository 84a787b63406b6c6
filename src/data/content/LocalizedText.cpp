#include "data/content/LocalizedText.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace fangkuai::content {

LocalizedText LocalizedText::of(const QJsonValue& value)
{
    const QJsonObject object = value.toObject();
    LocalizedText words;
    for (const QString& code : object.keys())
        words.byLanguage.insert(code, object[code].toString());
    return words;
}

QString LocalizedText::shown() const
{
    //: The code of this language, as in the name of this file. It picks the words of lessons and openers.
    const QString code = QCoreApplication::translate("LocalizedText", "en");
    return byLanguage.value(code, byLanguage.value("en"));
}

} // namespace fangkuai::content
