#include "data/formats/ReplayLines.h"

namespace fangkuai {

bool ReplayLines::next()
{
    for (line_.tokens.clear(); line_.tokens.empty() && !rest_.empty(); ++line_.number) {
        line_.text = rest_.substr(0, rest_.find('\n'));
        line_.terminated = line_.text.size() < rest_.size();
        rest_.remove_prefix(line_.text.size() + (line_.terminated ? 1 : 0));
        line_.tokens = wordsOf(line_.text);
    }
    return !line_.tokens.empty();
}

Failure ReplayLines::unexpected(const TokenizedLine& line)
{
    return {tr("The replay was edited or damaged: line %1, \"%2\", makes no sense there.")
                .arg(line.number)
                .arg(excerpt(line.text))};
}

} // namespace fangkuai
