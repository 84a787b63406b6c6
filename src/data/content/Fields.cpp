#include "data/content/Fields.h"

#include <QFile>

namespace fangkuai::content {

Fields::Fields(QJsonObject object, QString name) : unread_(std::move(object)), name_(std::move(name))
{
}

Fields::Fields(const QJsonValue& entry) : Fields(entry.toObject(), entry["id"].toString())
{
}

Fields::~Fields()
{
    for (const QString& key : unread_.keys())
        complain("unknown key " + key);
}

QString Fields::text(const QString& key)
{
    return take(key, QJsonValue::String).toString();
}

LocalizedText Fields::words(const QString& key)
{
    return LocalizedText::of(take(key, QJsonValue::Object));
}

QJsonArray Fields::array(const QString& key)
{
    return take(key, QJsonValue::Array).toArray();
}

QStringList Fields::list(const QString& key)
{
    return QVariant(array(key).toVariantList()).toStringList();
}

bool Fields::flag(const QString& key)
{
    return take(key, QJsonValue::Bool).toBool();
}

void Fields::complain(const QString& mistake) const
{
    qWarning("%s: %s", qUtf8Printable(name_), qUtf8Printable(mistake));
}

QJsonValue Fields::take(const QString& key, QJsonValue::Type type)
{
    QJsonValue value = unread_.take(key);
    if (value.type() != type)
        complain(key + " is missing or of the wrong type");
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
