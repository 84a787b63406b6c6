#include "window/journey/StopPanel.h"

#include "play/training/Assignment.h"
#include "window/kit/FishermansWord.h"
#include "window/kit/Stars.h"
#include "window/kit/StopPicture.h"
#include "window/kit/Zoom.h"
#include "window/text/JourneyTexts.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace fangkuai {

StopPanel::StopPanel(const Appearance& appearance, QWidget* parent)
    : Localized(parent),
      picture_(new StopPicture(appearance, this)),
      title_(new QLabel(this)),
      stars_(new Stars(this)),
      goal_(new QLabel(this)),
      word_(new FishermansWord(appearance, this)),
      begin_(new QPushButton(this)),
      together_(new QCheckBox(this)),
      easier_(new QPushButton(this)),
      passBy_(new QPushButton(this))
{
    setProperty("role", "panel");
    setAttribute(Qt::WA_StyledBackground);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    setGaps(*row, 12, {12, 8, 12, 8});
    auto* words = new QVBoxLayout;
    auto* choices = new QVBoxLayout;
    auto* help = new QHBoxLayout;
    setGaps(*words, 2);
    setGaps(*choices, 4);
    setGaps(*help, 6);
    row->addWidget(picture_);
    row->addLayout(words, 5);
    row->addLayout(choices, 2);
    words->addStretch();
    auto* head = new QHBoxLayout;
    setGaps(*head, 8);
    head->addWidget(title_);
    head->addWidget(stars_);
    head->addStretch();
    words->addLayout(head);
    words->addWidget(goal_);
    words->addWidget(word_);
    words->addStretch();
    choices->addStretch();

    choices->addWidget(begin_);
    choices->addLayout(help);
    choices->addWidget(together_, 0, Qt::AlignHCenter);
    choices->addStretch();
    help->addWidget(easier_);
    help->addWidget(passBy_);

    stars_->setLines(1.1);
    title_->setObjectName("stopTitle");
    title_->setForegroundRole(QPalette::PlaceholderText);
    goal_->setObjectName("goal");
    goal_->setProperty("role", "heading");
    goal_->setWordWrap(true);
    begin_->setObjectName("begin");
    begin_->setProperty("role", "main");
    begin_->setDefault(true);
    together_->setObjectName("together");
    together_->setFocusPolicy(Qt::TabFocus); // After a click on it, Enter still begins the stage.
    easier_->setObjectName("easier");
    passBy_->setObjectName("passBy");
    connect(begin_, &QPushButton::clicked, this, &StopPanel::beginRequested);
    connect(easier_, &QPushButton::clicked, this, &StopPanel::easierTryRequested);
    connect(passBy_, &QPushButton::clicked, this, &StopPanel::passByRequested);
    connect(together_, &QCheckBox::toggled, this, &StopPanel::togetherChanged);
}

void StopPanel::setStop(const Stop& stop, bool isUnfinished)
{
    stop_ = stop;
    isUnfinished_ = isUnfinished;
    const bool isStage = stop.kind == Stop::Kind::Stage && stop.isOpen();
    const bool isLessons = stop.kind == Stop::Kind::Lessons && stop.isOpen();
    picture_->setStop(stop);
    stars_->setEarned(stop.record.stars);
    stars_->setVisible(stop.record.stars > 0);
    together_->setVisible(isStage);
    easier_->setVisible(isStage && stop.record.offersHelp());
    passBy_->setVisible((isLessons && stop.record.stars == 0)
                        || (isStage && stop.record.offersHelp() && !stop.record.isSkipped));
    retranslate();
}

void StopPanel::setTogether(bool together)
{
    together_->setChecked(together);
}

bool StopPanel::isTogether() const
{
    return together_->isChecked();
}

QWidgetList StopPanel::controls() const
{
    return {begin_, easier_, passBy_, together_};
}

QSize StopPanel::sizeHint() const
{
    return {zoomed(this, 760), zoomed(this, 136)};
}

void StopPanel::retranslate()
{
    if (!stop_)
        return;
    const Words words = wordsFor(*stop_);
    title_->setText(words.title);
    goal_->setText(words.goal);
    word_->say(words.sentence);
    begin_->setText(words.action);
    together_->setText(tr("Play together"));
    together_->setToolTip(tr("Two players at this computer, with two boards and one goal"));
    easier_->setText(JourneyTexts::easierTry());
    passBy_->setText(JourneyTexts::skip());
    setAccessibleName(words.title + ". " + words.goal);
}

StopPanel::Words StopPanel::wordsFor(const Stop& stop) const
{
    if (!stop.isOpen()) {
        return {journey().places[indexOf(stop.stage->place)].name.shown(),
                tr("%n more star(s) to get in", nullptr, stop.starsLacking),
                tr("There are stars left in the stages behind us. Shall we go back for some?"), tr("Find a star")};
    }
    if (stop.kind == Stop::Kind::Ending) {
        return {tr("The end of the scroll"), tr("You made it all the way!"),
                tr("You were good company. My boat is here whenever you want to sail again."), tr("Look back")};
    }
    if (stop.kind == Stop::Kind::Lessons) {
        return {tr("A short lesson"),
                assignments::Lesson::withId(stop.stage->lessons.value().first).value().content().title.shown(),
                stop.stage->number == 1 ? tr("Hop in! Let me show you how the pieces move.")
                                        : tr("Let me show you something for the next stage."),
                tr("Try it")};
    }
    return wordsForStage(stop);
}

StopPanel::Words StopPanel::wordsForStage(const Stop& stop) const
{
    const Stage& stage = *stop.stage;
    const StageChoice choice{.isTogether = isTogether()};
    const int stars = stop.record.stars;
    const bool lacksStars = stars > 0 && stars < LearningProgress::mostStars;
    return {JourneyTexts::title(stage), JourneyTexts::goal(stage.setup(choice)),
            lacksStars ? JourneyTexts::nextStar(stage.marks(choice), stars) : JourneyTexts::tip(stage, choice),
            isUnfinished_ ? tr("Continue") : tr("Play")};
}

} // namespace fangkuai

#include "moc_StopPanel.cpp"
