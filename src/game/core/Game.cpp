#include "game/core/Game.h"

#include "game/core/Command.h"

namespace fangkuai {

Game::Game(const Rules& rules, const GameOptions& options)
    : Playfield(rules, options), stepper_(stepperFor(*this, options))
{
}

Game::Stepper Game::stepperFor(Playfield& field, const GameOptions& options)
{
    if (field.rules().frames() != nullptr)
        return FrameStepper(field);
    return ContinuousStepper(field, options);
}

Duration Game::nextDeadline() const
{
    const Playfield& field = *this;
    return std::visit([&](const auto& stepper) { return stepper.nextDeadline(field); }, stepper_);
}

void Game::advanceTo(Duration time)
{
    Playfield& field = *this;
    std::visit([&](auto& stepper) { stepper.advanceTo(field, time); }, stepper_);
}

template <class Change>
void Game::step(Change change)
{
    Playfield& field = *this;
    std::visit([&](auto& stepper) { change(stepper, field); }, stepper_);
    advanceTo(now());
}

void Game::press(Action action)
{
    if (!isOver() && setHeld(action, true))
        step([action](auto& stepper, Playfield& field) { stepper.press(field, action); });
}

void Game::release(Action action)
{
    if (setHeld(action, false))
        step([action](auto& stepper, Playfield& field) { stepper.release(field, action); });
}

void Game::charge(Action direction)
{
    if (isDirection(direction) && !isOver() && setHeld(direction, true))
        step([direction](auto& stepper, Playfield& field) { stepper.charge(field, direction); });
}

void Game::apply(KeyChange key)
{
    switch (key.kind) {
    case KeyChange::Kind::Press:
        press(key.action);
        break;
    case KeyChange::Kind::Release:
        release(key.action);
        break;
    case KeyChange::Kind::Charge:
        charge(key.action);
        break;
    }
}

void Game::setHandling(const Handling& handling)
{
    Playfield::setHandling(handling);
    if (auto* stepper = std::get_if<ContinuousStepper>(&stepper_))
        stepper->followHandling(*this);
}

void Game::setBoard(const Board& board)
{
    Playfield::setBoard(board);
    resumeAfterEdit();
}

void Game::setQueue(std::span<const PieceType> pieces)
{
    Playfield::setQueue(unturned(pieces));
    resumeAfterEdit();
}

void Game::setTurnStart(const TurnStart& start)
{
    Playfield::setTurnStart(start);
    resumeAfterEdit();
    if (isOver())
        Playfield::setTurnStart(start);
}

void Game::setLevel(int level)
{
    Playfield::setLevel(level);
    if (piece())
        resumeAfterEdit();
}

void Game::resumeAfterEdit()
{
    std::get<ContinuousStepper>(stepper_).resumeAfterEdit(*this);
    advanceTo(now());
}

std::vector<Dealt> unturned(std::span<const PieceType> pieces)
{
    std::vector<Dealt> queue;
    for (const PieceType type : pieces)
        queue.push_back({type});
    return queue;
}

std::vector<PieceType> typesOf(std::span<const Dealt> queue, const std::optional<Piece>& inPlay)
{
    std::vector<PieceType> types;
    if (inPlay)
        types.push_back(inPlay->type);
    for (const Dealt dealt : queue)
        types.push_back(dealt.type);
    return types;
}

} // namespace fangkuai
