#include "solver/Pattern.h"

#include "core/Notation.h"
#include "solver/Search.h"

#include <algorithm>
#include <charconv>

namespace fangkuai::solver {
namespace {

/// `*`, `[LETTERS]` or one letter.
std::optional<std::vector<PieceType>> choiceIn(std::string_view text)
{
    if (text == "*")
        return std::vector(allPieceTypes.begin(), allPieceTypes.end());
    if (text.size() > 2 && text.starts_with('[') && text.ends_with(']'))
        return piecesOf(text.substr(1, text.size() - 2));
    return text.size() == 1 ? piecesOf(text) : std::nullopt;
}

/// 0 unless \a text is a number.
int countIn(std::string_view text)
{
    int count = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, count).ptr == end ? count : 0;
}

} // namespace

std::variant<Pattern, Pattern::Error> Pattern::parse(std::string_view text)
{
    Pattern pattern;
    for (std::size_t start = 0; start <= text.size();) {
        const std::string part(text.substr(start, text.find(',', start) - start));
        if (const std::optional<Fault> fault = pattern.addPart(part))
            return Error{*fault, part};
        start += part.size() + 1;
    }
    return pattern;
}

std::optional<Pattern::Fault> Pattern::addPart(std::string part)
{
    std::erase_if(part, [](char c) { return c == ' ' || c == '\t'; });
    if (part.empty())
        return Fault::EmptyPart;
    // std::toupper() depends on the locale, and in Turkish that matters for an i.
    for (char& c : part)
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;

    const std::size_t p = part.find('P');
    const std::optional<std::vector<PieceType>> choice = choiceIn(std::string_view(part).substr(0, p));
    if (!choice)
        return Fault::UnknownPart;
    if (std::ranges::any_of(allPieceTypes, [&](PieceType type) { return std::ranges::count(*choice, type) > 1; }))
        return Fault::RepeatedLetter;
    const int size = static_cast<int>(choice->size());
    const int count = p == std::string::npos ? 1 : countIn(std::string_view(part).substr(p + 1));
    if (count < 1 || count > size)
        return Fault::BadCount;

    for (int earlier = 0; earlier < count; ++earlier) {
        draws_.push_back({*choice, earlier});
        queueCount_ *= size - earlier;
        if (queueCount_ > mostQueues)
            return Fault::TooManyQueues;
    }
    return length() > mostPieces ? std::optional(Fault::TooManyPieces) : std::nullopt;
}

void Pattern::forEachStart(int pieces, const std::function<void(std::span<const PieceType>)>& visit) const
{
    std::vector<PieceType> start;
    const auto extend = [&](const auto& self) -> void {
        if (std::ssize(start) == std::min(pieces, length())) {
            visit(start);
            return;
        }
        const Draw& draw = draws_[start.size()];
        for (const PieceType type : draw.from) {
            if (std::find(start.end() - draw.earlier, start.end(), type) != start.end())
                continue;
            start.push_back(type);
            self(self);
            start.pop_back();
        }
    };
    extend(extend);
}

std::optional<int> countPerfectClears(const bot::Field& field, const Pattern& pattern, int rows, std::int64_t positions)
{
    const std::optional<Gaps> gaps = Gaps::toFill(field, rows);
    if (!gaps || pattern.length() < gaps->pieces())
        return 0;

    constexpr std::size_t listsKept = 4096;
    Effort effort(positions);
    Search search(effort, listsKept);
    int starts = 0;
    int solved = 0;
    pattern.forEachStart(gaps->pieces() + 1, [&](std::span<const PieceType> start) {
        ++starts;
        solved += search.isSolvable({*gaps, Pieces(start)}) ? 1 : 0;
    });
    return effort.isSpent() ? std::nullopt : std::optional(solved * (pattern.queueCount() / starts));
}

} // namespace fangkuai::solver
