#include "support/TextGame.h"

#include "game/core/Notation.h"

#include <algorithm>
#include <sstream>

namespace fangkuai::test {

Board boardFrom(const Rows& rows)
{
    return boardOf(rows).value();
}

Rows repeated(const std::string& row, int count)
{
    return Rows(count, row);
}

std::vector<Dealt> queueFrom(std::string_view text)
{
    std::vector<Dealt> queue;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;)
        queue.push_back({pieceTypeOf(word[0]).value(), word.size() > 1 ? word[1] - '0' : 0});
    return queue;
}

Game gameOf(const Rules& rules, std::string_view queue, const Rows& rows, GameOptions options)
{
    options.board = boardFrom(rows);
    options.queue = queueFrom(queue);
    return {rules, options};
}

void play(Game& game, std::string_view steps)
{
    std::istringstream words{std::string(steps)};
    for (std::string word; words >> word;) {
        if (word.starts_with("wait:")) {
            game.advanceTo(game.now() + Millis(std::stoi(word.substr(5))));
        } else if (word.starts_with("frames:")) {
            const FrameTiming& timing = *game.rules().frames();
            game.advanceTo(timing.timeOf(timing.frameAt(game.now()) + std::stoi(word.substr(7))));
        } else if (word[0] == '+') {
            game.press(actionNamed(word.substr(1)).value());
        } else if (word[0] == '-') {
            game.release(actionNamed(word.substr(1)).value());
        } else {
            const std::size_t star = word.find('*');
            const Action action = actionNamed(word.substr(0, star)).value();
            for (int times = star == std::string::npos ? 1 : std::stoi(word.substr(star + 1)); times > 0; --times) {
                game.press(action);
                game.release(action);
            }
        }
    }
}

void tap(Match& match, Action action, Seat seat)
{
    match.apply(seat, KeyChange{KeyChange::Kind::Press, action});
    match.apply(seat, KeyChange{KeyChange::Kind::Release, action});
}

void topOut(Match& match, Seat seat)
{
    for (int i = 0; i < 30 && !match.game(seat).isOver(); ++i)
        tap(match, Action::Drop, seat);
}

FrameNumber playUntil(Game& game, const std::function<bool(const Game&)>& happened)
{
    for (int frames = 0; frames < 3600; ++frames) {
        play(game, "frames:1");
        if (happened(game))
            return game.frames()->frame();
    }
    return -1;
}

FrameNumber playUntilLock(Game& game)
{
    return playUntil(game, [before = game.tally().pieces](const Game& now) { return now.tally().pieces > before; });
}

FrameNumber playUntilEntry(Game& game)
{
    return playUntil(game, [](const Game& now) { return now.piece().has_value(); });
}

int leftmostColumn(const Game& game)
{
    return game.rules().cells(game.piece().value()).front().x;
}

int bottomRow(const Game& game)
{
    return lowestRow(game.rules().cells(game.piece().value()));
}

std::string pictureOfPiece(const Game& game, Point topLeft, int size)
{
    const Cells cells = game.rules().cells(game.piece().value());
    std::string picture;
    for (int down = 0; down < size; ++down) {
        picture += down > 0 ? "/" : "";
        for (int right = 0; right < size; ++right)
            picture += std::ranges::count(cells, topLeft + Point{right, -down}) > 0 ? 'X' : '.';
    }
    return picture;
}

Lock lastLock(Game& game)
{
    std::optional<Lock> last;
    for (const Event& event : game.takeEvents()) {
        if (event.kind == Event::Kind::Locked)
            last = event.lock;
    }
    return last.value();
}

} // namespace fangkuai::test
