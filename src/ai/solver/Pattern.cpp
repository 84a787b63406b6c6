#include "ai/solver/Pattern.h"

#include "game/core/Notation.h"

#include <charconv>

namespace fangkuai::solver {
namespace {

std::vector<std::string_view> splitAt(char separator, std::string_view text)
{
    std::vector<std::string_view> fields;
    for (std::size_t start = 0; start <= text.size(); start += fields.back().size() + 1)
        fields.push_back(text.substr(start, text.find(separator, start) - start));
    return fields;
}

std::string inCapitalsWithoutSpaces(std::string_view written)
{
    std::string text(written);
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
    // std::toupper() depends on the locale, and in Turkish that matters for an i.
    for (char& c : text)
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return text;
}

bool takePrefix(std::string_view& text, char prefix)
{
    const bool isThere = text.starts_with(prefix);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

/// Takes a letter, `*`, `[LETTERS]` or `[^LETTERS]` off the front of \a text, which is not empty.
std::variant<Pattern::PieceSet, Pattern::Fault> takeSet(std::string_view& text)
{
    using enum Pattern::Fault;
    if (takePrefix(text, '*'))
        return ~Pattern::PieceSet();

    const bool isBracketed = takePrefix(text, '[');
    const bool isInverted = isBracketed && takePrefix(text, '^');
    const std::string_view letters = text.substr(0, isBracketed ? text.find(']') : 1);
    text.remove_prefix(letters.size());
    const std::optional<std::vector<PieceType>> pieces = piecesOf(letters);
    if (!pieces || pieces->empty() || (isBracketed && !takePrefix(text, ']')))
        return UnknownPart;

    Pattern::PieceSet set;
    for (const PieceType type : *pieces)
        set.set(indexOf(type));
    if (set.count() < pieces->size())
        return RepeatedLetter;
    if (isInverted && set.all())
        return EmptySet;
    return isInverted ? ~set : set;
}

/// Takes any `!` or `PN` off the front of \a text, and returns how many pieces to draw. A `P` with no number gives 0.
int takeCount(std::string_view& text, int setSize)
{
    if (takePrefix(text, '!'))
        return setSize;
    if (!takePrefix(text, 'P'))
        return 1;
    int count = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), count).ptr - text.data());
    return count;
}

int queuesOf(const Pattern::Alternative& draws)
{
    int queues = 1;
    for (const Pattern::Draw& draw : draws)
        queues *= static_cast<int>(draw.from.count()) - draw.earlier;
    return queues;
}

std::optional<Pattern::Fault> addParts(Pattern::Alternative& draws, std::string_view written)
{
    using enum Pattern::Fault;
    const std::string parts = inCapitalsWithoutSpaces(written);
    if (parts.empty())
        return EmptyPart;
    for (std::string_view rest = parts; !rest.empty();) {
        const std::variant<Pattern::PieceSet, Pattern::Fault> taken = takeSet(rest);
        if (const auto* fault = std::get_if<Pattern::Fault>(&taken))
            return *fault;
        const auto set = std::get<Pattern::PieceSet>(taken);
        const int size = static_cast<int>(set.count());
        const int count = takeCount(rest, size);
        if (count < 1 || count > size)
            return BadCount;

        // The limit is checked after each piece, before the number of queues can overflow.
        for (int earlier = 0; earlier < count; ++earlier) {
            draws.push_back({set, earlier});
            if (queuesOf(draws) > Pattern::mostQueues)
                return TooManyQueues;
        }
        if (std::ssize(draws) > Pattern::mostPieces)
            return TooManyPieces;
    }
    return std::nullopt;
}

} // namespace

std::variant<Pattern, Pattern::Error> Pattern::parse(std::string_view text)
{
    Pattern pattern;
    int queues = 0;
    for (const std::string_view row : splitAt(';', text)) {
        Alternative& alternative = pattern.alternatives_.emplace_back();
        for (const std::string_view parts : splitAt(',', row)) {
            if (const std::optional<Fault> fault = addParts(alternative, parts))
                return Error{*fault, std::string(parts)};
        }
        queues += queuesOf(alternative);
        if (queues > mostQueues)
            return Error{Fault::TooManyQueues, std::string(row)};
    }
    return pattern;
}

} // namespace fangkuai::solver
