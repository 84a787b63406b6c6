#include "ai/solver/Pattern.h"

#include "ai/solver/GapSearch.h"
#include "game/core/Notation.h"

#include <algorithm>
#include <charconv>
#include <iterator>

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

} // namespace

/// Walks the tree of all queues depth first. At each node it keeps the alternatives that allow the pieces so far, so a
/// queue that several of them give is reached only once, and no queue needs to be remembered.
class Pattern::Enumerator {
public:
    explicit Enumerator(const Pattern& pattern)
    {
        for (const Alternative& alternative : pattern.alternatives_)
            matching_.push_back(&alternative);
    }

    /// Counts the queues that begin with the pieces so far.
    int countQueues()
    {
        if (matching_.size() == 1)
            return matching_.front()->endingsAfter(start_.size());
        int queues = isWholeQueue() ? 1 : 0;
        forEachNextPiece([&] { queues += countQueues(); });
        return queues;
    }

    void visitStarts(int pieces, const Visitor& visit)
    {
        if (std::ssize(start_) == pieces) {
            const int queues = countQueues();
            visit(start_, queues);
            return;
        }
        if (isWholeQueue())
            visit(start_, 1);
        forEachNextPiece([&] { visitStarts(pieces, visit); });
    }

private:
    [[nodiscard]] bool isWholeQueue() const
    {
        return std::ranges::any_of(matching_,
                                   [this](const Alternative* each) { return each->draws.size() == start_.size(); });
    }

    template <class Function>
    void forEachNextPiece(Function descend)
    {
        const std::vector<const Alternative*> candidates = matching_;
        for (const PieceType next : allPieceTypes) {
            matching_.clear();
            std::ranges::copy_if(candidates, std::back_inserter(matching_),
                                 [&](const Alternative* each) { return each->allows(start_, next); });
            if (matching_.empty())
                continue;
            start_.push_back(next);
            descend();
            start_.pop_back();
        }
        matching_ = candidates;
    }

    std::vector<PieceType> start_;
    std::vector<const Alternative*> matching_;
};

std::variant<Pattern, Pattern::Error> Pattern::parse(std::string_view text)
{
    Pattern pattern;
    int queues = 0;
    for (const std::string_view row : splitAt(';', text)) {
        Alternative& alternative = pattern.alternatives_.emplace_back();
        for (const std::string_view parts : splitAt(',', row)) {
            if (const std::optional<Fault> fault = alternative.addParts(parts))
                return Error{*fault, std::string(parts)};
        }
        queues += alternative.endingsAfter(0);
        if (queues > mostQueues)
            return Error{Fault::TooManyQueues, std::string(row)};
    }
    return pattern;
}

std::optional<Pattern::Fault> Pattern::Alternative::addParts(std::string_view written)
{
    const std::string parts = inCapitalsWithoutSpaces(written);
    if (parts.empty())
        return Fault::EmptyPart;
    for (std::string_view rest = parts; !rest.empty();) {
        const std::variant<PieceSet, Fault> taken = takeSet(rest);
        if (const auto* fault = std::get_if<Fault>(&taken))
            return *fault;
        const PieceSet set = std::get<PieceSet>(taken);
        const int size = static_cast<int>(set.count());
        const int count = takeCount(rest, size);
        if (count < 1 || count > size)
            return Fault::BadCount;

        // The limit is checked after each piece, before the number of queues can overflow.
        for (int earlier = 0; earlier < count; ++earlier) {
            draws.push_back({set, earlier});
            if (endingsAfter(0) > mostQueues)
                return Fault::TooManyQueues;
        }
        if (std::ssize(draws) > mostPieces)
            return Fault::TooManyPieces;
    }
    return std::nullopt;
}

int Pattern::Alternative::endingsAfter(std::size_t drawn) const
{
    int endings = 1;
    for (const Draw& draw : std::span(draws).subspan(drawn))
        endings *= static_cast<int>(draw.from.count()) - draw.earlier;
    return endings;
}

bool Pattern::Alternative::allows(std::span<const PieceType> start, PieceType next) const
{
    if (start.size() == draws.size())
        return false;
    const Draw& draw = draws[start.size()];
    return draw.from[indexOf(next)] && std::ranges::count(start.last(draw.earlier), next) == 0;
}

int Pattern::queueCount() const
{
    return Enumerator(*this).countQueues();
}

void Pattern::forEachStart(int pieces, const Visitor& visit) const
{
    Enumerator(*this).visitStarts(pieces, visit);
}

std::optional<int> countPerfectClears(Field field, const Pattern& pattern, int rows, std::int64_t positions)
{
    const Column fullRows = field.fullRows();
    field.removeRows(fullRows);
    const int rowsLeft = rows - countBits(fullRows);
    if (fullRows != 0 && rowsLeft == 0 && field.stackHeight() == 0)
        return pattern.queueCount();
    const std::optional<Gaps> gaps = Gaps::toFill(field, rowsLeft);
    if (!gaps)
        return 0;

    constexpr std::size_t listsKept = 4096;
    Effort effort(positions);
    GapSearch search(rulesets::modern, effort, listsKept);
    int solved = 0;
    pattern.forEachStart(gaps->pieces() + 1, [&](std::span<const PieceType> start, int queues) {
        if (std::ssize(start) >= gaps->pieces() && search.isSolvable({*gaps, Pieces(start)}))
            solved += queues;
    });
    return effort.isSpent() ? std::nullopt : std::optional(solved);
}

} // namespace fangkuai::solver
