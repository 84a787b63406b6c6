#include "window/play/StageCard.h"

#include "data/storage/Profiles.h"
#include "play/session/Session.h"
#include "window/kit/Appearance.h"
#include "window/kit/FishermansWord.h"
#include "window/kit/PetalShower.h"
#include "window/kit/Stars.h"
#include "window/kit/StopPicture.h"
#include "window/kit/Zoom.h"
#include "window/play/SealNews.h"
#include "window/text/GameTexts.h"
#include "window/text/JourneyTexts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace fangkuai {

StageCard::StageCard(const Context& context, const Stage& stage, QWidget* parent)
    : Card(parent),
      context_(context),
      stage_(stage),
      match_(context.session.engine().match()),
      panel_(new QWidget(this)),
      title_(new QLabel(panel_)),
      outcome_(new QLabel(panel_)),
      picture_(new StopPicture(context.appearance, panel_)),
      stars_(new Stars(panel_)),
      word_(new FishermansWord(context.appearance, panel_)),
      news_(new SealNews(context.achievements.news(), panel_))
{
    auto* frame = new QVBoxLayout(this);
    setGaps(*frame, 0, {8, 6, 8, 6});
    frame->addStretch();
    frame->addWidget(panel_, 0, Qt::AlignHCenter);
    frame->addStretch();

    auto* sections = new QVBoxLayout(panel_);
    auto* head = new QVBoxLayout;
    setGaps(*head, 0);
    sections->addLayout(head);
    for (QWidget* line : {title_, outcome_})
        head->addWidget(line, 0, Qt::AlignHCenter);
    auto* prize = new QHBoxLayout;
    setGaps(*prize, 12);
    head->addLayout(prize);
    prize->addStretch();
    prize->addWidget(picture_);
    prize->addWidget(stars_, 0, Qt::AlignVCenter);
    prize->addStretch();
    picture_->setStop({.stage = &stage, .isReached = true});
    sections->addWidget(word_);
    sections->addWidget(news_);
    title_->setForegroundRole(QPalette::PlaceholderText);
    outcome_->setObjectName("outcome");
    outcome_->setForegroundRole(isPassed() ? QPalette::Link : QPalette::WindowText);
    stars_->setObjectName("stars");
    stars_->setEarned(stage.starsIn(match_));
    stars_->setVisible(isPassed());

    addButtons();
    adoptPanel(panel_);
    StageCard::retranslate();
    if (!context.preferences.options().reducedMotion)
        celebrate();
}

QPushButton* StageCard::addButton(const char* name, QBoxLayout& layout)
{
    auto* button = new QPushButton(panel_);
    button->setObjectName(name);
    layout.addWidget(button);
    return button;
}

void StageCard::addButtons()
{
    auto* choices = new QVBoxLayout;
    auto* others = new QHBoxLayout;
    setGaps(*choices, 6);
    setGaps(*others, 6);
    qobject_cast<QBoxLayout*>(panel_->layout())->addLayout(choices);
    // The large button is the one that the player most likely wants.
    if (isPassed()) {
        onward_ = addButton("onward", *choices);
        again_ = addButton("again", *others);
    } else {
        again_ = addButton("again", *choices);
    }
    easier_ = addButton("easier", *others);
    skip_ = addButton("skip", *others);
    if (!isPassed())
        onward_ = addButton("onward", *others);
    choices->addLayout(others);
    (isPassed() ? onward_ : again_)->setProperty("role", "main");

    const StageRecord record = context_.progressStore.progress().stages.value(stage_.id);
    easier_->setVisible(record.offersHelp() && !match_.setup().stage.isEased);
    skip_->setVisible(record.offersHelp() && !record.isSkipped);
    linkButton(onward_, JourneyTab::Scroll);
    connect(again_, &QPushButton::clicked, this, [this] { emit commandRequested(PageCommand::Restart); });
    connect(easier_, &QPushButton::clicked, this, &StageCard::tryEasier);
    connect(skip_, &QPushButton::clicked, this, &StageCard::passBy);
}

void StageCard::celebrate()
{
    news_->stamp(std::chrono::milliseconds(1100));
    if (!isPassed())
        return;
    stars_->countUp();
    // The petals fall behind the card, and leave with it.
    auto* petals = new PetalShower(context_.appearance.theme(), parentWidget());
    petals->stackUnder(this);
    connect(this, &QObject::destroyed, petals, &QObject::deleteLater);
}

void StageCard::tryEasier()
{
    Session& session = context_.session;
    session.play(session.setupFor(stage_.setup({.isTogether = match_.setup().isTogether(), .isEased = true})));
}

void StageCard::passBy()
{
    context_.progressStore.changeStage(stage_.id, [](StageRecord& record) { record.isSkipped = true; });
    emit locationRequested(JourneyTab::Scroll);
}

void StageCard::enter()
{
    (isPassed() ? onward_ : again_)->setFocus();
}

void StageCard::retranslate()
{
    title_->setText(JourneyTexts::title(stage_));
    outcome_->setText(GameTexts::outcome(match_));
    word_->say(JourneyTexts::verdict(stage_, match_, context_.progressStore.progress().stages.value(stage_.id).failures,
                                     !easier_->isHidden()));
    onward_->setText(isPassed() ? tr("Sail on") : tr("Back to the scroll"));
    again_->setText(isPassed() ? tr("Play again") : tr("Try again"));
    easier_->setText(JourneyTexts::easierTry());
    skip_->setText(JourneyTexts::skip());
    refit();
}

void StageCard::arrange(Fit fit)
{
    const bool roomy = fit == Fit::Roomy;
    panel_->setFixedWidth(zoomed(this, roomy ? 430 : 520));
    setRole(*outcome_, roomy ? "banner" : "title");
    setRole(*stars_, roomy ? "title" : "");
    const bool hasPrize = std::holds_alternative<goals::FillPicture>(match_.setup().goal) || match_.setup().hasRivals();
    picture_->setVisible(roomy && isPassed() && hasPrize);
    news_->setSealSize(zoomed(this, roomy ? 56 : 40));
}

} // namespace fangkuai

#include "moc_StageCard.cpp"
