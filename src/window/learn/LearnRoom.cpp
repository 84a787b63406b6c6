#include "window/learn/LearnRoom.h"

#include "window/learn/ExercisePage.h"
#include "window/learn/LearnPage.h"

#include <QHideEvent>
#include <QStackedLayout>

namespace fangkuai {

LearnRoom::LearnRoom(const Context& context, QWidget* parent)
    : Page(parent),
      context_(context),
      pages_(new QStackedLayout(this)),
      shelves_(new LearnPage(context, this)),
      exercise_(new ExercisePage(context, this))
{
    for (Page* page : std::array<Page*, 2>{shelves_, exercise_}) {
        pages_->addWidget(page);
        connect(page, &Page::requested, this, &Page::requested);
    }
    connect(shelves_, &LearnPage::gameChosen, this, &LearnRoom::gameChosen);
    connect(shelves_, &LearnPage::reminderChosen, this, &LearnRoom::reminderChosen);
    connect(shelves_, &LearnPage::assignmentChosen, &context.assignmentRunner, &AssignmentRunner::begin);
    connect(&context.assignmentRunner, &AssignmentRunner::began, this, [this] {
        // The course travels through the landscape, a chapter at a time.
        const auto* lesson = std::get_if<assignments::Lesson>(&context_.assignmentRunner.sheet().assignment);
        setScenery(lesson != nullptr ? 1 + static_cast<int>(lesson->chapter) : 1);
        pages_->setCurrentWidget(exercise_);
        enter();
    });
}

void LearnRoom::open(Request request)
{
    AssignmentRunner& assignmentRunner = context_.assignmentRunner;
    if (request == Request::Glossary && assignmentRunner.exerciseRunner().isActive()) {
        exercise_->showTerms();
        return;
    }
    const auto latest = assignmentRunner.exerciseRunner().isActive()
        ? std::optional(assignmentRunner.sheet().assignment)
        : std::nullopt;
    assignmentRunner.stop();
    exercise_->setAside(false);
    pages_->setCurrentWidget(shelves_);
    shelves_->open(request == Request::FirstLesson ? Request::Lessons : request, latest);
    if (request == Request::FirstLesson)
        assignmentRunner.begin(assignments::Lesson());
}

void LearnRoom::beginAside(const Assignment& assignment)
{
    open(Request::Lessons);
    exercise_->setAside(true);
    context_.assignmentRunner.begin(assignment);
}

bool LearnRoom::isAside() const
{
    return exercise_->isAside();
}

void LearnRoom::enter()
{
    qobject_cast<Page*>(pages_->currentWidget())->enter();
}

void LearnRoom::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) { // Which it is when the window is minimised.
        context_.assignmentRunner.stop();
        exercise_->setAside(false);
    }
    Page::hideEvent(event);
}

} // namespace fangkuai

#include "moc_LearnRoom.cpp"
