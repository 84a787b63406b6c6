#include "data/formats/ReplayValues.h"

#include "game/core/Notation.h"

namespace fangkuai {
namespace {

std::string numbersText(std::initializer_list<std::int64_t> numbers)
{
    std::string text;
    for (const std::int64_t number : numbers)
        text += ' ' + std::to_string(number);
    return text;
}

/// Returns nothing unless \a tokens are exactly \a count numbers.
template <std::size_t count>
std::optional<std::array<int, count>> numbersIn(Tokens tokens)
{
    std::array<int, count> numbers{};
    for (std::size_t index = 0; index < count; ++index) {
        const std::optional<int> number = tokens.size() == count ? numberIn<int>(tokens[index]) : std::nullopt;
        if (!number)
            return std::nullopt;
        numbers[index] = *number;
    }
    return numbers;
}

} // namespace

std::string toText(const Handling& handling)
{
    using std::to_string;
    const std::string plain = "handling " + to_string(handling.das.count()) + ' ' + to_string(handling.arr.count())
        + ' ' + to_string(handling.softDrop) + (handling.dropGuard ? " 1" : " 0");
    if (handling.hasOnlyBasicOptions())
        return plain;
    return plain + ' ' + to_string(handling.dasCut.count()) + (handling.fallsBeforeSliding ? " 1" : " 0");
}

std::optional<Handling> handlingIn(Tokens tokens)
{
    if (tokens.size() != 4 && tokens.size() != 6)
        return std::nullopt;
    const auto number = [&](std::size_t index) {
        return index < tokens.size() ? numberIn<int>(tokens[index]).value_or(-1) : 0;
    };
    const Handling handling{.das = Millis(number(0)),
                            .arr = Millis(number(1)),
                            .softDrop = number(2),
                            .dropGuard = number(3) == 1,
                            .fallsBeforeSliding = number(5) == 1,
                            .dasCut = Millis(number(4))};
    constexpr Range<int> flags{0, 1};
    return handling.isValid() && flags.contains(number(3)) && flags.contains(number(5)) ? std::optional(handling)
                                                                                        : std::nullopt;
}

std::string toText(const Board& board)
{
    std::string text = "board";
    for (const std::string& row : rowsOf(board))
        text += ' ' + row;
    return text;
}

std::optional<Board> boardIn(Tokens tokens)
{
    if (tokens.size() > Board::height)
        return std::nullopt;
    return boardOf(std::vector<std::string>(tokens.begin(), tokens.end()));
}

std::optional<std::vector<PieceType>> queueIn(Tokens tokens, std::size_t longest)
{
    const std::string_view letters = tokens.empty() ? "" : tokens.front();
    return tokens.size() <= 1 && letters.size() <= longest ? piecesOf(letters) : std::nullopt;
}

std::string toText(const GarbageFeed& feed)
{
    return "feed" + numbersText({feed.every.count(), feed.rows, feed.share, feed.holeMoves});
}

std::optional<GarbageFeed> feedIn(Tokens tokens)
{
    const auto numbers = numbersIn<4>(tokens);
    if (!numbers)
        return std::nullopt;
    const auto [seconds, rows, share, holeMoves] = *numbers;
    return GarbageFeed{std::chrono::seconds(seconds), rows, share, holeMoves};
}

std::string toText(const Momentum& momentum)
{
    const auto& [chain, pieces, rowsSent, time] = momentum;
    return "momentum"
        + numbersText({chain.clearsInARow, chain.rowsInARow, chain.difficultInARow, pieces, rowsSent, time.count()});
}

std::optional<Momentum> momentumIn(Tokens tokens)
{
    const auto numbers = numbersIn<6>(tokens);
    if (!numbers)
        return std::nullopt;
    const auto [clears, rows, difficult, pieces, rowsSent, time] = *numbers;
    return Momentum{{clears, rows, difficult}, pieces, rowsSent, Millis(time)};
}

std::string toText(std::span<const PlannedAttack> attacks)
{
    std::string text = "attacks";
    for (const PlannedAttack& attack : attacks)
        text += numbersText({attack.afterPieces, attack.locksToWait, attack.rows, attack.hole});
    return text;
}

std::optional<std::vector<PlannedAttack>> attacksIn(Tokens tokens)
{
    constexpr std::size_t figures = 4;
    std::vector<PlannedAttack> attacks;
    for (; !tokens.empty(); tokens = tokens.subspan(figures)) {
        const auto numbers = numbersIn<figures>(tokens.first(std::min(figures, tokens.size())));
        if (!numbers)
            return std::nullopt;
        const auto [afterPieces, locksToWait, rows, hole] = *numbers;
        attacks.push_back({afterPieces, locksToWait, rows, hole});
    }
    return attacks;
}

std::optional<int> loneNumberIn(Tokens tokens)
{
    return tokens.size() == 1 ? numberIn<int>(tokens.front()) : std::nullopt;
}

} // namespace fangkuai
