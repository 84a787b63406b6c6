#include "play/session/Hints.h"

#include <utility>

namespace fangkuai {

Hints::Hints(GameEngine& engine, QObject* parent) : QObject(parent), engine_(engine), finder_(this)
{
    connect(&engine, &GameEngine::advanced, this, &Hints::update);
    connect(&engine, &GameEngine::started, this, [this] {
        forgetRequest();
        setToggledOn(false);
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
        setToggledOn(!isToggledOn_ && engine_.isUnderway());
        return;
    }
    requested_ = true;
    position_.reset(); // The piece may have fallen past the last hint.
    update();
}

void Hints::setContinuous(bool continuous)
{
    continuous_ = continuous;
    update();
}

void Hints::setToggledOn(bool on)
{
    if (std::exchange(isToggledOn_, on) != on)
        restartSearch();
}

void Hints::forgetRequest()
{
    requested_ = false;
}

std::optional<Hints::Position> Hints::positionToHint() const
{
    const Game& game = engine_.match().game();
    // The first hint has cost a stage its further stars, so the rest come unasked.
    const bool isHelpedStage = engine_.match().setup().kind == GameKind::Journey && engine_.match().isAssisted();
    const bool wanted =
        requested_ || isToggledOn_ || isHelpedStage || (continuous_ && engine_.match().info().allowsEdits);
    if (!wanted || !engine_.isUnderway())
        return std::nullopt;
    // The player has no time to follow a second hint when the piece appears and reveals the next one, so the first hint
    // stays.
    if (isToggledOn_)
        return Position{.piecesPlaced = game.tally().pieces};
    if (!game.piece())
        return std::nullopt;
    return Position{game.board(), typesOf(game.previews(), game.piece()), game.heldPiece(), game.canHold()};
}

void Hints::update()
{
    if (isToggledOn_ && !engine_.isUnderway())
        setToggledOn(false);
    else if (positionToHint() != position_)
        restartSearch();
    else if (isToggledOn_ && current_)
        recheckHint();
}

void Hints::recheckHint()
{
    constexpr FrameNumber framesBetweenChecks = 3;
    const Game& game = engine_.match().game();
    const FrameNumber frame = game.frames()->frame();
    if (frame >= checkedAt_ + framesBetweenChecks && !finder_.isThinking()) {
        checkedAt_ = frame;
        finder_.request(engine_.match(), current_->placement);
    }
    if (game.piece() && std::exchange(current_->keysBeforeEntry, {}) != KeySet())
        emit changed();
}

void Hints::restartSearch()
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
