#include "window/practice/PlayTools.h"

#include "play/session/Session.h"
#include "ui_PlayTools.h"

namespace fangkuai {

PlayTools::PlayTools(Session& session, PracticeMode& mode)
    : Tools(session, mode), ui_(std::make_unique<Ui::PlayTools>())
{
    ui_->setupUi(this);
    const Range<int> levels = session.engine().match().info().levels;
    ui_->gravity->setRange(levels.least, levels.most);
    showSpeed();
    connect(&session.engine(), &GameEngine::advanced, this, &PlayTools::showSpeed);
    connect(ui_->gravity, &QSlider::valueChanged, &practice(), &Practice::setLevel);

    ui_->newBag->setChecked(practice().piecesForRetry() == Retry::Pieces::NewBag);
    ui_->finesse->setChecked(practice().isTrainingFinesse());
    ui_->hints->setChecked(session.hints().isContinuous());
    connect(ui_->newBag, &QCheckBox::toggled, this,
            [this](bool on) { practice().setPiecesForRetry(on ? Retry::Pieces::NewBag : Retry::Pieces::Same); });
    connect(ui_->finesse, &QCheckBox::toggled, &practice(), &Practice::setFinesseTraining);
    connect(ui_->hints, &QCheckBox::toggled, &session.hints(), &Hints::setContinuous);
    connect(ui_->afresh, &QPushButton::clicked, this, [this] {
        pager().close();
        practice().load({});
    });

    // A game that was taken over keeps the rules that it was played by.
    const auto offerRules = [this] {
        ui_->rules->setHidden(this->session().engine().match().takenOverAt().has_value());
    };
    offerRules();
    connect(&session.engine(), &GameEngine::started, this, offerRules);
    connect(&session.engine(), &GameEngine::started, this, &PlayTools::showAdvice);
    connect(ui_->rules, &QPushButton::clicked, this, &PlayTools::rulesRequested);
    connect(ui_->replay, &QPushButton::clicked, this, &PlayTools::replayRequested);
    setOffersReplay(false);
}

PlayTools::~PlayTools() = default;

void PlayTools::setOffersReplay(bool offers)
{
    ui_->replay->setVisible(offers);
    ui_->afresh->setHidden(offers);
    showAdvice();
}

void PlayTools::showAdvice()
{
    ui_->advice->setText(
        session().engine().match().setup().attacks.empty()
            ? tr("Play freely. Restart goes back to the position that you set up. Tab reaches these tools.")
            : tr("The same pieces and garbage come as in the replay. Take your time, undo, or restart."));
}

void PlayTools::retranslate()
{
    ui_->retranslateUi(this);
    showAdvice();
    showSpeed();
}

void PlayTools::showSpeed()
{
    const int level = session().engine().match().game().level();
    const QSignalBlocker blocker(ui_->gravity);
    ui_->gravity->setValue(level);
    ui_->speed->setText(level == modernWithoutGravity ? tr("Does not fall by itself")
                                                      : tr("Falling speed %1").arg(level));
}

} // namespace fangkuai

#include "moc_PlayTools.cpp"
