#include "play/session/HandlingPreview.h"

#include "data/storage/Preferences.h"

namespace fangkuai {

HandlingPreview::HandlingPreview(const Preferences& preferences, const Clock& clock, QObject* parent)
    : QObject(parent), preferences_(preferences), engine_(clock, this), input_(engine_)
{
    connect(&engine_, &GameEngine::advanced, this, &HandlingPreview::changed);
    connect(&engine_, &GameEngine::gameOver, this, &HandlingPreview::start);
    connect(&preferences, &Preferences::changed, this, [this] { engine_.submit(preferences_.options().handling); });
}

void HandlingPreview::start()
{
    if (game() != nullptr)
        return;
    const Options& options = preferences_.options();
    Setup setup = Setup::ofVariant(GameKind::Marathon, Variant::endless);
    setup.seating.setLocalHandling(options.handling);
    input_.setBindings(Bindings(options.keys));
    engine_.start(setup);
}

void HandlingPreview::stop()
{
    input_.releaseAll();
    engine_.stop();
}

const Game* HandlingPreview::game() const
{
    return engine_.state() == GameEngine::State::Running ? &engine_.match().game() : nullptr;
}

} // namespace fangkuai

#include "moc_HandlingPreview.cpp"
