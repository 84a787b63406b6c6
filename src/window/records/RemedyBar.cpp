#include "window/records/RemedyBar.h"

#include "base/Clock.h"
#include "data/storage/ProgressStore.h"
#include "play/training/Syllabus.h"
#include "ui_RemedyBar.h"
#include "window/text/CoachTexts.h"
#include "window/text/LearnTexts.h"
#include "window/text/TacticTexts.h"

namespace fangkuai {

RemedyBar::RemedyBar(const ProgressStore& progressStore, const Clock& clock, QWidget* parent)
    : QWidget(parent), progressStore_(progressStore), clock_(clock), ui_(std::make_unique<Ui::RemedyBar>())
{
    ui_->setupUi(this);
    connect(ui_->positions, &QPushButton::clicked, this, [this] { emit positionsChosen(reason_); });
    connect(ui_->drill, &QPushButton::clicked, this, [this] { emit drillChosen(drill()); });
    connect(&progressStore, &ProgressStore::changed, this, &RemedyBar::updateButtons);
    updateButtons();
}

RemedyBar::~RemedyBar() = default;

void RemedyBar::setReason(std::optional<coach::Reason> reason)
{
    reason_ = reason;
    updateButtons();
}

void RemedyBar::activate()
{
    (ui_->positions->isEnabled() ? ui_->positions : ui_->drill)->click();
}

Assignment RemedyBar::drill() const
{
    if (!reason_)
        return assignments::Puzzles();
    if (const std::optional puzzles = Syllabus(progressStore_.learning()).puzzlesAgainst(*reason_))
        return *puzzles;
    return assignments::Lesson::withId(CoachTexts::lessonFor(*reason_)).value();
}

QString RemedyBar::drillText() const
{
    const Assignment assignment = drill();
    if (const auto* lesson = std::get_if<assignments::Lesson>(&assignment))
        return tr("Lesson: %1").arg(lesson->content().title.shown());
    const auto& puzzles = std::get<assignments::Puzzles>(assignment);
    if (!puzzles.theme && !puzzles.kind)
        return tr("Puzzles");
    return tr("Puzzles: %1").arg(puzzles.theme ? TacticTexts::name(*puzzles.theme) : LearnTexts::name(*puzzles.kind));
}

void RemedyBar::updateButtons()
{
    const auto count = static_cast<int>(progressStore_.learning().reminders.about(reason_, clock_.today()).size());
    ui_->positions->setEnabled(count > 0);
    ui_->positions->setText(count > 0 ? tr("Retry %n position(s)", nullptr, count) : tr("No positions to retry"));
    ui_->drill->setText(drillText());
    ui_->positions->setDefault(count > 0);
    ui_->drill->setDefault(count == 0);
}

} // namespace fangkuai

#include "moc_RemedyBar.cpp"
