#include "window/kit/LineFootage.h"

#include "window/kit/MatchEffects.h"
#include "window/text/PlayTexts.h"

namespace fangkuai {
namespace {

constexpr Millis timeToSeeBoard{800};
constexpr Millis timeToSeePiece{320};
constexpr Millis timeToSeeKey{280};
constexpr Millis timeToSeeLock{200};
constexpr Millis timeToSeeClear{600};

/// Returns \a turn once the hold has been used, with the piece that came out at the front of the queue.
Turn afterHold(Turn turn)
{
    const TakenPiece taken = turn.take(true);
    turn.queue.erase(turn.queue.begin(), turn.queue.begin() + taken.fromQueue);
    if (taken.piece)
        turn.queue.insert(turn.queue.begin(), *taken.piece);
    turn.heldPiece = taken.heldAfter;
    return turn;
}

} // namespace

Footage LineFootage::of(const Line& line)
{
    LineFootage film(line);
    for (const Placement& placement : line.moves)
        film.play(placement);
    film.stay(Footage::framePeriod);
    return std::move(film.footage_);
}

void LineFootage::play(const Placement& placement)
{
    if (turn_.queue.empty())
        turn_ = afterHold(turn_);
    if (turn_.queue.empty())
        return;
    piece_ = turn_.position().piece;
    target_ = placement.piece;
    stay(placed_ == 0 ? timeToSeeBoard : timeToSeePiece);

    if (const Turn swapped = afterHold(turn_); turn_.planFor(placement).useHold && !swapped.queue.empty()) {
        turn_ = swapped;
        follow({{Action::Hold}, turn_.position().piece});
    }
    // In a game that counts frames, a move may rest on timing that a route knows nothing of. The piece then jumps.
    const Plan plan{placement};
    int dropRows = 0;
    for (const RouteStep& step : findRoute(turn_.position(), plan, Sides::TappedOrHeld).value_or(Route())) {
        if (step.key.action == Action::Drop)
            dropRows = piece_->origin.y - step.result.origin.y;
        else
            follow(step);
    }
    lock(plan, dropRows);
}

void LineFootage::follow(const RouteStep& step)
{
    // A key that is named again must be seen to be pressed again.
    if (std::exchange(key_, std::nullopt) == step.key)
        stay(2 * Footage::framePeriod);
    key_ = step.key;
    while (step.key.isHeld && piece_ != step.result) {
        piece_ = piece_->moved(offsetOf(step.key.action));
        stay(Footage::framePeriod);
    }
    piece_ = step.result;
    stay(timeToSeeKey);
}

void LineFootage::lock(const Plan& plan, int dropRows)
{
    const Rules& rules = *turn_.rules;
    const Piece& piece = plan.placement.piece;
    Board filled = turn_.board;
    filled.place(rules.cells(piece), piece.type, rules.keptRows);
    turn_ = turn_.after(plan);
    ++placed_;
    piece_ = target_ = std::nullopt;
    key_.reset();

    const Lock lock{.piece = piece, .dropRows = dropRows, .fullRows = filled.fullRows(), .clear = turn_.lastClear};
    if (lock.fullRows.none()) {
        stay(timeToSeeLock, MatchEffects::of(rules, lock));
        return;
    }
    // In play the rows go at once, but here they are seen full first.
    const Board cleared = std::exchange(turn_.board, filled);
    stay(timeToSeeKey);
    turn_.board = cleared;
    stay(timeToSeeClear, MatchEffects::of(rules, lock));
}

void LineFootage::stay(Millis time, std::vector<Effect> effects)
{
    const Scene still = scene();
    for (Millis passed{}; passed < time; passed += Footage::framePeriod)
        footage_.frames.push_back({{still, std::exchange(effects, {})}});
}

Scene LineFootage::scene() const
{
    const Rules& rules = *turn_.rules;
    Scene scene = Scene::of(rules, turn_.board);
    if (line_.rejected && placed_ == 0)
        scene.crossOut(rules.cells(*line_.rejected), cellOf(line_.rejected->type));
    if (target_) {
        for (const Point p : rules.cells(*target_))
            scene.put(p, {.cell = cellOf(target_->type), .look = Tile::Look::Ghost, .outlined = true});
    }
    if (piece_)
        scene.putPiece(rules, turn_.board, *piece_, false);

    scene.title = line_.title;
    scene.subtitle = line_.subtitle;
    scene.holdLabel = PlayTexts::control(Control::Hold);
    scene.nextLabel = tr("Next");
    if (turn_.heldPiece)
        scene.held = Preview::of(rules, {*turn_.heldPiece});
    for (const Dealt dealt : std::span(turn_.queue).subspan(piece_ ? 1 : 0)) {
        if (std::ssize(scene.previews) < scene.shape.previewSlots)
            scene.previews.push_back(Preview::of(rules, dealt));
    }
    scene.figures = {{tr("Step"), QStringLiteral("%1 / %2").arg(placed_ + (piece_ ? 1 : 0)).arg(line_.moves.size())}};
    // A route has no timing, so its keys would mislead in a game that counts frames.
    if (key_ && rules.frames() == nullptr)
        scene.streaks = {nameOf(*key_, rules)};
    return scene;
}

/// Those who pass such clips around have words of their own, which are also shorter than a beginner's.
QString LineFootage::nameOf(KeyUse key, const Rules& rules)
{
    if (key.action == Action::Down)
        return tr("Soft drop");
    if (key.action == Action::Flip)
        return QStringLiteral("180°");
    if (key.isHeld)
        return key.action == Action::Left ? tr("DAS left") : tr("DAS right");
    return PlayTexts::control(controlOf(key.action), rules);
}

} // namespace fangkuai
