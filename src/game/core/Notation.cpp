#include "game/core/Notation.h"

#include "game/core/Rules.h"

namespace fangkuai {
namespace {

constexpr std::string_view cellLetters = ".IOTSZJLX";
constexpr std::array<std::string_view, allActions.size()> actionNames{"left",        "right", "down", "rotate",
                                                                      "rotate-back", "flip",  "hold", "drop"};

} // namespace

char letterOf(PieceType type)
{
    return letterOf(cellOf(type));
}

char letterOf(Cell cell)
{
    return cellLetters[indexOf(cell)];
}

std::optional<PieceType> pieceTypeOf(char letter)
{
    return valueNamed<PieceType>(cellLetters.substr(1, allPieceTypes.size()), letter);
}

std::optional<PieceType> pieceTypeNamed(std::string_view word)
{
    return word.size() == 1 ? pieceTypeOf(word.front()) : std::nullopt;
}

std::optional<Cell> cellOfLetter(char letter)
{
    return valueNamed<Cell>(cellLetters, letter);
}

std::string_view nameOf(Action action)
{
    return actionNames[indexOf(action)];
}

std::optional<Action> actionNamed(std::string_view name)
{
    return valueNamed<Action>(actionNames, name);
}

std::string lettersOf(std::span<const PieceType> pieces)
{
    std::string letters;
    for (const PieceType type : pieces)
        letters += letterOf(type);
    return letters;
}

std::optional<std::vector<PieceType>> piecesOf(std::string_view letters)
{
    std::vector<PieceType> pieces;
    for (const char letter : letters) {
        const std::optional<PieceType> type = pieceTypeOf(letter);
        if (!type)
            return std::nullopt;
        pieces.push_back(*type);
    }
    return pieces;
}

std::string spellingOf(const Goal& goal)
{
    using namespace goals;
    using std::to_string;
    return std::visit(Overloaded{
                          [](Survive) { return std::string("survive 0"); },
                          [](PlayFreely) { return std::string("free 0"); },
                          [](PlayQueue) { return std::string("queue 0"); },
                          [](ClearLines each) { return "lines " + to_string(each.lines); },
                          [](DigRows each) { return "dig " + to_string(each.rows); },
                          [](ReachLevel each) { return "level " + to_string(each.level); },
                          [](PlayFor each) { return "seconds " + to_string(each.time.count()); },
                          [](WinRounds each) { return "rounds " + to_string(each.rounds); },
                          [](FreeLanterns each) { return "lanterns " + to_string(each.lanterns); },
                          [](FillPicture each) { return "picture " + to_string(each.spareDots); },
                          [](ClearAtOnce each) {
                              return std::array{"doubles ", "triples ", "quads "}[each.rows - 2]
                                  + to_string(each.times);
                          },
                      },
                      goal);
}

std::optional<Goal> goalSpelled(std::string_view word, int figure)
{
    using namespace goals;
    const auto all = std::to_array<Goal>({Survive(), PlayFreely(), PlayQueue(), ClearLines{figure}, DigRows{figure},
                                          ReachLevel{figure}, PlayFor{std::chrono::seconds(figure)}, WinRounds{figure},
                                          FreeLanterns{figure}, FillPicture{figure}, ClearAtOnce{2, figure},
                                          ClearAtOnce{3, figure}, ClearAtOnce{4, figure}});
    static_assert(std::tuple_size_v<decltype(all)> == std::variant_size_v<Goal> + 2, "ClearAtOnce has three words");
    const std::string spelling = std::string(word) + ' ' + std::to_string(figure);
    for (const Goal& goal : all) {
        if (spellingOf(goal) == spelling)
            return goal;
    }
    return std::nullopt;
}

std::string spellingOf(RuleSet rules)
{
    return std::string(rules->name)
        + (rules.hiddenPreviews > 0 ? "/previews-" + std::to_string(rules->dealing.previews) : "")
        + (rules.barsHold ? "/no-hold" : "");
}

std::optional<RuleSet> ruleSetSpelled(std::string_view word)
{
    const Rules* whole = rulesNamed(word.substr(0, word.find('/')));
    for (std::uint8_t hidden = 0; whole != nullptr && hidden <= whole->dealing.previews; ++hidden) {
        for (const bool barsHold : {false, true}) {
            if (const RuleSet rules{whole->set.base, hidden, barsHold}; rules.isValid() && spellingOf(rules) == word)
                return rules;
        }
    }
    return std::nullopt;
}

std::vector<std::string> rowsOf(const Board& board)
{
    std::vector<std::string> rows;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        std::string& row = rows.emplace_back();
        for (int x = 0; x < Board::width; ++x)
            row += letterOf(board.at({x, y}));
    }
    return rows;
}

std::optional<Board> boardOf(std::span<const std::string> rows)
{
    if (rows.size() > Board::height)
        return std::nullopt;
    Board board;
    int y = static_cast<int>(rows.size());
    for (const std::string& row : rows) {
        --y;
        if (row.size() != Board::width)
            return std::nullopt;
        for (int x = 0; x < Board::width; ++x) {
            const std::optional<Cell> cell = cellOfLetter(row[x]);
            if (!cell)
                return std::nullopt;
            board.set({x, y}, *cell);
        }
    }
    return board;
}

} // namespace fangkuai
