#include "window/viewer/VerdictPanel.h"

#include "ui_VerdictPanel.h"
#include "window/kit/Appearance.h"
#include "window/kit/Gauges.h"
#include "window/kit/Zoom.h"
#include "window/text/CoachTexts.h"
#include "window/text/Numbers.h"
#include "window/text/ReviewTexts.h"
#include "window/viewer/MistakesPanel.h"
#include "window/viewer/MomentList.h"

namespace fangkuai {

VerdictPanel::VerdictPanel(const Appearance& appearance, QWidget* parent)
    : Localized(parent),
      appearance_(appearance),
      ui_(std::make_unique<Ui::VerdictPanel>()),
      moments_(new MistakesPanel(appearance, this))
{
    ui_->setupUi(this);
    ui_->column->insertWidget(ui_->column->indexOf(ui_->focus), moments_, 1);
    // This stretch takes the spare room only while the moments are hidden.
    ui_->column->insertStretch(ui_->column->indexOf(ui_->focus));
    moments_->list().setHeaderHidden(true);
    connect(ui_->lesson, &QPushButton::clicked, this,
            [this] { emit lessonChosen(CoachTexts::lessonFor(faultToWorkOn().value())); });
    connect(ui_->learn, &QPushButton::clicked, this, &VerdictPanel::learningRequested);
    connect(ui_->cancel, &QPushButton::clicked, this, &VerdictPanel::cancelRequested);
    connect(&appearance, &Appearance::changed, this, &VerdictPanel::present);
}

VerdictPanel::~VerdictPanel() = default;

void VerdictPanel::showProgress(const coach::Summary& soFar, int done, int pieces)
{
    review_ = {.summary = soFar};
    isFinal_ = false;
    // A progress bar paints the whole window's changes at once, which a burst of reports must not do for each.
    ui_->progress->setUpdatesEnabled(false);
    ui_->progress->setMaximum(std::max(1, pieces));
    ui_->progress->setValue(done);
    ui_->progress->setUpdatesEnabled(true);
    if (done == 0)
        moments_->setMistakes({});
    present();
}

void VerdictPanel::showVerdict(const coach::Review& review, std::vector<coach::Mistake> keyMistakes, bool hasRounds)
{
    review_ = review;
    hasRounds_ = hasRounds;
    isFinal_ = true;
    moments_->setMistakes(std::move(keyMistakes));
    present();
}

void VerdictPanel::setLow(bool low)
{
    isLow_ = low;
    setGaps(*ui_->column, low ? 3 : 8, QMargins(0, low ? 2 : 6, 0, 0));
    setRole(*ui_->accuracy, low ? "title" : "figure");
    present();
}

void VerdictPanel::retranslate()
{
    ui_->retranslateUi(this);
    present();
}

bool VerdictPanel::hasMisjudgement() const
{
    return !std::ranges::all_of(review_.mistakes, &coach::Mistake::isSlip);
}

std::optional<coach::Reason> VerdictPanel::faultToWorkOn() const
{
    if (hasMisjudgement())
        return review_.summary.focus;
    // Pieces that are left where they appear are never listed as mistakes, but their player most needs a lesson.
    constexpr int aimless = 30;
    const bool wasAimless = isFinal_ && review_.summary.moves > 0 && review_.summary.accuracy < aimless;
    return wasAimless ? std::optional(coach::Reason::CoversHole) : std::nullopt;
}

void VerdictPanel::present()
{
    const coach::Summary& summary = review_.summary;
    ui_->accuracy->setText(summary.moves > 0 ? numberText(summary.accuracy) : Gauges::nothingYet);
    ui_->accuracy->setEnabled(isFinal_);
    ui_->progressRow->setVisible(!isFinal_);

    QPalette good = palette();
    good.setColor(QPalette::WindowText, appearance_.theme().good);
    ui_->praise->setPalette(good);
    ui_->praise->setText(ReviewTexts::praise(review_.praise));
    ui_->defeat->setText(review_.defeat ? ReviewTexts::defeat(*review_.defeat, hasRounds_) : QString());
    ui_->defeat->setVisible(review_.defeat.has_value());

    const std::optional<coach::Reason> fault = faultToWorkOn();
    if (summary.moves == 0)
        ui_->noMoments->setText(tr("This game has no moves to judge."));
    else
        ui_->noMoments->setText(review_.mistakes.empty() && !review_.defeat && !fault
                                    ? tr("The coach found nothing to correct.")
                                    : tr("No single moment stands out."));
    const bool hasNoMoments = isFinal_ && moments_->mistakes().empty();
    ui_->noMoments->setVisible(hasNoMoments && !(isLow_ && fault));
    moments_->setHidden(hasNoMoments);

    const QString focus = fault ? CoachTexts::focus(*fault) : QString();
    ui_->focus->setText(focus);
    ui_->focus->setVisible(!focus.isEmpty() && (!isLow_ || hasNoMoments));
    ui_->lesson->setToolTip(focus);
    ui_->lesson->setVisible(!focus.isEmpty());
    ui_->learn->setVisible(hasMisjudgement());
}

} // namespace fangkuai

#include "moc_VerdictPanel.cpp"
