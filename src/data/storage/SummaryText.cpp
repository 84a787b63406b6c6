#include "data/storage/SummaryText.h"

#include "base/Text.h"
#include "data/formats/Fields.h"

#include <limits>

namespace fangkuai {
namespace {

using coach::Reason;
using coach::Summary;

constexpr std::array<QStringView, std::tuple_size_v<decltype(Summary::bySeverity)>> severityFields{
    u"inaccuracies", u"mistakes", u"blunders"};

std::optional<Reason> reasonCalled(QStringView name)
{
    return coach::reasonNamed(name.toLatin1().toStdString());
}

/// Returns the number in \a summary that \a field stores, or null if the field is unknown.
int* figureIn(Summary& summary, QStringView field)
{
    if (field == u"moves")
        return &summary.moves;
    if (field == u"accuracy")
        return &summary.accuracy;
    if (const auto found = std::ranges::find(severityFields, field); found != severityFields.end())
        return &summary.bySeverity[found - severityFields.begin()];
    const std::optional<Reason> reason = reasonCalled(field);
    return reason ? &summary.byReason[indexOf(*reason)] : nullptr;
}

} // namespace

QString summaryToText(const QString& key, const Summary& summary)
{
    FieldWriter fields;
    fields.add(u"moves", summary.moves).add(u"accuracy", summary.accuracy);
    for (std::size_t index = 0; index < severityFields.size(); ++index)
        fields.add(severityFields[index], summary.bySeverity[index]);
    for (std::size_t index = 0; index < coach::reasonCount; ++index) {
        if (const int count = summary.byReason[index]; count > 0)
            fields.add(toQString(nameOf(static_cast<Reason>(index))), count);
    }
    if (summary.focus)
        fields.add(u"focus", toQString(nameOf(*summary.focus)));
    return withCheck(key, fields.text());
}

std::optional<Summary> summaryFromText(const QString& key, const QString& text)
{
    const QString line = text.simplified();
    const std::optional<FieldReader> fields = FieldReader::checked(key, line);
    if (!fields)
        return std::nullopt;

    Summary summary;
    for (const auto& [name, value] : *fields) {
        if (name == u"focus") {
            summary.focus = reasonCalled(value);
        } else if (int* figure = figureIn(summary, name)) {
            const std::optional<int> number = numberWithin(value, {0, std::numeric_limits<int>::max()});
            if (!number)
                return std::nullopt;
            *figure = *number;
        }
    }
    return summary.accuracy <= 100 ? std::optional(summary) : std::nullopt;
}

} // namespace fangkuai
