#include "window/practice/SolveTools.h"

#include "ai/solver/PerfectClear.h"
#include "data/formats/Fumen.h"
#include "game/core/Notation.h"
#include "play/session/Session.h"
#include "ui_SolveTools.h"
#include "window/board/Pictures.h"
#include "window/kit/Appearance.h"
#include "window/kit/Clips.h"
#include "window/kit/Prompts.h"
#include "window/kit/Zoom.h"

#include <QPainter>

namespace fangkuai {
namespace {

using GuideState = PerfectClearGuide::State;

/// Lists the pieces that could be among the first \a placed. Because of the hold, there is one more than that.
QString piecesTried(const StartingPosition& position, int placed)
{
    QStringList letters;
    if (position.heldPiece)
        letters.append(QChar(letterOf(*position.heldPiece)));
    for (const PieceType piece : position.queue) {
        if (letters.size() <= placed)
            letters.append(QChar(letterOf(piece)));
    }
    return letters.join(' ');
}

/// Illustrates a perfect clear with six placed pieces and the places of the four that complete it.
class PerfectClearPicture : public QWidget {
public:
    PerfectClearPicture(const Appearance& appearance, QWidget* parent) : QWidget(parent), appearance_(appearance) {}

    [[nodiscard]] QSize sizeHint() const override { return QSize(190, 76) * zoomOf(this); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintMosaic(painter, rect(), {"LLLliiiiSS", "LOOltttSST", "JOOlltZZTT", "JJJiiiiZZT"}, appearance_.theme());
    }

private:
    const Appearance& appearance_;
};

} // namespace

SolveTools::SolveTools(Session& session, PracticeMode& mode, const Appearance& appearance)
    : Tools(session, mode),
      appearance_(appearance),
      ui_(std::make_unique<Ui::SolveTools>()),
      picture_(new PerfectClearPicture(appearance, this))
{
    ui_->setupUi(this);
    ui_->column->insertWidget(ui_->column->indexOf(ui_->detail) + 1, picture_);
    connect(ui_->find, &QPushButton::clicked, this, [this] {
        if (guide().state() == GuideState::Idle || guide().state() == GuideState::NoneFound)
            guide().find();
        else
            guide().dismiss();
    });
    connect(ui_->further, &QPushButton::clicked, &guide(), &PerfectClearGuide::findFurtherAhead);
    connect(ui_->back, &QPushButton::clicked, &guide(), &PerfectClearGuide::back);
    connect(ui_->forward, &QPushButton::clicked, &guide(), &PerfectClearGuide::forward);
    connect(ui_->copy, &QPushButton::clicked, this,
            [this] { copyToClipboard(Fumen::write(guide().question().position, guide().solution()), *ui_->copy); });
    connect(ui_->clip, &QPushButton::clicked, this, &SolveTools::saveClip);
    connect(ui_->odds, &QPushButton::clicked, this, &SolveTools::oddsRequested);
    addStepKeys(ui_->back, ui_->forward);
    connect(&guide(), &PerfectClearGuide::changed, this, &SolveTools::showGuide);
    showGuide();
}

SolveTools::~SolveTools() = default;

void SolveTools::retranslate()
{
    ui_->retranslateUi(this);
    showGuide();
}

void SolveTools::saveClip()
{
    session().interrupt();
    Clips::save(this, appearance_.theme(), guide().question().position, guide().solution(), tr("Perfect clear"),
                session().engine().match().rules().set);
}

void SolveTools::showGuide()
{
    const bool isSolved = !guide().solution().empty();
    if (guide().state() == GuideState::Searching)
        ui_->find->setText(tr("Stop looking"));
    else
        ui_->find->setText(isSolved ? tr("Put the solution away") : tr("Find a perfect clear"));
    ui_->verdict->setText(verdict());
    ui_->verdict->setHidden(guide().state() == GuideState::Idle);
    picture_->setVisible(guide().state() == GuideState::Idle);
    ui_->detail->setText(detail());
    ui_->find->setAccessibleDescription(verdict() + ' ' + detail());

    const bool looksFurther = guide().piecesToLookAhead().has_value();
    if ((!isSolved && ui_->walk->isAncestorOf(window()->focusWidget())) || (!looksFurther && ui_->further->hasFocus()))
        ui_->find->setFocus();
    ui_->further->setVisible(looksFurther);
    ui_->walk->setVisible(isSolved);
    setAvailable(*ui_->back, guide().stepsDone() > 0 || guide().state() == GuideState::OffSolution);
    setAvailable(*ui_->forward, guide().state() == GuideState::Guiding);
}

QString SolveTools::verdict() const
{
    switch (guide().state()) {
    case GuideState::Searching:
        return tr("Looking…");
    case GuideState::NoneFound:
        return tr("No perfect clear");
    case GuideState::Guiding:
        return tr("Step %1 of %2").arg(guide().stepsDone() + 1).arg(guide().solution().size());
    case GuideState::OffSolution:
        return tr("That was another move");
    case GuideState::Done:
        return tr("The board is clear");
    case GuideState::Idle:
        break;
    }
    return {};
}

QString SolveTools::detail() const
{
    if (const std::optional<Plan> step = guide().nextStep()) {
        const QString advice =
            step->useHold ? tr("Hold first, then put the %1 on its outline.") : tr("Put the %1 on its outline.");
        return advice.arg(letterOf(step->placement.piece.type));
    }
    switch (guide().state()) {
    case GuideState::NoneFound:
        return whyNone();
    case GuideState::Searching:
        return tr("Most searches take a moment. On a tall, ragged board with many pieces, one can take minutes.");
    case GuideState::OffSolution:
        return tr("Go to the previous step to take it back.");
    case GuideState::Done:
        return tr("It took %n piece(s).", nullptr, guide().stepsDone());
    default:
        return tr("A perfect clear leaves the board empty. The search uses the hold, and the pieces that you can see "
                  "or have named under Edit.");
    }
}

QString SolveTools::whyNone() const
{
    const PerfectClearGuide::Question& question = guide().question();
    if (const auto size = question.largestClear()) {
        return tr("There is none with these pieces, in up to %n row(s): %1.", nullptr, size->rows)
            .arg(piecesTried(question.position, size->pieces));
    }
    if (const std::optional<int> needed = question.piecesNeeded())
        return tr("This board needs at least %n piece(s).", nullptr, *needed);
    return whyUnfillable(question.position.board);
}

QString SolveTools::whyUnfillable(const Board& board)
{
    if (board.stackHeight() >= solver::mostRows)
        return tr("The stack is too high: the search goes up to %n row(s).", nullptr, solver::mostRows);
    return tr("The board has an odd number of cells, so no pieces can ever fill its rows exactly.");
}

} // namespace fangkuai

#include "moc_SolveTools.cpp"
