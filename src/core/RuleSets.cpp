// The three rule sets as data. docs/rules.md says the same in words.
#include "core/Rules.h"

#include <algorithm>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

template <class T>
using ByPiece = std::array<T, allPieceTypes.size()>; // I O T S Z J L

Cells sorted(Cells cells)
{
    std::ranges::sort(cells);
    return cells;
}

/// Bit 15 is the top left cell of a 4 x 4 box, whose bottom left is the origin.
Cells fromPicture(unsigned picture)
{
    Cells cells{};
    int found = 0;
    for (int bit = 0; bit < 16; ++bit) {
        if ((picture >> bit & 1U) != 0)
            cells[found++] = {3 - bit % 4, bit / 4};
    }
    return sorted(cells);
}

Rules makeClassic()
{
    static constexpr ByPiece<std::array<unsigned, 4>> pictures{{
        {0x0F00, 0x4444, 0x0F00, 0x4444},
        {0x0660, 0x0660, 0x0660, 0x0660},
        {0x4E00, 0x4C40, 0x0E40, 0x4640},
        {0x0360, 0x4620, 0x0360, 0x4620},
        {0x0C60, 0x2640, 0x0C60, 0x2640},
        {0x2260, 0x0E20, 0x0644, 0x0470},
        {0x4460, 0x02E0, 0x0622, 0x0740},
    }};
    Rules rules{
        .name = "classic",
        .visibleRows = 22,
        .previews = 1,
        .deal = Rules::Deal::UniformTurned,
        .softDrop = Rules::SoftDrop::RepeatsAndLocks,
        .topOut = Rules::TopOut::AnyCellAbove,
        .actions = {Action::Left, Action::Right, Action::Down, Action::Rotate, Action::Drop},
        .interval = 500ms,
        .clearDelay = 300ms,
    };
    for (const PieceType type : allPieceTypes) {
        for (int rotation = 0; rotation < 4; ++rotation) {
            Rules::Orientation& orientation = rules.pieces[indexOf(type)][rotation];
            orientation.offsets = fromPicture(pictures[indexOf(type)][rotation]);
            orientation.spawn = {4, 21 - lowestRow(orientation.offsets)};
            orientation.kicks[(rotation + 1) % 4] = {{0, 0}, {-1, 0}, {1, 0}, {-2, 0}, {2, 0}};
        }
    }
    return rules;
}

Rules makeBasic()
{
    // Offsets from the anchor with y downward, as the tutorial game has them. Short lists repeat.
    // clang-format off
    const ByPiece<std::vector<Cells>> shapes{{
        {{{{0, 0}, {0, 1}, {0, 2}, {0, 3}}},  {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}}},
        {{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
        {{{{0, 0}, {1, 0}, {2, 0}, {1, 1}}},  {{{0, 0}, {0, 1}, {0, 2}, {1, 1}}},
         {{{0, 0}, {0, 1}, {-1, 1}, {1, 1}}}, {{{0, 0}, {0, 1}, {0, 2}, {-1, 1}}}},
        {{{{0, 0}, {1, 0}, {0, 1}, {-1, 1}}}, {{{0, 0}, {0, 1}, {1, 1}, {1, 2}}}},
        {{{{0, 0}, {1, 0}, {1, 1}, {2, 1}}},  {{{0, 0}, {0, 1}, {-1, 1}, {-1, 2}}}},
        {{{{0, 0}, {0, 1}, {0, 2}, {-1, 2}}}, {{{0, 0}, {1, 0}, {2, 0}, {2, 1}}},
         {{{0, 0}, {1, 0}, {0, 1}, {0, 2}}},  {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}}},
        {{{{0, 0}, {0, 1}, {0, 2}, {1, 2}}},  {{{0, 0}, {0, 1}, {-1, 1}, {-2, 1}}},
         {{{0, 0}, {1, 0}, {1, 1}, {1, 2}}},  {{{0, 0}, {0, 1}, {1, 0}, {2, 0}}}},
    }};
    // clang-format on
    Rules rules{
        .name = "basic",
        .visibleRows = 20,
        .topOut = Rules::TopOut::TopRowTaken,
        .actions = {Action::Left, Action::Right, Action::Down, Action::Rotate},
        .interval = 1000ms,
    };
    for (const PieceType type : allPieceTypes) {
        const auto& rotations = shapes[indexOf(type)];
        for (int rotation = 0; rotation < 4; ++rotation) {
            Cells offsets = rotations[rotation % rotations.size()];
            for (Point& p : offsets)
                p.y = -p.y;
            Rules::Orientation& orientation = rules.pieces[indexOf(type)][rotation];
            orientation.offsets = sorted(offsets);
            orientation.spawn = {4, 19};
            orientation.kicks[(rotation + 1) % 4] = {{0, 0}};
        }
    }
    return rules;
}

struct KickRow {
    int from;
    int to;
    Kicks common;
    Kicks ofI;
};

/// The tests after (0, 0).
std::vector<KickRow> superRotationKicks()
{
    // clang-format off
    return {
        {0, 1, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},         {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
        {1, 0, {{1, 0}, {1, -1}, {0, 2}, {1, 2}},             {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {1, 2, {{1, 0}, {1, -1}, {0, 2}, {1, 2}},             {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {2, 1, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},         {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
        {2, 3, {{1, 0}, {1, 1}, {0, -2}, {1, -2}},            {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {3, 2, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},          {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
        {3, 0, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},          {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
        {0, 3, {{1, 0}, {1, 1}, {0, -2}, {1, -2}},            {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {0, 2, {{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},    {{0, 1}}},
        {2, 0, {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}, {{0, -1}}},
        {1, 3, {{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},      {{1, 0}}},
        {3, 1, {{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}},   {{-1, 0}}},
    };
    // clang-format on
}

Rules makeModern()
{
    // Each box stands in the bottom left corner of its picture.
    static constexpr ByPiece<unsigned> pictures{0x0F00, 0x00CC, 0x04E0, 0x06C0, 0x0C60, 0x08E0, 0x02E0};
    static constexpr ByPiece<int> boxSizes{4, 2, 3, 3, 3, 3, 3};
    Rules rules{
        .name = "modern",
        .visibleRows = 20,
        .previews = 5,
        .deal = Rules::Deal::Bag,
        .scoring = Rules::Scoring::Guideline,
        .softDrop = Rules::SoftDrop::SpeedsGravity,
        .topOut = Rules::TopOut::AllCellsAbove,
        .actions = {allActions.begin(), allActions.end()},
        .stepsDownOnSpawn = true,
        .lockDelay = 500ms,
    };
    const std::vector<KickRow> kickRows = superRotationKicks();
    for (const PieceType type : allPieceTypes) {
        auto& orientations = rules.pieces[indexOf(type)];
        const int box = boxSizes[indexOf(type)];
        Cells offsets = fromPicture(pictures[indexOf(type)]);
        const Point spawn{(Board::width - box) / 2, 20 - lowestRow(offsets)};
        for (Rules::Orientation& orientation : orientations) {
            orientation.offsets = sorted(offsets);
            orientation.spawn = spawn;
            for (Point& p : offsets)
                p = {p.y, box - 1 - p.x};
        }
        for (const KickRow& row : kickRows) {
            Kicks& kicks = orientations[row.from].kicks[row.to];
            if (type != PieceType::O)
                kicks = type == PieceType::I ? row.ofI : row.common;
            kicks.insert(kicks.begin(), Point{0, 0});
        }
    }
    return rules;
}

} // namespace

const Rules& classicRules()
{
    static const Rules rules = makeClassic();
    return rules;
}

const Rules& basicRules()
{
    static const Rules rules = makeBasic();
    return rules;
}

const Rules& modernRules()
{
    static const Rules rules = makeModern();
    return rules;
}

} // namespace fangkuai
