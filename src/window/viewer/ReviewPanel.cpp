#include "window/viewer/ReviewPanel.h"

#include "data/import/Transcript.h"
#include "data/storage/Archive.h"
#include "play/replays/BackgroundReview.h"
#include "ui_ReviewPanel.h"
#include "window/kit/Zoom.h"
#include "window/viewer/MistakesPanel.h"
#include "window/viewer/TempoPanel.h"
#include "window/viewer/VerdictPanel.h"

#include <QTabBar>

namespace fangkuai {

ReviewPanel::ReviewPanel(const BackgroundReview& backgroundReview, const Archive& archive, const Appearance& appearance,
                         QWidget* parent)
    : Localized(parent),
      backgroundReview_(backgroundReview),
      archive_(archive),
      ui_(std::make_unique<Ui::ReviewPanel>()),
      verdict_(new VerdictPanel(appearance, this)),
      mistakes_(new MistakesPanel(appearance, this)),
      tempo_(new TempoPanel(this))
{
    ui_->setupUi(this);
    ui_->column->insertWidget(0, verdict_);
    ui_->tabs->addTab(mistakes_, {});
    tempo_->hide();
    ui_->tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    ReviewPanel::retranslate();

    connect(&reviewRunner_, &ReviewRunner::progressed, this, [this](const coach::Review& soFar, int pieces) {
        verdict_->showProgress(soFar.summary, static_cast<int>(soFar.moments.size()), pieces);
        emit reviewed(soFar);
    });
    connect(&reviewRunner_, &ReviewRunner::finished, this, &ReviewPanel::finish);
    connect(this, &ReviewPanel::reviewed, mistakes_, &MistakesPanel::setMistakes);
    connect(verdict_, &VerdictPanel::cancelRequested, this, &ReviewPanel::cancelRequested);
    connect(verdict_, &VerdictPanel::lessonChosen, this, &ReviewPanel::lessonChosen);
    connect(verdict_, &VerdictPanel::learningRequested, this, &ReviewPanel::learn);
    connect(mistakes_, &MistakesPanel::sceneChanged, this, &ReviewPanel::choiceChanged);
    connect(tempo_, &TempoPanel::choiceChanged, this, &ReviewPanel::choiceChanged);
    connect(ui_->tabs, &QTabWidget::currentChanged, this, &ReviewPanel::followTab);
}

ReviewPanel::~ReviewPanel()
{
    // The tab widget signals as each page is deleted, and would find this panel half destroyed.
    ui_->tabs->disconnect(this);
}

void ReviewPanel::start(const Replay& replay)
{
    cancel();
    if (coach::hasTempo(replay.setup)) {
        ui_->tabs->addTab(tempo_, {});
        retranslate();
        const auto show = [this, setup = replay.setup](const std::optional<coach::Tempo>& tempo) {
            if (!tempo)
                return;
            tempo_->setTempo(*tempo, ReferenceRace::of(setup, *tempo, archive_.bests()));
            emit timed(*tempo);
        };
        tempoWorker_.replace([replay](const std::stop_token& stop) { return coach::tempoOf(replay, stop); }, show);
    }
    ui_->tabs->setCurrentIndex(0);
    isUntouched_ = true;
    reviewRunner_.start(replay, backgroundReview_.keptReviewOf(replay));
}

void ReviewPanel::start(const std::shared_ptr<const Transcript>& transcript)
{
    cancel();
    ui_->tabs->setCurrentIndex(0);
    isUntouched_ = true;
    if (const std::optional<Transcript::TurningPoint> point = transcript->turningPoint())
        firstPieceOfInterest_ = transcript->turns[point->turn].number;
    reviewRunner_.start(transcript);
}

void ReviewPanel::cancel()
{
    firstPieceOfInterest_ = 0;
    reviewRunner_.cancel();
    tempoWorker_.cancel();
    verdict_->showProgress({}, 0, 0);
    emit reviewed({});
    tempo_->setTempo({}, {});
    ui_->tabs->removeTab(ui_->tabs->indexOf(tempo_));
    emit timed({});
}

void ReviewPanel::finish(const coach::Review& review)
{
    verdict_->showVerdict(review.summary);
    emit reviewed(review);
    if (isUntouched_ && !chosenMoment() && ui_->tabs->currentWidget() == mistakes_)
        mistakes_->chooseCostliest(firstPieceOfInterest_);
}

void ReviewPanel::chooseMistake(int pieceNumber)
{
    ui_->tabs->setCurrentWidget(mistakes_);
    mistakes_->list().choose(pieceNumber);
}

bool ReviewPanel::chooseNext(int delta)
{
    MomentList& list = ui_->tabs->currentWidget() == tempo_ ? tempo_->list() : mistakes_->list();
    if (list.topLevelItemCount() == 0)
        return false;
    if (ui_->tabs->currentWidget() == verdict_)
        ui_->tabs->setCurrentWidget(mistakes_);
    else
        list.chooseNext(delta);
    return true;
}

bool ReviewPanel::step(int delta)
{
    if (mistakes_->chosen() == nullptr)
        return false;
    mistakes_->step(delta);
    return true;
}

void ReviewPanel::learn()
{
    if (!verdict_->isFinal() || mistakes_->mistakes().empty())
        return;
    std::vector<coach::Mistake> worst = mistakes_->mistakes();
    std::ranges::stable_sort(worst, std::greater(), &coach::Mistake::lessonValue);
    worst.resize(std::min(worst.size(), mostToLearn));
    std::ranges::sort(worst, {}, &coach::Mistake::pieceNumber);
    emit mistakesChosen(worst);
}

void ReviewPanel::dismissChoice()
{
    isUntouched_ = false;
    mistakes_->list().clearSelection();
    tempo_->list().clearSelection();
}

std::optional<Millis> ReviewPanel::chosenMoment() const
{
    if (const coach::Mistake* mistake = mistakes_->chosen())
        return mistake->appearedAt;
    if (const coach::Tempo::Span* span = tempo_->chosen())
        return span->begin;
    return std::nullopt;
}

std::optional<Scene> ReviewPanel::variationScene() const
{
    return mistakes_->scene();
}

std::optional<Piece> ReviewPanel::chosenPlace() const
{
    const coach::Tempo::Span* span = tempo_->chosen();
    return span != nullptr ? std::optional(span->piece) : std::nullopt;
}

/// Keeps the choice in the visible tab, so that the board shows nothing that the visible text does not explain.
void ReviewPanel::followTab()
{
    if (ui_->tabs->currentWidget() != tempo_)
        tempo_->list().clearSelection();
    if (ui_->tabs->currentWidget() != mistakes_)
        mistakes_->list().clearSelection();
    else if (mistakes_->list().currentItem() != nullptr)
        mistakes_->list().chooseNext(0);
    else
        mistakes_->chooseCostliest(firstPieceOfInterest_);
}

/// The verdict stands above the tabs, or in a low window is the first of them.
void ReviewPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isLow = height() < zoomed(this, 490);
    setGaps(*ui_->column, 8, isLow ? QMargins(8, 2, 8, 6) : QMargins(14, 10, 14, 12));
    mistakes_->list().setHeaderHidden(isLow);
    if (isLow == (ui_->tabs->indexOf(verdict_) >= 0))
        return;
    if (isLow) {
        ui_->tabs->insertTab(0, verdict_, {});
        if (!chosenMoment() && ui_->tabs->currentWidget() == mistakes_)
            ui_->tabs->setCurrentWidget(verdict_);
    } else {
        ui_->tabs->removeTab(0);
        ui_->column->insertWidget(0, verdict_);
        verdict_->show();
    }
    retranslate();
}

void ReviewPanel::retranslate()
{
    ui_->tabs->setTabText(ui_->tabs->indexOf(verdict_), tr("Verdict"));
    ui_->tabs->setTabText(ui_->tabs->indexOf(mistakes_), tr("Mistakes"));
    ui_->tabs->setTabText(ui_->tabs->indexOf(tempo_), tr("Speed"));
}

} // namespace fangkuai

#include "moc_ReviewPanel.cpp"
