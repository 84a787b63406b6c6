#include "data/formats/ReplayLines.h"

namespace fangkuai {

bool ReplayLines::next()
{
    for (line_.words.clear(); line_.words.empty() && !rest_.empty(); ++line_.number) {
        line_.text = rest_.substr(0, rest_.find('\n'));
        line_.terminated = line_.text.size() < rest_.size();
        rest_.remove_prefix(line_.text.size() + (line_.terminated ? 1 : 0));
        line_.words = wordsOf(line_.text);
    }
    return !line_.words.empty();
}

Failure ReplayLines::nonsense(const Line& line)
{
    return {tr("The replay was edited or damaged: line %1, \"%2\", makes no sense there.")
                .arg(line.number)
                .arg(excerpt(line.text))};
}

} // namespace fangkuai
