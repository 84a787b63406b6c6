#pragma once

#include "data/content/LocalizedText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

namespace fangkuai::content {

/// The fields of one object in our own files. Whatever is wrong with it is logged as a warning under its name, which
/// fails the tests; so is a key that was never asked for.
class JsonObjectReader {
public:
    JsonObjectReader(QJsonObject object, QString name);
    /// Of an entry in a list, which is named by its id.
    explicit JsonObjectReader(const QJsonValue& entry);
    ~JsonObjectReader();
    Q_DISABLE_COPY_MOVE(JsonObjectReader)

    // These keys must be there.
    QString text(const QString& key);
    LocalizedText localizedText(const QString& key);
    QJsonArray array(const QString& key);
    QStringList list(const QString& key);
    bool flag(const QString& key);

    [[nodiscard]] bool has(const QString& key) const { return unread_.contains(key); }
    void warn(const QString& mistake) const;

private:
    QJsonValue take(const QString& key, QJsonValue::Type type);

    QJsonObject unread_;
    QString name_;
};

/// What the file at \a path holds, or else a warning.
QJsonDocument documentAt(const QString& path);

} // namespace fangkuai::content
