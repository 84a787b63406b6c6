#include "play/training/StillBoard.h"

#include "ai/exercises/Exercise.h"
#include "data/storage/Preferences.h"

namespace fangkuai {

StillBoard::StillBoard(const Preferences& preferences, const Clock& clock, QObject* parent)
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

void StillBoard::start(const StartingPosition& position)
{
    isAttended_ = true;
    hasPlayersHandling_ = true;
    Setup setup = learn::Exercise{.start = position}.setup();
    setup.seating.setLocalHandling(preferences_.options().handling);
    engine_.start(setup);
}

void StillBoard::stop()
{
    isAttended_ = false;
    engine_.stop();
}

void StillBoard::useDefaultHandling()
{
    hasPlayersHandling_ = false;
    engine_.submit(Handling());
}

void StillBoard::setAttended(bool attended)
{
    isAttended_ = attended;
    if (attended)
        engine_.resume();
    else
        engine_.pause();
}

} // namespace fangkuai

#include "moc_StillBoard.cpp"
