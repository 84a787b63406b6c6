#pragma once

#include "game/core/Vocabulary.h"

#include <QMap>
#include <QString>
#include <QVarLengthArray>

#include <optional>

// Each line of the scores, the history and the progress is a key and a list of `name:value` fields:
//
//     lesson.first-row=stars:3 check:XXXX
//
// Single spaces separate the fields. The last is a checksum of the key and all other fields, so damage to one line is
// seen and harms no other.
namespace fangkuai {

/// Finds the fields in a text by their names. It copies nothing, because the history has a line for every game ever
/// played, so the text must outlive the reader.
class FieldReader {
public:
    struct Field {
        QStringView name;
        QStringView value;
    };

    explicit FieldReader(QStringView text = {});
    /// Reads the fields before the checksum in \a text. Returns nothing if the checksum is missing or wrong.
    static std::optional<FieldReader> checked(const QString& key, QStringView text);

    /// Returns the value of the last field called \a name, or a null view if there is none.
    [[nodiscard]] QStringView operator[](QStringView name) const;
    [[nodiscard]] QMap<QStringView, QStringView> byName() const;

    [[nodiscard]] const Field* begin() const { return fields_.begin(); }
    [[nodiscard]] const Field* end() const { return fields_.end(); }

private:
    QVarLengthArray<Field, 24> fields_;
};

/// Joins fields into a text, in the order in which they are added. A value must contain no white space.
class FieldWriter {
public:
    FieldWriter& add(QStringView name, const QString& value);
    FieldWriter& add(QStringView name, qint64 value) { return add(name, QString::number(value)); }

    [[nodiscard]] const QString& text() const { return text_; }

private:
    QString text_;
};

/// Returns \a fields followed by the checksum for the line that has this \a key.
QString withCheck(const QString& key, const QString& fields);

/// Returns the number that \a text consists of, or nothing if it is no number or lies outside \a range.
std::optional<int> numberWithin(QStringView text, Range<int> range);

} // namespace fangkuai
