#include "ai/bot/SurfaceReach.h"

#include "ai/moves/FrameSimulation.h"

#include <algorithm>

namespace fangkuai::bot {
namespace {

/// Returns a position on an empty board, just after a piece has locked on its floor.
Position emptyPosition(const Rules& rules, int level, KeySpeed keySpeed)
{
    const Piece piece = rules.spawned(PieceType::T);
    const Motion& motion = rules.frames()->motion;
    const Piece landed = rules.landed({}, piece);
    const FrameNumber entry = std::visit([&](const auto& each) { return each.after(0, landed, false).entry; }, motion);
    return {.rules = rules.set,
            .piece = piece,
            .frameState = FrameState{.motion = motion, .level = level, .entry = entry, .keySpeed = keySpeed}};
}

} // namespace

SurfaceReach::SurfaceReach(const Rules& rules, int level, KeySpeed keySpeed) : rules_(&rules)
{
    const Position position = emptyPosition(rules, level, keySpeed);
    const FrameNumber entry = position.frameState->entry;
    FrameSimulation turning(position);
    while (!turning.frameState().hasEntered())
        turning.step(KeySet(Action::Rotate));
    turnsOnEntry_ = turning.piece().rotation != 0 && keySpeed.reactionFrames <= entry;

    const FrameNumber firstPress = std::max<FrameNumber>(keySpeed.reactionFrames, entry + 1);
    rowsFallen_.fill(Field::height);
    int restingFrames = 0;
    for (FrameSimulation falling(position); !falling.isOver(); falling.step({})) {
        const FrameNumber sinceFirst = falling.frameState().frame + 1 - firstPress;
        const FrameNumber press = sinceFirst / keySpeed.framesPerPress;
        if (sinceFirst >= 0 && sinceFirst % keySpeed.framesPerPress == 0 && press < mostPresses)
            rowsFallen_[press] = position.piece.origin.y - falling.piece().origin.y;
        restingFrames += rules.fits(position.board, falling.piece().moved(oneDown)) ? 0 : 1;
    }
    slides_ = restingFrames >= keySpeed.framesPerPress;

    for (const PieceType type : allPieceTypes) {
        int& count = rotations_[indexOf(type)];
        for (count = 1; count < 4 && rules.orientation(type, count).offsets != rules.orientation(type, 0).offsets;)
            ++count;
    }
}

int SurfaceReach::restingRow(const Heights& heights, const Piece& piece) const
{
    const Cells& offsets = rules_->orientation(piece.type, piece.rotation).offsets;
    if (piece.origin.x + offsets.front().x < 0 || piece.origin.x + offsets.back().x >= Field::width)
        return Board::height;
    int row = -Field::height;
    for (const Point offset : offsets)
        row = std::max(row, heights[piece.origin.x + offset.x] - offset.y);
    return row;
}

SurfaceReach::Pieces SurfaceReach::placements(const Heights& heights, PieceType type)
{
    struct Arrival {
        int row;
        int presses;
    };
    constexpr int margin = 4;
    const int rotations = rotations_[indexOf(type)];
    const int spawnRow = rules_->spawned(type).origin.y;
    std::array<Arrival, mostPlaces> arrivals;
    std::array<unsigned, 4> seenColumns{};
    std::size_t count = 0;
    // Returns whether the piece fits there.
    const auto reach = [&](Piece piece, int presses) {
        piece.rotation %= rotations;
        const unsigned column = 1U << (piece.origin.x + margin);
        if ((seenColumns[piece.rotation] & column) != 0)
            return true;
        const int rest = restingRow(heights, piece);
        if (rest > piece.origin.y)
            return false;
        seenColumns[piece.rotation] |= column;
        arrivals[count] = {piece.origin.y, presses};
        found_[count++] = {type, piece.rotation, {piece.origin.x, rest}};
        return true;
    };

    if (reach(rules_->spawned(type), 0) && turnsOnEntry_) {
        reach(rules_->spawned(type, 1), 0);
        reach(rules_->spawned(type, 3), 0);
    }
    for (std::size_t index = 0; index < count; ++index) {
        const auto [row, presses] = arrivals[index];
        if (presses == mostPresses)
            continue;
        Piece piece = found_[index];
        const int fallenTo = std::min(row, spawnRow - rowsFallen_[presses]);
        if (fallenTo < piece.origin.y && !slides_)
            continue;
        piece.origin.y = std::max(piece.origin.y, fallenTo);
        reach(piece.moved({-1, 0}), presses + 1);
        reach(piece.moved({1, 0}), presses + 1);
        for (const int turns : {1, 3}) {
            const int rotation = (piece.rotation + turns) % 4;
            for (const Point kick : rules_->orientation(type, piece.rotation).kicks[rotation]) {
                if (reach({type, rotation, piece.origin + kick}, presses + 1))
                    break;
            }
        }
    }
    return std::span(found_).first(count);
}

} // namespace fangkuai::bot
