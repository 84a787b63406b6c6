#include "window/viewer/ReviewPanel.h"

#include "data/import/Transcript.h"
#include "data/storage/Archive.h"
#include "data/storage/ProgressStore.h"
#include "play/replays/BackgroundReview.h"
#include "ui_ReviewPanel.h"
#include "window/kit/Zoom.h"
#include "window/viewer/MistakesPanel.h"
#include "window/viewer/MomentList.h"
#include "window/viewer/TempoPanel.h"
#include "window/viewer/VerdictPanel.h"

#include <QTabBar>

#include <functional>

namespace fangkuai {

ReviewPanel::ReviewPanel(const BackgroundReview& backgroundReview, const Archive& archive, ProgressStore& progressStore,
                         const Appearance& appearance, QWidget* parent)
    : Localized(parent),
      backgroundReview_(backgroundReview),
      archive_(archive),
      progressStore_(progressStore),
      ui_(std::make_unique<Ui::ReviewPanel>()),
      verdict_(new VerdictPanel(appearance, this)),
      mistakes_(new MistakesPanel(appearance, this)),
      tempo_(new TempoPanel(this))
{
    ui_->setupUi(this);
    ui_->tabs->addTab(verdict_, {});
    ui_->tabs->addTab(mistakes_, {});
    tempo_->hide();
    ui_->tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    ReviewPanel::retranslate();

    connect(&reviewRunner_, &ReviewRunner::progressed, this, [this](const coach::Review& soFar, int pieces) {
        verdict_->showProgress(soFar.summary, static_cast<int>(soFar.moments.size()), pieces);
        emit reviewed({.moments = soFar.moments});
    });
    connect(&reviewRunner_, &ReviewRunner::finished, this, &ReviewPanel::finish);
    connect(verdict_, &VerdictPanel::cancelRequested, this, &ReviewPanel::cancelRequested);
    connect(verdict_, &VerdictPanel::lessonChosen, this, &ReviewPanel::lessonChosen);
    connect(verdict_, &VerdictPanel::learningRequested, this, &ReviewPanel::learn);
    for (const MistakesPanel* panel : {&verdict_->moments(), mistakes_}) {
        connect(panel, &MistakesPanel::sceneChanged, this, &ReviewPanel::choiceChanged);
        connect(panel, &MistakesPanel::dismissalRequested, this, &ReviewPanel::dismissMistake);
        connect(panel, &MistakesPanel::restorationRequested, this, &ReviewPanel::restoreMistakes);
    }
    connect(&progressStore, &ProgressStore::changed, this, &ReviewPanel::present);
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
    hasRounds_ = replay.setup.info().hasTwoSeats();
    reviewRunner_.start(replay, backgroundReview_.keptReviewOf(replay));
}

void ReviewPanel::start(const std::shared_ptr<const Transcript>& transcript)
{
    cancel();
    hasRounds_ = false;
    reviewRunner_.start(transcript);
}

void ReviewPanel::cancel()
{
    reviewRunner_.cancel();
    tempoWorker_.cancel();
    review_.reset();
    verdict_->showProgress({}, 0, 0);
    mistakes_->setMistakes({});
    mistakes_->setLeftOut(0, 0);
    ui_->tabs->setCurrentWidget(verdict_);
    ui_->tabs->setTabVisible(ui_->tabs->indexOf(mistakes_), false);
    emit reviewed({});
    tempo_->setTempo({}, {});
    ui_->tabs->removeTab(ui_->tabs->indexOf(tempo_));
    emit timed({});
    isUntouched_ = true;
}

void ReviewPanel::finish(const coach::Review& review)
{
    review_ = review;
    present();
    if (!isUntouched_ || ui_->tabs->currentWidget() != verdict_)
        return;
    chooseFirst();
    if (review.defeat && !chosenMoment())
        emit declineFound(review.moments.at(review.defeat->firstPiece - 1).at);
}

void ReviewPanel::present()
{
    if (!review_)
        return;
    const Reminders& reminders = progressStore_.learning().reminders;
    const auto isDismissed = [&](const coach::Mistake& mistake) {
        return reminders.isDismissed(Reminders::idOf(mistake.problem));
    };
    // The key moments are chosen first, so that dismissing one does not change the others.
    std::vector<coach::Mistake> key = review_->keyMistakes();
    std::erase_if(key, isDismissed);
    coach::Review shown = *review_;
    const std::size_t dismissed = std::erase_if(shown.mistakes, isDismissed);
    verdict_->showVerdict(shown, std::move(key), hasRounds_);
    mistakes_->setMistakes(shown.mistakes);
    mistakes_->setLeftOut(review_->summary.mistakes() - static_cast<int>(review_->mistakes.size()),
                          static_cast<int>(dismissed));
    ui_->tabs->setTabVisible(ui_->tabs->indexOf(mistakes_), !review_->mistakes.empty());
    emit reviewed(shown);
}

/// After a defeat, the mistakes of the decline come first.
void ReviewPanel::chooseFirst()
{
    shownMistakes().chooseCostliest(review_ && review_->defeat ? review_->defeat->firstPiece : 0);
}

MistakesPanel& ReviewPanel::shownMistakes() const
{
    return ui_->tabs->currentWidget() == mistakes_ ? *mistakes_ : verdict_->moments();
}

void ReviewPanel::chooseMistake(int pieceNumber)
{
    const bool isListed = std::ranges::count(shownMistakes().mistakes(), pieceNumber, &coach::Mistake::pieceNumber) > 0;
    if (!isListed || ui_->tabs->currentWidget() == tempo_)
        ui_->tabs->setCurrentWidget(mistakes_);
    shownMistakes().list().choose(pieceNumber);
}

bool ReviewPanel::chooseNext(int delta)
{
    MomentList& list = ui_->tabs->currentWidget() == tempo_ ? tempo_->list() : shownMistakes().list();
    list.chooseNext(delta);
    return list.topLevelItemCount() > 0;
}

bool ReviewPanel::step(int delta)
{
    if (shownMistakes().chosen() == nullptr)
        return false;
    shownMistakes().step(delta);
    return true;
}

void ReviewPanel::learn()
{
    std::vector<coach::Mistake> worst = mistakes_->mistakes();
    std::erase_if(worst, std::mem_fn(&coach::Mistake::isSlip));
    if (worst.empty())
        return;
    std::ranges::stable_sort(worst, std::greater(), &coach::Mistake::lessonValue);
    worst.resize(std::min(worst.size(), mostToLearn));
    std::ranges::sort(worst, {}, &coach::Mistake::pieceNumber);
    emit mistakesChosen(worst);
}

void ReviewPanel::dismissMistake()
{
    const coach::Mistake* mistake = shownMistakes().chosen();
    if (mistake == nullptr)
        return;
    const int pieceNumber = mistake->pieceNumber;
    progressStore_.change(
        [id = Reminders::idOf(mistake->problem)](LearningProgress& learning) { learning.reminders.dismiss(id); });

    const std::vector<coach::Mistake>& left = shownMistakes().mistakes();
    if (!left.empty())
        shownMistakes().list().choose(
            std::ranges::lower_bound(left.begin(), left.end() - 1, pieceNumber, {}, &coach::Mistake::pieceNumber)
                ->pieceNumber);
}

void ReviewPanel::restoreMistakes()
{
    QStringList ids;
    for (const coach::Mistake& mistake : review_.value().mistakes)
        ids.append(Reminders::idOf(mistake.problem));
    progressStore_.change([ids](LearningProgress& learning) {
        for (const QString& id : ids)
            learning.reminders.restore(id);
    });
}

void ReviewPanel::clearChoice()
{
    isUntouched_ = false;
    shownMistakes().list().clearSelection();
    tempo_->list().clearSelection();
}

const coach::Mistake* ReviewPanel::chosenMistake() const
{
    return shownMistakes().chosen();
}

std::optional<Millis> ReviewPanel::chosenMoment() const
{
    if (const coach::Mistake* mistake = chosenMistake())
        return mistake->appearedAt;
    if (const coach::Tempo::Span* span = tempo_->chosen())
        return span->begin;
    return std::nullopt;
}

std::optional<Scene> ReviewPanel::variationScene() const
{
    return shownMistakes().scene();
}

std::optional<Piece> ReviewPanel::chosenPlace() const
{
    const coach::Tempo::Span* span = tempo_->chosen();
    return span != nullptr ? std::optional(span->piece) : std::nullopt;
}

/// Keeps the choice in the visible tab, so that the board shows nothing that the visible text does not explain.
void ReviewPanel::followTab()
{
    const QWidget* tab = ui_->tabs->currentWidget();
    if (tab != tempo_)
        tempo_->list().clearSelection();
    if (tab != mistakes_)
        mistakes_->list().clearSelection();
    if (tab != verdict_)
        verdict_->moments().list().clearSelection();
    if (tab == tempo_)
        return;
    if (shownMistakes().list().currentItem() != nullptr)
        shownMistakes().list().chooseNext(0);
    else
        chooseFirst();
}

void ReviewPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isLow = height() < zoomed(this, 540);
    setGaps(*ui_->column, 8, isLow ? QMargins(8, 2, 8, 6) : QMargins(14, 10, 14, 12));
    mistakes_->list().setHeaderHidden(isLow);
    verdict_->setLow(isLow);
}

void ReviewPanel::retranslate()
{
    ui_->tabs->setTabText(ui_->tabs->indexOf(verdict_), tr("Verdict"));
    ui_->tabs->setTabText(ui_->tabs->indexOf(mistakes_), tr("All mistakes"));
    ui_->tabs->setTabText(ui_->tabs->indexOf(tempo_), tr("Speed"));
}

} // namespace fangkuai

#include "moc_ReviewPanel.cpp"
