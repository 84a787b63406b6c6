#include "ai/coach/Steering.h"

#include <algorithm>

namespace fangkuai::coach {
namespace {

constexpr std::size_t mostKeys = 16;
constexpr std::array turns{Action::Rotate, Action::RotateBack, Action::Flip};

Piece landingAfter(const Rules& rules, const Board& board, Piece piece, std::span<const KeyUse> keys)
{
    for (const KeyUse key : keys) {
        if (quartersOf(key.action) != 0) {
            rules.tryTurn(board, piece, key.action);
            continue;
        }
        while (rules.tryMove(board, piece, offsetOf(key.action)) && key.isHeld) {
        }
    }
    return rules.landed(board, piece);
}

std::vector<std::vector<KeyUse>> slipsOf(const Rules& rules, std::span<const KeyUse> keys)
{
    std::vector<std::vector<KeyUse>> lists;
    const auto replace = [&](std::size_t index, std::size_t count, std::initializer_list<KeyUse> with) {
        std::vector<KeyUse>& list = lists.emplace_back(keys.begin(), keys.end());
        const auto from = list.begin() + static_cast<std::ptrdiff_t>(index);
        list.insert(list.erase(from, from + static_cast<std::ptrdiff_t>(count)), with);
    };
    for (std::size_t index = 0; index <= keys.size(); ++index) {
        for (const Action action : {Action::Left, Action::Right, Action::Rotate, Action::RotateBack}) {
            if (rules.allows(action))
                replace(index, 0, {{action}});
        }
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const KeyUse key = keys[index];
        if (!key.isHeld)
            replace(index, 1, {});
        else if (key.action != Action::Down)
            replace(index, 1, {{key.action}});
        for (const Action other : turns) {
            if (quartersOf(key.action) != 0 && rules.allows(other))
                replace(index, 1, {{other}});
        }
    }
    return lists;
}

} // namespace

void SteeringRecorder::begin(const Piece& piece, Millis at)
{
    keys_.clear();
    piece_ = piece;
    lastKeyAt_ = at;
}

void SteeringRecorder::follow(const Rules& rules, const Board& board, const Piece& piece, Millis at)
{
    if (keys_.size() <= mostKeys && (piece.rotation != piece_.rotation || piece.origin.x != piece_.origin.x)) {
        lastKeyAt_ = at;
        if (!rules.fits(board, piece_.moved(oneDown)))
            keys_.push_back({Action::Down, true});
        for (const Action way : turns) {
            Piece turned = piece_;
            if (piece_.rotation != piece.rotation && rules.allows(way) && rules.tryTurn(board, turned, way)
                && turned.rotation == piece.rotation) {
                keys_.push_back({way});
                piece_ = turned;
            }
        }
        shift(rules, board, piece);
    }
    piece_ = piece;
}

/// A run of steps that ends against something counts as one key that was held.
void SteeringRecorder::shift(const Rules& rules, const Board& board, const Piece& to)
{
    const int columns = to.origin.x - piece_.origin.x;
    const KeyUse tap{columns < 0 ? Action::Left : Action::Right};
    keys_.insert(keys_.end(), std::abs(columns), tap);
    const auto run = std::find_if(keys_.rbegin(), keys_.rend(), [&](KeyUse key) { return key != tap; }).base();
    if (columns != 0 && keys_.end() - run > 1 && !rules.fits(board, to.moved(offsetOf(tap.action)))) {
        keys_.erase(run, keys_.end());
        keys_.push_back({tap.action, true});
    }
}

std::optional<Steering> SteeringRecorder::finish(const Rules& rules, const Board& board, const Piece& locked, Millis at)
{
    // The last key may have come at the very moment of the drop, so it is looked for at the height of the fall.
    const Piece high{locked.type, locked.rotation, {locked.origin.x, piece_.origin.y}};
    follow(rules, board, rules.fits(board, high) ? high : locked, at);
    return keys_.size() <= mostKeys ? std::optional(Steering{keys_, at - lastKeyAt_}) : std::nullopt;
}

std::vector<Piece> placesOneKeyAway(const Rules& rules, const Board& board, const Piece& start,
                                    std::span<const KeyUse> keys, const Piece& locked)
{
    std::vector<Piece> places;
    if (!rules.fits(board, start) || !rules.coverAlike(landingAfter(rules, board, start, keys), locked))
        return places;
    for (const std::vector<KeyUse>& slip : slipsOf(rules, keys)) {
        const Piece place = landingAfter(rules, board, start, slip);
        const auto isAlike = [&](const Piece& other) { return rules.coverAlike(place, other); };
        if (!isAlike(locked) && std::ranges::none_of(places, isAlike))
            places.push_back(place);
    }
    return places;
}

} // namespace fangkuai::coach
