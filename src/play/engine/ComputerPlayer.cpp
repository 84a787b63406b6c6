#include "play/engine/ComputerPlayer.h"

#include <utility>

namespace fangkuai {

ComputerPlayer::ComputerPlayer(GameEngine& engine, Seat seat, QObject* parent)
    : QObject(parent), engine_(&engine), seat_(seat), timer_(this)
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &ComputerPlayer::act);
    connect(&engine, &GameEngine::started, this, &ComputerPlayer::abandonTurn);
    connect(&engine, &GameEngine::rewound, this, &ComputerPlayer::abandonTurn);
    connect(&engine, &GameEngine::advanced, this, &ComputerPlayer::followEngine);
    connect(&engine, &QObject::destroyed, this, &ComputerPlayer::abandonTurn);
    followEngine();
}

ComputerPlayer::~ComputerPlayer()
{
    if (engine_)
        engine_->disconnect(this);
    releaseKeys();
}

void ComputerPlayer::playAs(Animal animal)
{
    role_ = animal;
}

void ComputerPlayer::playAtSpeed(double piecesPerSecond)
{
    role_ = piecesPerSecond;
}

std::optional<ComputerPlayer::Turn> ComputerPlayer::currentTurn() const
{
    if (!engine_ || engine_->state() != GameEngine::State::Running)
        return std::nullopt;
    const Match& match = engine_->match();
    if (indexOf(seat_) >= match.seats().size() || match.isBetweenRounds() || !Position::existsIn(game()))
        return std::nullopt;
    return Turn{match.round(), game().tally().pieces};
}

people::Character ComputerPlayer::character() const
{
    const Match& match = engine_->match();
    const Animal* animal = std::get_if<Animal>(&role_);
    return animal != nullptr ? people::characterOf(*animal, match.setup().seed, match.round(), seat_)
                             : people::Character{bot::skillAtSpeed(std::get<double>(role_), game().rules().set)};
}

/// This runs inside the engine's signals, so it only sets the timer, and the keys are pressed from the event loop.
void ComputerPlayer::followEngine()
{
    const std::optional<Turn> turn = currentTurn();
    if (turn != turn_)
        abandonTurn();
    if (turn && !turn_) {
        turn_ = turn;
        actAt_ = turnBeganAt_ = game().now();
    }

    if (turn && actAt_ <= game().now())
        timer_.start(0);
    else if (!turn)
        releaseKeys(); // This cannot wait, or the end of a countdown would press the keys again.
}

void ComputerPlayer::abandonTurn()
{
    worker_.cancel();
    timer_.stop();
    turn_.reset();
    pilot_.reset();
    actAt_ = never;
}

void ComputerPlayer::startSearch()
{
    // A second plan for the same piece gets a full reaction time too, which keeps its first press apart from the
    // previous press.
    if (pilot_ && game().frames() != nullptr)
        turnBeganAt_ = game().now();
    pilot_.reset();
    think(*Position::of(game(), character().skill.pace.keySpeed), [this](const people::Decision& decision) {
        pace_ = decision.pace;
        pilot_.emplace(game(), decision.plan, turnBeganAt_);
        act();
    });
}

void ComputerPlayer::think(const Position& position, const std::function<void(const people::Decision&)>& follow)
{
    const auto choose = [position, today = character(), aim = engine_->match().setup().aim()](
                            const std::stop_token& stop) { return people::decide(position, aim, today, stop); };
    isReconsidering_ = pilot_.has_value();
    worker_.replace(choose, [this, follow](const std::optional<people::Decision>& decision) {
        isReconsidering_ = false;
        if (decision)
            follow(*decision);
    });
}

void ComputerPlayer::act()
{
    // Every call into the engine emits signals, whose slots may end the turn or delete this.
    const QPointer<ComputerPlayer> alive(this);
    actAt_ = never;
    if (!pilot_)
        releaseKeys();
    if (alive && engine_)
        engine_->OnDown(); // Game time only advances when the engine is called.

    while (alive && turn_) {
        const bot::PilotAction step = pilot_ ? pilot_->next(game(), pace_) : bot::Done{};
        if (const auto* key = std::get_if<KeyChange>(&step)) {
            changeKey(*key);
            continue;
        }
        if (const auto* handling = std::get_if<Handling>(&step)) {
            engine_->submit(*handling, seat_);
            continue;
        }
        if (const auto* question = std::get_if<bot::Reconsider>(&step)) {
            think(question->position, [this](const people::Decision& decision) { pilot_->adjust(decision.plan); });
            continue;
        }
        if (const auto* wait = std::get_if<bot::Wait>(&step)) {
            actAt_ = wait->until;
            timer_.start(std::chrono::ceil<Millis>(actAt_ - game().now()));
        } else {
            startSearch();
        }
        break;
    }
}

void ComputerPlayer::changeKey(KeyChange key)
{
    if (key.kind == KeyChange::Kind::Press) {
        keysDown_ = keysDown_.with(KeySet(key.action));
        engine_->press(key.action, seat_);
    } else {
        keysDown_ = keysDown_.without(KeySet(key.action));
        engine_->release(key.action, seat_);
    }
}

void ComputerPlayer::releaseKeys()
{
    const QPointer<ComputerPlayer> alive(this);
    for (const Action action : allActions) {
        if (alive && engine_ && keysDown_.has(action))
            changeKey({KeyChange::Kind::Release, action});
    }
}

} // namespace fangkuai

#include "moc_ComputerPlayer.cpp"
