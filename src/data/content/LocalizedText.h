#pragma once

#include <QJsonValue>
#include <QMap>
#include <QString>

namespace fangkuai::content {

/// One text in each language that has it, by the language's code.
struct LocalizedText {
    QMap<QString, QString> byLanguage;

    /// Reads an object such as `{"en": "Hold", "zh_CN": "暂存"}`.
    static LocalizedText of(const QJsonValue& value);

    /// Returns the text in the program's current language, or else in English.
    [[nodiscard]] QString shown() const;
};

} // namespace fangkuai::content
