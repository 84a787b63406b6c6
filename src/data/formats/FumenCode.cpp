#include "data/formats/FumenCode.h"

#include "base/Text.h"
#include "game/core/Rules.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace fangkuai::fumen {
namespace {

constexpr int pieceValues = 8;
constexpr int stateValues = 4;
/// Fumen's number for each rotation. Its numbers run the other way round, and begin upside down.
constexpr std::array<int, stateValues> stateOfRotation{2, 1, 0, 3};

/// The offset from a piece's place to its centre in each rotation. Fumen shifts the rotations that look alike so that
/// they cover the same cells.
constexpr ByPiece<std::array<Point, stateValues>> shifts{{
    {{{0, 0}, {0, 0}, {1, 0}, {0, -1}}},
    {{{0, -1}, {0, 0}, {1, 0}, {1, -1}}},
    {},
    {{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}},
    {{{0, -1}, {0, 0}, {0, 0}, {1, 0}}},
    {},
    {},
}};

Cells cellsAt(Point place, PieceType type, int rotation)
{
    return modernRules().cells(
        {type, rotation, place + shifts[indexOf(type)][rotation] - modernCentre(type, rotation)});
}

/// Returns the lower part of an action's number, which has the piece's type, state and place. Where two rotations cover
/// the same cells, the earlier one is written.
int numberOfPiece(const FumenPiece& piece, Grid grid)
{
    const Cells cells = sorted(piece.cells);
    for (int rotation = 0; rotation < stateValues; ++rotation) {
        const Point place = cells.front() - cellsAt({}, piece.type, rotation).front();
        if (cellsAt(place, piece.type, rotation) == cells) {
            return valueOf(cellOf(piece.type))
                + pieceValues * (stateOfRotation[rotation] + stateValues * grid.numberOf(place));
        }
    }
    assert(false);
    return 0;
}

QString escapedUnit(QChar unit)
{
    const char16_t code = unit.unicode();
    if (code < 128 && (unit.isLetterOrNumber() || QStringView(u"@*_+-./").contains(unit)))
        return unit;
    const QString hex = QString::number(code, 16).toUpper();
    return code < 256 ? u'%' + hex.rightJustified(2, u'0') : QStringLiteral("%u") + hex.rightJustified(4, u'0');
}

/// Returns the UTF-16 unit that \a text names, if it begins with \a mark and \a count hex digits.
std::optional<char16_t> unitAfter(QStringView mark, int count, QStringView text)
{
    if (!text.startsWith(mark) || text.size() < mark.size() + count)
        return std::nullopt;
    return numberIn<std::uint16_t>(text.sliced(mark.size(), count).toLatin1().toStdString(), 16);
}

} // namespace

int valueOf(Cell cell)
{
    return static_cast<int>(std::ranges::find(cellsByValue, cell) - cellsByValue.begin());
}

QString escaped(const QString& comment)
{
    constexpr QStringView dots = u"...";
    QString text;
    qsizetype sizeBeforeDots = 0;
    for (const QChar unit : comment) {
        text += escapedUnit(unit);
        if (text.size() > longestComment)
            return text.left(sizeBeforeDots).append(dots);
        if (text.size() + dots.size() <= longestComment && !unit.isHighSurrogate())
            sizeBeforeDots = text.size();
    }
    return text;
}

QString unescaped(QStringView text)
{
    QString comment;
    while (!text.isEmpty()) {
        const std::optional<char16_t> wide = unitAfter(u"%u", 4, text);
        const std::optional<char16_t> narrow = unitAfter(u"%", 2, text);
        comment += QChar(wide.value_or(narrow.value_or(text.front().unicode())));
        text = text.sliced(wide ? 6 : narrow ? 3 : 1);
    }
    return comment;
}

bool Grid::holds(const Cells& cells) const
{
    return std::ranges::all_of(cells, [this](Point cell) { return Board::contains(cell) && cell.y < rows; });
}

PageAction PageAction::ofNumber(int number, Grid grid)
{
    const auto take = [&number](int values) { return std::exchange(number, number / values) % values; };
    const Cell cell = cellsByValue[take(pieceValues)];
    const int rotation = stateOfRotation[take(stateValues)]; // The table is its own inverse.
    const Point place = grid.pointAt(take(grid.size()));

    PageAction action;
    if (const std::optional<PieceType> type = pieceTypeOf(cell))
        action.piece = FumenPiece{*type, cellsAt(place, *type, rotation)};
    for (bool* flag : {&action.rises, &action.mirrors, &action.usualColours, &action.hasComment})
        *flag = take(2) == 1;
    action.locks = take(2) == 0;
    return action;
}

int PageAction::number(Grid grid) const
{
    int flags = 0;
    for (const bool flag : {!locks, hasComment, usualColours, mirrors, rises})
        flags = 2 * flags + (flag ? 1 : 0);
    return flags * grid.size() * stateValues * pieceValues + (piece ? numberOfPiece(*piece, grid) : 0);
}

} // namespace fangkuai::fumen
