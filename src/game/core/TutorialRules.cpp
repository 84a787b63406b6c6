// The Classic and Basic rule sets as data. docs/rules.md describes them.
#include "game/core/Rules.h"

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

std::int64_t tenForEachRow(const Scoring::Inputs& inputs)
{
    return std::int64_t{10} * inputs.clear.rows;
}

Rotation classicRotation()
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
    Rotation rotation;
    for (const PieceType type : allPieceTypes) {
        for (int turns = 0; turns < 4; ++turns) {
            Orientation& orientation = rotation.pieces[indexOf(type)][turns];
            orientation.offsets = cellsOfPicture(pictures[indexOf(type)][turns]);
            orientation.spawn = {4, 21 - lowestRow(orientation.offsets)};
            orientation.kicks[(turns + 1) % 4] = {{0, 0}, {-1, 0}, {1, 0}, {-2, 0}, {2, 0}};
        }
    }
    return rotation;
}

Rotation basicRotation()
{
    // These are offsets from the anchor with y downward, as in the tutorial game. A list of fewer than four repeats.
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
    Rotation rotation;
    for (const PieceType type : allPieceTypes) {
        for (int turns = 0; turns < 4; ++turns) {
            Cells offsets = shapes[indexOf(type)][turns % shapes[indexOf(type)].size()];
            for (Point& p : offsets)
                p.y = -p.y;
            Orientation& orientation = rotation.pieces[indexOf(type)][turns];
            orientation.offsets = sorted(offsets);
            orientation.spawn = {4, 19};
            orientation.kicks[(turns + 1) % 4] = {{0, 0}};
        }
    }
    return rotation;
}

} // namespace

const Rules& classicRules()
{
    static const Rules rules{
        .set = rulesets::classic,
        .name = "classic",
        .actions = {Action::Left, Action::Right, Action::Down, Action::Rotate, Action::Drop},
        .visibleRows = 22,
        .topOut = Rules::TopOut::AnyCellAbove,
        .dealing = {Dealing::Method::UniformTurned, 1},
        .rotation = classicRotation(),
        .timing = ContinuousTiming{{{1, 500ms}}, ContinuousTiming::SoftDrop::RepeatsAndLocks, 300ms},
        .scoring = {.points = tenForEachRow},
    };
    return rules;
}

const Rules& basicRules()
{
    static const Rules rules{
        .set = rulesets::basic,
        .name = "basic",
        .actions = {Action::Left, Action::Right, Action::Down, Action::Rotate},
        .visibleRows = 20,
        .topOut = Rules::TopOut::TopRowTaken,
        .rotation = basicRotation(),
        .timing = ContinuousTiming{{{1, 1000ms}}},
        .scoring = {.points = tenForEachRow},
    };
    return rules;
}

} // namespace fangkuai
