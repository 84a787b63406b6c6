#include "play/training/TrainingBoard.h"

#include "ai/exercises/Exercise.h"
#include "data/storage/Preferences.h"
#include "play/engine/Pointing.h"

namespace fangkuai {

TrainingBoard::TrainingBoard(const Preferences& preferences, const Clock& clock, QObject* parent)
    : QObject(parent), preferences_(preferences), engine_(clock, this), input_(engine_, preferences)
{
    // Nothing falls, so there is no need to wait for the player after a stall.
    connect(&engine_, &GameEngine::stateChanged, this, [this] {
        if (isAttended_)
            engine_.resume();
    });
    connect(&preferences, &Preferences::changed, this, [this](const Options& before) {
        if (preferences_.options().handling != before.handling && hasPlayersHandling_)
            engine_.submit(preferences_.options().handling);
    });
}

void TrainingBoard::start(const StartingPosition& position, RuleSet rules)
{
    isAttended_ = true;
    hasPlayersHandling_ = true;
    Setup setup = exercises::Exercise{.start = position}.setup();
    setup.rules = rules;
    setup.seating.setLocalHandling(preferences_.options().handling);
    engine_.start(setup);
}

void TrainingBoard::stop()
{
    isAttended_ = false;
    engine_.stop();
}

void TrainingBoard::place(const Placement& placement)
{
    tapOut(engine_, placement, preferences_.options().handling, [this](Action action) { input_.tap(action); });
}

void TrainingBoard::useDefaultHandling()
{
    hasPlayersHandling_ = false;
    engine_.submit(Handling());
}

void TrainingBoard::setAttended(bool attended)
{
    isAttended_ = attended;
    if (attended)
        engine_.resume();
    else
        engine_.pause();
}

} // namespace fangkuai

#include "moc_TrainingBoard.cpp"
