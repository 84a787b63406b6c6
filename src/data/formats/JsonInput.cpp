#include "data/formats/JsonInput.h"

#include <QJsonDocument>

namespace fangkuai {

OrFailure<QJsonObject> JsonInput::objectIn(const QByteArray& line, const QStringList& keys,
                                           const QStringList& answerKeys)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (error.error != QJsonParseError::NoError)
        return Failure{tr("not JSON: %1, near column %2").arg(error.errorString()).arg(error.offset)};
    if (!document.isObject())
        return Failure{tr("a scenario must be a JSON object")};
    return knownKeysOf(document.object(), keys, answerKeys);
}

OrFailure<QJsonObject> JsonInput::knownKeysOf(const QJsonObject& object, const QStringList& keys,
                                              const QStringList& answerKeys, const QStringList& freeKeys)
{
    QJsonObject known;
    for (const QString& written : object.keys()) {
        const QString key = written.toLower();
        if (known.contains(key))
            return Failure{tr("the key \"%1\" is given twice").arg(key)};
        if (keys.contains(key)) {
            known.insert(key, object[written]);
        } else if (!freeKeys.contains(key) && !answerKeys.contains(key)) {
            return Failure{tr("unknown key \"%1\"; the keys are %2, and a note may go in \"comment\"")
                               .arg(excerpt(written.toStdString()), keys.join(", "))};
        }
    }
    return known;
}

} // namespace fangkuai
