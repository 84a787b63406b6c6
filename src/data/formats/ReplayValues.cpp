#include "data/formats/ReplayValues.h"

#include "game/core/Notation.h"

namespace fangkuai {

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

std::optional<std::vector<PieceType>> queueIn(Tokens tokens)
{
    const std::string_view letters = tokens.empty() ? "" : tokens.front();
    return tokens.size() <= 1 && letters.size() <= SetQueue::longest ? piecesOf(letters) : std::nullopt;
}

std::optional<int> loneNumberIn(Tokens tokens)
{
    return tokens.size() == 1 ? numberIn<int>(tokens.front()) : std::nullopt;
}

} // namespace fangkuai
