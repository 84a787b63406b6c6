#include "data/formats/Fields.h"

#include <algorithm>

namespace fangkuai {
namespace {

constexpr QLatin1StringView checkField(" check:");

QString checksumOf(const QString& key, QStringView fields)
{
    return QString::number(qChecksum(key.toUtf8() + fields.toUtf8()), 16).rightJustified(4, '0');
}

} // namespace

FieldReader::FieldReader(QStringView text)
{
    for (const QStringView field : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        const QChar* colon = std::find(field.begin(), field.end(), u':');
        fields_.append({{field.begin(), colon}, {colon == field.end() ? colon : colon + 1, field.end()}});
    }
}

std::optional<FieldReader> FieldReader::checked(const QString& key, QStringView text)
{
    const qsizetype checkAt = text.lastIndexOf(checkField);
    if (checkAt < 0 || text.sliced(checkAt + checkField.size()) != checksumOf(key, text.first(checkAt)))
        return std::nullopt;
    return std::optional<FieldReader>(std::in_place, text.first(checkAt));
}

QStringView FieldReader::operator[](QStringView name) const
{
    for (auto field = fields_.rbegin(); field != fields_.rend(); ++field) {
        if (field->name == name)
            return field->value;
    }
    return {};
}

QMap<QStringView, QStringView> FieldReader::byName() const
{
    QMap<QStringView, QStringView> values;
    for (const auto& [name, value] : fields_)
        values[name] = value;
    return values;
}

FieldWriter& FieldWriter::add(QStringView name, const QString& value)
{
    if (!text_.isEmpty())
        text_ += u' ';
    text_.append(name).append(u':').append(value);
    return *this;
}

QString withCheck(const QString& key, const QString& fields)
{
    return fields + checkField + checksumOf(key, fields);
}

std::optional<int> numberWithin(QStringView text, Range<int> range)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber && range.contains(number) ? std::optional(number) : std::nullopt;
}

} // namespace fangkuai
