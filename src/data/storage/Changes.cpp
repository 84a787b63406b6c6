#include "data/storage/Changes.h"

#include <QStringList>

namespace fangkuai {
namespace {

std::optional<QString> valueIn(const Changes::Values& values, const QString& key)
{
    return values.contains(key) ? std::optional(values[key]) : std::nullopt;
}

} // namespace

Changes Changes::between(const Values& before, const Values& after)
{
    Changes changes;
    for (const QString& key : before.keys() + after.keys()) {
        if (const Change change{valueIn(before, key), valueIn(after, key)}; change.before != change.after)
            changes.byKey[key] = change;
    }
    return changes;
}

Changes::Values Changes::applyTo(Values& values) const
{
    Values refused;
    for (const auto& [key, change] : byKey.asKeyValueRange()) {
        const std::optional<QString> present = valueIn(values, key);
        const bool isOvertaken = present && present != change.before && present != change.after;
        if (change.after)
            (isOvertaken ? refused : values)[key] = *change.after;
        else if (!isOvertaken)
            values.remove(key);
    }
    return refused;
}

} // namespace fangkuai
