#include "window/text/TacticTexts.h"

#include "game/core/Notation.h"
#include "window/text/PlayTexts.h"

namespace fangkuai {

QString TacticTexts::hint(exercises::Idea idea, const exercises::Task& task)
{
    using enum exercises::Tactic;
    const QChar piece = QLatin1Char(letterOf(idea.piece));
    const auto* feat = std::get_if<exercises::tasks::Feat>(&task);
    const QString spin = feat != nullptr ? PlayTexts::clear(feat->rows, feat->spin) : QString();
    switch (idea.tactic) {
    case Spin:
        return tr("%1-spin: soft drop the %1, then turn it into a gap that it cannot slide into.").arg(piece);
    case Tuck:
        return tr("Tuck: soft drop the %1, then slide it under an overhang.").arg(piece);
    case LastPiece:
        return feat != nullptr ? tr("The slot is ready. Bring the T down, then turn it in.")
                               : tr("The %1 can finish it now.").arg(piece);
    case Split:
        return tr("Split piece: clear a row first, and the %1 fits across where it was.").arg(piece);
    case Uncover:
        return tr("Uncover the hole: the %1 clears a row that lies on top of it.").arg(piece);
    case Park:
        return tr("Park the %1 out of the way. It digs no row.").arg(piece);
    case Double:
        return tr("Deep hole: the %1 digs more than one row at once.").arg(piece);
    case SkimForSpin:
        return tr("Skim first: clear with the %1 before the T-spin.").arg(piece);
    case Triple:
        return tr("%1: build an upright slot under an overhang, and the T kicks down into it.").arg(spin);
    case SaveForLast:
        return tr("Save the %1 for last: it waits in the hold.").arg(piece);
    case Overhang:
        return tr("%1: the %2 makes the overhang.").arg(spin, piece);
    case Slot:
        return tr("%1: the overhang is there. Build the rest, and leave the T a way in.").arg(spin);
    case Spare:
        return tr("One %1 is left over. Plan with the other pieces.").arg(piece);
    case Skim:
        return tr("Skim on the way: the %1 clears part of the board before the end.").arg(piece);
    case Combo:
        return tr("Each piece digs one row. Keep the next hole open.");
    case Tiling:
        return tr("All the rows go at once, so leave a gap in the shape of the %1.").arg(piece);
    }
    return {};
}

QString TacticTexts::name(const exercises::PuzzleTheme& theme)
{
    const std::array names{
        tr("Deep hole"),   tr("Park a piece"),     tr("Overhang"), tr("Save for last"), PlayTexts::clear(3, Spin::Full),
        tr("Split piece"), tr("Tuck (soft drop)"), tr("Spin")};
    static_assert(std::tuple_size_v<decltype(names)> == exercises::puzzleThemes.size());
    return names[theme.index()];
}

QString TacticTexts::afterword(exercises::Idea idea)
{
    const std::optional<exercises::PuzzleTheme> theme = exercises::themeOf(idea.tactic);
    return theme ? tr("Theme: %1").arg(name(*theme)) : QString();
}

} // namespace fangkuai
