#include "data/storage/SummaryText.h"

#include "game/core/Vocabulary.h"

#include "data/storage/CheckedFile.h"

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

/// Null if \a field is none of its figures.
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

QString summaryText(const QString& key, const Summary& summary)
{
    QStringList fields{QString("moves:%1 accuracy:%2").arg(summary.moves).arg(summary.accuracy)};
    for (std::size_t index = 0; index < severityFields.size(); ++index)
        fields << QString("%1:%2").arg(severityFields[index]).arg(summary.bySeverity[index]);
    for (std::size_t index = 0; index < coach::reasonCount; ++index) {
        if (const int count = summary.byReason[index]; count > 0)
            fields << QString("%1:%2").arg(toQString(nameOf(static_cast<Reason>(index)))).arg(count);
    }
    if (summary.focus)
        fields << "focus:" + toQString(nameOf(*summary.focus));
    return CheckedFile::withCheck(key, fields.join(' '));
}

std::optional<Summary> summaryFromText(const QString& key, const QString& text)
{
    const QString line = text.simplified();
    const std::optional<QStringView> fields = CheckedFile::checkedFields(key, line);
    if (!fields)
        return std::nullopt;

    Summary summary;
    for (const QStringView field : fields->tokenize(u' ')) {
        const qsizetype colon = field.indexOf(u':');
        const QStringView name = field.left(colon);
        const QStringView value = field.sliced(colon + 1);
        if (name == u"focus") {
            summary.focus = reasonCalled(value);
        } else if (int* figure = figureIn(summary, name)) {
            bool isNumber = false;
            *figure = value.toInt(&isNumber);
            if (!isNumber || *figure < 0)
                return std::nullopt;
        }
    }
    return summary.accuracy <= 100 ? std::optional(summary) : std::nullopt;
}

} // namespace fangkuai
