#include "ai/coach/Reason.h"

#include "game/core/Notation.h"

namespace fangkuai::coach {
namespace {

constexpr auto reasonNames = std::to_array<std::string_view>(
    {"tops-out", "misses-perfect-clear", "wastes-t-spin", "spoils-t-spin", "misses-t-spin", "blocks-well",
     "covers-hole", "buries-hole", "breaks-back-to-back", "misses-quad", "misses-clear", "slows-digging", "burns-rows",
     "leaves-deep-gap", "stacks-too-high", "roughens-surface", "misfits-next-pieces", "ignores-garbage"});
static_assert(reasonNames.size() == reasonCount);

} // namespace

std::string_view nameOf(Reason reason)
{
    return reasonNames[indexOf(reason)];
}

std::optional<Reason> reasonNamed(std::string_view name)
{
    return valueNamed<Reason>(reasonNames, name);
}

} // namespace fangkuai::coach
