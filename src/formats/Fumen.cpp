#include "formats/Fumen.h"

#include <QRegularExpression>

#include <algorithm>

namespace fangkuai {
namespace {

constexpr QStringView digits = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int base = 64;
constexpr std::array colours{Cell::Empty, Cell::I, Cell::L, Cell::O, Cell::Z, Cell::T, Cell::J, Cell::S, Cell::Garbage};
/// A run stores its colour as a change from the page before, plus this.
constexpr int noChange = 8;
/// The field, and one row below the floor that we leave empty.
constexpr int cellCount = (Fumen::rows + 1) * Board::width;
/// A page's action: no piece, the usual colours.
constexpr QStringView noAction = u"AgH";

Point pointAt(int index)
{
    return {index % Board::width, Fumen::rows - 1 - index / Board::width};
}

int digitValue(QChar digit)
{
    return static_cast<int>(digits.indexOf(digit));
}

/// Undoes a URL's escapes. Qt's decoder alone would garble what follows a plain sign, as in "87%".
QString percentDecoded(QString text)
{
    static const QRegularExpression plainSign(QStringLiteral("%(?![0-9A-Fa-f]{2})"));
    return QString::fromUtf8(QByteArray::fromPercentEncoding(text.replace(plainSign, QStringLiteral("%25")).toUtf8()));
}

} // namespace

OrFailure<Board> Fumen::read(const QString& text)
{
    static const QRegularExpression wrapper(QStringLiteral("[vmdVMD]([0-9]{3})@([^&#]*)"));
    static const QRegularExpression filler(QStringLiteral("[?\\s]"), QRegularExpression::UseUnicodePropertiesOption);

    const auto match = wrapper.match(percentDecoded(text));
    if (!match.hasMatch())
        return Failure{tr("This is not a fumen: it has no \"v115@\".")};
    if (match.captured(1) != u"115")
        return Failure{tr("This fumen is version %1. Only version 115 can be read.").arg(match.captured(1))};

    const QString data = match.captured(2).remove(filler);
    Board board;
    qsizetype position = 0;
    for (int cell = 0; cell < cellCount; position += 2) {
        // A page's action follows its last run.
        if (position + 2 + noAction.size() > data.size())
            return Failure{tr("This fumen is cut short.")};
        const QString run = data.mid(position, 2);
        const int value = digitValue(run[0]) + base * digitValue(run[1]);
        const int colour = value / cellCount - noChange;
        const int end = cell + value % cellCount + 1;
        if (digitValue(run[0]) < 0 || digitValue(run[1]) < 0 || colour < 0 || colour >= std::ssize(colours)
            || end > cellCount) {
            return Failure{tr("This fumen is damaged at \"%1\".").arg(run)};
        }
        for (; cell < end; ++cell)
            board.set(pointAt(cell), colours[colour]);
    }
    return board;
}

QString Fumen::write(const Board& board)
{
    QString data;
    for (int begin = 0, end = 0; begin < cellCount; begin = end) {
        const Cell cell = board.at(pointAt(begin));
        while (end < cellCount && board.at(pointAt(end)) == cell)
            ++end;
        const auto colour = std::ranges::find(colours, cell) - colours.begin();
        const auto value = (colour + noChange) * cellCount + end - begin - 1;
        data += digits[value % base];
        data += digits[value / base];
        if (end - begin == cellCount)
            data += digits[0]; // An unchanged field says how many more pages share it.
    }
    return QStringLiteral("v115@") + data + noAction.toString();
}

} // namespace fangkuai
