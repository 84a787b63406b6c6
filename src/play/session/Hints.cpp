#include "play/session/Hints.h"

#include <utility>

namespace fangkuai {

Hints::Hints(GameEngine& engine, QObject* parent) : QObject(parent), engine_(engine), finder_(this)
{
    connect(&engine, &GameEngine::advanced, this, &Hints::follow);
    connect(&engine, &GameEngine::started, this, [this] {
        forgetRequest();
        setStanding(false);
    });
    connect(&engine, &GameEngine::rewound, this, &Hints::forgetRequest);
    connect(&engine, &GameEngine::happened, this, [this](const Event& event) {
        if (event.kind == Event::Kind::RoundWon
            || (event.kind == Event::Kind::Locked && event.seat == engine_.match().viewpoint()))
            forgetRequest();
    });
    connect(&finder_, &HintFinder::found, this, [this](Piece placement, bool usesHold, KeySet keysBeforeEntry) {
        current_ = Hint{placement, usesHold, engine_.match().game().piece() ? KeySet() : keysBeforeEntry};
        emit changed();
    });
}

void Hints::request()
{
    if (!engine_.match().isAssisted())
        engine_.submit(Unrank{}, engine_.match().viewpoint());
    if (engine_.match().game().frames() != nullptr) {
        setStanding(!standing_ && engine_.isUnderway());
        return;
    }
    requested_ = true;
    position_.reset(); // The piece may have fallen past the last hint.
    follow();
}

void Hints::setContinuous(bool continuous)
{
    continuous_ = continuous;
    follow();
}

bool Hints::isStanding() const
{
    return standing_;
}

void Hints::setStanding(bool standing)
{
    if (std::exchange(standing_, standing) != standing)
        startOver();
}

void Hints::forgetRequest()
{
    requested_ = false;
}

std::optional<Hints::Position> Hints::positionToHint() const
{
    const Game& game = engine_.match().game();
    const bool wanted = requested_ || standing_ || (continuous_ && engine_.match().info().allowsEdits);
    if (!wanted || !engine_.isUnderway())
        return std::nullopt;
    // There is no time to follow a second hint when the piece appears and shows the next, so the first one stays.
    if (standing_)
        return Position{.piecesPlaced = game.tally().pieces};
    if (!game.piece())
        return std::nullopt;
    Position position{game.board(), {game.piece()->type}, game.heldPiece(), game.canHold()};
    for (const Dealt dealt : game.previews())
        position.pieces.push_back(dealt.type);
    return position;
}

void Hints::follow()
{
    if (standing_ && !engine_.isUnderway())
        setStanding(false);
    else if (positionToHint() != position_)
        startOver();
    else if (standing_ && current_)
        followFlight();
}

void Hints::followFlight()
{
    constexpr FrameNumber framesBetweenChecks = 3;
    const Game& game = engine_.match().game();
    const FrameNumber frame = game.frames()->frame();
    if (frame >= checkedAt_ + framesBetweenChecks && !finder_.isThinking()) {
        checkedAt_ = frame;
        finder_.reconsider(engine_.match(), current_->placement);
    }
    if (game.piece() && std::exchange(current_->keysBeforeEntry, {}) != KeySet())
        emit changed();
}

void Hints::startOver()
{
    position_ = positionToHint();
    current_.reset();
    checkedAt_ = 0;
    if (position_)
        finder_.request(engine_.match());
    else
        finder_.cancel();
    emit changed();
}

} // namespace fangkuai

#include "moc_Hints.cpp"
