#include "play/session/HandlingTrial.h"

#include "data/storage/Preferences.h"

namespace fangkuai {

HandlingTrial::HandlingTrial(const Preferences& preferences, const Clock& clock, QObject* parent)
    : QObject(parent), preferences_(preferences), engine_(clock, this), input_(engine_)
{
    connect(&engine_, &GameEngine::advanced, this, &HandlingTrial::changed);
    connect(&engine_, &GameEngine::gameOver, this, &HandlingTrial::start);
    connect(&preferences, &Preferences::changed, this, [this] { engine_.submit(preferences_.options().handling); });
}

void HandlingTrial::start()
{
    if (game() != nullptr)
        return;
    const Options& options = preferences_.options();
    Setup setup = Setup::ofVariant(GameKind::Marathon, Variant::endless);
    setup.seating.setLocalHandling(options.handling);
    input_.setBindings(Bindings(options.keys));
    engine_.start(setup);
}

void HandlingTrial::stop()
{
    input_.releaseAll();
    engine_.stop();
}

const Game* HandlingTrial::game() const
{
    return engine_.state() == GameEngine::State::Running ? &engine_.match().game() : nullptr;
}

} // namespace fangkuai

#include "moc_HandlingTrial.cpp"
