#pragma once

#include "data/content/LocalizedText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>
#include <QVariantMap>

namespace fangkuai::content {

/// Reads one object in the game's own JSON files. A missing key, a wrong type and a key that is never read are each
/// logged as a warning under the object's name, which fails the tests.
class JsonObjectReader {
public:
    JsonObjectReader(QJsonObject object, QString name);
    /// Reads an entry of a list, and names it by its `id`.
    explicit JsonObjectReader(const QJsonValue& entry);
    ~JsonObjectReader();
    Q_DISABLE_COPY_MOVE(JsonObjectReader)

    // Each of these warns if its key is missing or has another type.
    QString text(const QString& key);
    LocalizedText localizedText(const QString& key);
    QJsonArray array(const QString& key);
    QStringList list(const QString& key);
    bool flag(const QString& key);
    int number(const QString& key);
    /// Takes those of the \a keys that the object has, for another reader to check.
    QVariantMap valuesAmong(const QStringList& keys);

    [[nodiscard]] bool has(const QString& key) const { return unread_.contains(key); }
    void warn(const QString& mistake) const;

private:
    QJsonValue take(const QString& key, QJsonValue::Type type);

    QJsonObject unread_;
    QString name_;
};

/// Parses the file at \a path. If that fails, it logs a warning and returns a null document.
QJsonDocument documentAt(const QString& path);

} // namespace fangkuai::content
