#include "session/Hints.h"

namespace fangkuai {

Hints::Hints(GameEngine& engine, QObject* parent) : QObject(parent), engine_(engine)
{
    connect(&engine, &GameEngine::advanced, this, &Hints::follow);
    connect(&engine, &GameEngine::started, this, &Hints::forgetRequest);
    connect(&engine, &GameEngine::rewound, this, &Hints::forgetRequest);
    connect(&engine, &GameEngine::happened, this, [this](const Event& event) {
        if (event.kind == Event::Kind::RoundWon || (event.kind == Event::Kind::Locked && event.seat == Seat::First))
            forgetRequest();
    });
    connect(&finder_, &HintFinder::found, this, [this](Piece placement, bool usesHold) {
        current_ = Hint{placement, usesHold};
        emit changed();
    });
}

void Hints::request()
{
    if (engine_.match().isRanked())
        engine_.submit(Unrank{});
    requested_ = true;
    situation_.reset(); // The piece may have fallen past the last hint.
    follow();
}

void Hints::setContinuous(bool continuous)
{
    continuous_ = continuous;
    follow();
}

void Hints::forgetRequest()
{
    requested_ = false;
}

std::optional<Hints::Situation> Hints::situationToHint() const
{
    const Game& game = engine_.match().game();
    const bool wanted = requested_ || (continuous_ && engine_.match().info().editable);
    if (!wanted || !engine_.isUnderway() || !game.piece())
        return std::nullopt;
    Situation situation{game.board(), {game.piece()->type}, game.heldPiece(), game.canHold()};
    for (const Dealt dealt : game.previews())
        situation.pieces.push_back(dealt.type);
    return situation;
}

void Hints::follow()
{
    std::optional<Situation> situation = situationToHint();
    if (situation == situation_)
        return;
    situation_ = std::move(situation);
    current_.reset();
    if (situation_)
        finder_.request(engine_.match());
    else
        finder_.cancel();
    emit changed();
}

} // namespace fangkuai
