#include "storage/Notes.h"

#include <algorithm>

namespace fangkuai {

bool SavedPosition::isValid() const
{
    Setup practice = Setup::of(GameKind::Practice);
    practice.start = start;
    return !name.isEmpty() && name.isValidUtf16() && name.toUcs4().size() <= longestName && practice.isValid();
}

void Notes::add(const SavedPosition& position)
{
    const auto comesBefore = [](const QString& one, const QString& other) {
        const int order = one.compare(other, Qt::CaseInsensitive);
        return order != 0 ? order < 0 : one < other;
    };
    const auto place = std::ranges::lower_bound(positions, position.name, comesBefore, &SavedPosition::name);
    if (place != positions.end() && place->name == position.name)
        *place = position;
    else
        positions.insert(place, position);
}

} // namespace fangkuai
