#include "game/core/RuleSet.h"

#include "game/core/Rules.h"

#include <algorithm>
#include <cassert>

namespace fangkuai {
namespace {

Rules narrowed(RuleSet set)
{
    Rules rules = *set.whole();
    rules.set = set;
    rules.dealing.previews -= set.hiddenPreviews;
    if (set.barsHold)
        std::erase(rules.actions, Action::Hold);
    return rules;
}

std::vector<Rules> allNarrowedRules()
{
    std::vector<Rules> all;
    for (const Rules* rules : allRules()) {
        for (std::uint8_t hidden = 0; hidden <= rules->dealing.previews && rules->set.isLikeModern(); ++hidden) {
            for (const bool barsHold : {false, true})
                all.push_back(narrowed({rules->set.base, hidden, barsHold}));
        }
    }
    return all;
}

} // namespace

bool RuleSet::isValid() const
{
    return indexOf(base) < allRules().size()
        && (*this == whole() || (isLikeModern() && hiddenPreviews <= whole()->dealing.previews));
}

const Rules& RuleSet::operator*() const
{
    if (*this == whole())
        return *allRules()[indexOf(base)];
    assert(isValid());
    static const std::vector<Rules> all = allNarrowedRules();
    return *std::ranges::find(all, *this, &Rules::set);
}

} // namespace fangkuai
