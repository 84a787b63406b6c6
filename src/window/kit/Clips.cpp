#include "window/kit/Clips.h"

#include "window/board/Theme.h"
#include "window/kit/ClipJob.h"
#include "window/kit/LineFootage.h"
#include "window/kit/SaveFileChooser.h"
#include "window/text/GameTexts.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace fangkuai {

void Clips::save(QWidget* asker, const Theme& theme, const Filming& film)
{
    const QDir pictures(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    // The name has the time in it, so that one clip after another needs no typing.
    const QString name = QDateTime::currentDateTime().toString(u"'fangkuai-'yyyy-MM-dd-HHmmss'.gif'");
    const SaveFileChooser chooser{tr("Save clip"), pictures.filePath(name), tr("Animated pictures (*.gif)"), {"gif"}};
    chooser.open(asker, [asker, theme, film](const QString& path) { new ClipJob(film, theme, path, asker); });
}

void Clips::save(QWidget* asker, const Theme& theme, const StartingPosition& start, const Solution& solution,
                 const QString& title, RuleSet rules)
{
    const Turn turn{.rules = rules, .board = start.board, .queue = unturned(start.queue), .heldPiece = start.heldPiece};
    const LineFootage::Line line{turn, solution, title};
    save(asker, theme, [line] { return LineFootage::of(line); });
}

void Clips::save(QWidget* asker, const Theme& theme, const coach::Problem& problem, const coach::Variation& variation,
                 std::optional<Piece> played)
{
    LineFootage::Line line{problem.turn(), {}, GameTexts::name(problem.kind), tr("Better line"), played};
    for (const coach::VariationStep& step : variation)
        line.moves.push_back(step.plan.placement);
    save(asker, theme, [line] { return LineFootage::of(line); });
}

} // namespace fangkuai
