#include "window/text/ReviewTexts.h"

#include "window/text/CoachTexts.h"

#include <QLocale>

namespace fangkuai {

ReviewTexts::CostWords ReviewTexts::cost(coach::Cost cost)
{
    using enum coach::Cost::Unit;
    const int n = cost.amount;
    const QString rows = tr("%n row(s)", nullptr, n);
    const QString seconds = QLocale().toString(n / 10.0, 'f', 1);
    switch (cost.unit) {
    case Game:
        break;
    case PiecesToMend:
        return {tr("%n piece(s)", nullptr, n), tr("It took %n piece(s) to mend.", nullptr, n)};
    case TenthsToMend:
        return {tr("%1 s").arg(seconds), tr("It took %1 seconds to mend.").arg(seconds)};
    case RowsBlocked:
        return {rows, tr("It led to %n blocked row(s).", nullptr, n)};
    case RowsOfAttack:
        return {rows, tr("It cost %n row(s) of attack.", nullptr, n)};
    case RowsInFeats:
        return {rows, tr("It cost %n row(s) of big clears.", nullptr, n)};
    case RowsCleared:
        return {rows, tr("It cost %n cleared row(s).", nullptr, n)};
    case RowsHigher:
        return {rows, tr("It left the stack %n row(s) higher.", nullptr, n)};
    }
    return {tr("The game"), tr("It cost the game.")};
}

QString ReviewTexts::praise(std::span<const coach::Praise> praise)
{
    QStringList lines;
    for (const coach::Praise each : praise)
        lines.append(sentenceFor(each));
    return lines.join('\n');
}

QString ReviewTexts::sentenceFor(coach::Praise praise)
{
    using enum coach::Praise::Kind;
    const int n = praise.count;
    switch (praise.kind) {
    case PerfectClears:
        return tr("You made %n perfect clear(s).", nullptr, n);
    case Escape:
        return tr("You came back from a stack %1 rows high.").arg(n);
    case TSpins:
        return tr("You made %n T-spin(s).", nullptr, n);
    case Combo:
        return tr("You made %1 clears in a row.").arg(n);
    case Quads:
        return tr("You made %n quad(s).", nullptr, n);
    case Cancelling:
        return tr("You cancelled %1 grey rows.").arg(n);
    case CleanRun:
        return tr("You placed %1 pieces in a row without a hole.").arg(n);
    case Rows:
        break;
    }
    return tr("You cleared %n row(s).", nullptr, n);
}

QString ReviewTexts::defeat(const coach::Defeat& defeat, bool hasRounds)
{
    return hasRounds ? tr("Why round %1 was lost: %2").arg(defeat.round + 1).arg(cause(defeat))
                     : tr("Why it ended: %1").arg(cause(defeat));
}

QString ReviewTexts::cause(const coach::Defeat& defeat)
{
    using enum coach::Defeat::Cause;
    const int pieces = defeat.pieces();
    const QString cleared = defeat.rowsCleared > 0 ? tr("You cleared %n row(s) meanwhile.", nullptr, defeat.rowsCleared)
                                                   : tr("No row was cleared meanwhile.");
    switch (defeat.cause) {
    case GaveUp:
        return tr("the last pieces were dropped where they appeared.");
    case Garbage:
        return CoachTexts::joined(
            tr("you faced %1 grey rows within the last %n piece(s).", nullptr, pieces).arg(defeat.garbageRows),
            cleared);
    case Holes:
        return CoachTexts::joined(tr("%1 of the last %2 pieces left holes.").arg(defeat.piecesWithHoles).arg(pieces),
                                  cleared);
    case Height:
        break;
    }
    return CoachTexts::joined(
        tr("the stack rose from row %1 to the top in %n piece(s).", nullptr, pieces).arg(defeat.heightAtFirst),
        cleared);
}

} // namespace fangkuai
