#include "support/TextGame.h"

#include "core/Notation.h"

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
    return {rules, std::move(options)};
}

void play(Game& game, std::string_view steps)
{
    std::istringstream words{std::string(steps)};
    for (std::string word; words >> word;) {
        if (word.starts_with("wait:")) {
            game.advanceTo(game.now() + Millis(std::stoi(word.substr(5))));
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

int leftmostColumn(const Game& game)
{
    return game.rules().cells(game.piece().value()).front().x;
}

int bottomRow(const Game& game)
{
    return lowestRow(game.rules().cells(game.piece().value()));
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
