#include "data/profile/OwnOpener.h"

#include "ai/exercises/OpenerShape.h"
#include "data/formats/Fields.h"
#include "data/profile/PositionText.h"
#include "game/core/Notation.h"

#include <QStringList>

namespace fangkuai {
namespace {

using exercises::tasks::Build;

/// Most other marks would be escaped in the file, which breaks the line's checksum.
constexpr QChar betweenVariants = u'~';

QString outlineText(const Build::Outline& outline)
{
    QStringList parts{QString(QLatin1Char(letterOf(outline.type)))};
    for (const Point cell : outline.cells)
        parts.append(QString::number(cell.y * Board::width + cell.x));
    if (outline.spin != Spin::None)
        parts.append(QString::number(outline.rows));
    return parts.join('.');
}

std::optional<Build::Outline> outlineIn(QStringView text)
{
    constexpr Range<int> cellNumbers{0, Field::height * Board::width - 1};
    constexpr Range<int> spinRows{1, 3};
    constexpr qsizetype plainParts = 5;
    const QList<QStringView> parts = text.split(u'.');
    const std::optional<PieceType> type = parts[0].size() == 1 ? pieceTypeOf(parts[0][0].toLatin1()) : std::nullopt;
    if (!type || !Range<qsizetype>{plainParts, plainParts + 1}.contains(parts.size()))
        return std::nullopt;
    Build::Outline outline{*type};
    for (qsizetype part = 1; Point& cell : outline.cells) {
        const std::optional<int> number = numberWithin(parts[part++], cellNumbers);
        if (!number)
            return std::nullopt;
        cell = {*number % Board::width, *number / Board::width};
    }
    if (parts.size() == plainParts)
        return outline;
    outline.spin = Spin::Full;
    outline.rows = numberWithin(parts.back(), spinRows).value_or(0);
    return outline.rows > 0 ? std::optional(outline) : std::nullopt;
}

std::optional<exercises::Opener::Variant> variantIn(QStringView text)
{
    exercises::Opener::Variant variant;
    for (const QStringView bag : text.split(u'/')) {
        Build shape;
        for (const QStringView piece : bag.split(u',')) {
            const std::optional<Build::Outline> outline = outlineIn(piece);
            if (!outline)
                return std::nullopt;
            shape.outlines.push_back(*outline);
        }
        variant.bags.push_back({shape});
    }
    return variant;
}

} // namespace

std::optional<OwnOpener> OwnOpener::read(const FieldReader& fields)
{
    const std::optional<StartingPosition> start = startingPositionIn(fields);
    const std::optional<int> buildable = numberWithin(fields[u"bags"], {0, exercises::bagOrders});
    if (!start || !buildable || !start->queue.empty() || start->board.stackHeight() > modernRules().visibleRows)
        return std::nullopt;
    OwnOpener own{{.start = *start}, *buildable};
    for (const QStringView text : fields[u"shapes"].split(betweenVariants)) {
        const std::optional<exercises::Opener::Variant> variant = variantIn(text);
        if (!variant)
            return std::nullopt;
        own.opener.variants.push_back(*variant);
    }
    return own;
}

FieldWriter OwnOpener::fields() const
{
    QStringList variants;
    for (const exercises::Opener::Variant& variant : opener.variants) {
        QStringList bags;
        for (const std::vector<Build>& shapes : variant.bags) {
            QStringList pieces;
            for (const Build::Outline& outline : shapes.front().outlines)
                pieces.append(outlineText(outline));
            bags.append(pieces.join(','));
        }
        variants.append(bags.join('/'));
    }
    return fieldsOf(opener.start).add(u"bags", buildableBags).add(u"shapes", variants.join(betweenVariants));
}

} // namespace fangkuai
