#include "data/content/JsonObjectReader.h"

#include <QFile>

namespace fangkuai::content {

JsonObjectReader::JsonObjectReader(QJsonObject object, QString name)
    : unread_(std::move(object)), name_(std::move(name))
{
}

JsonObjectReader::JsonObjectReader(const QJsonValue& entry) : JsonObjectReader(entry.toObject(), entry["id"].toString())
{
}

JsonObjectReader::~JsonObjectReader()
{
    for (const QString& key : unread_.keys())
        warn("unknown key " + key);
}

QString JsonObjectReader::text(const QString& key)
{
    return take(key, QJsonValue::String).toString();
}

LocalizedText JsonObjectReader::localizedText(const QString& key)
{
    return LocalizedText::of(take(key, QJsonValue::Object));
}

QJsonArray JsonObjectReader::array(const QString& key)
{
    return take(key, QJsonValue::Array).toArray();
}

QStringList JsonObjectReader::list(const QString& key)
{
    return QVariant(array(key).toVariantList()).toStringList();
}

bool JsonObjectReader::flag(const QString& key)
{
    return take(key, QJsonValue::Bool).toBool();
}

int JsonObjectReader::number(const QString& key)
{
    const QJsonValue value = take(key, QJsonValue::Double);
    if (value.toDouble() != value.toInt())
        warn(key + " must be a whole number");
    return value.toInt();
}

QVariantMap JsonObjectReader::valuesAmong(const QStringList& keys)
{
    QVariantMap values;
    for (const QString& key : keys) {
        if (has(key))
            values[key] = unread_.take(key).toVariant();
    }
    return values;
}

void JsonObjectReader::warn(const QString& mistake) const
{
    qWarning("%s: %s", qUtf8Printable(name_), qUtf8Printable(mistake));
}

QJsonValue JsonObjectReader::take(const QString& key, QJsonValue::Type type)
{
    QJsonValue value = unread_.take(key);
    if (value.type() != type)
        warn(key + " is missing or of the wrong type");
    return value;
}

QJsonDocument documentAt(const QString& path)
{
    QFile file(path);
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : "", &error);
    if (document.isNull())
        qWarning("%s: %s at byte %d", qUtf8Printable(path), qUtf8Printable(error.errorString()), error.offset);
    return document;
}

} // namespace fangkuai::content
