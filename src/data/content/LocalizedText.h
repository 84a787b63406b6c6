#pragma once

#include <QJsonValue>
#include <QMap>
#include <QString>

namespace fangkuai::content {

/// The same words in each language that has them, by the language's code.
struct LocalizedText {
    QMap<QString, QString> byLanguage;

    /// From an object such as `{"en": "Hold", "zh_CN": "暂存"}`.
    static LocalizedText of(const QJsonValue& value);

    /// In the language that the program is shown in, or else in English.
    [[nodiscard]] QString shown() const;
};

} // namespace fangkuai::content
