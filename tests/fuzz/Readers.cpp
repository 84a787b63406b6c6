#include "data/formats/Fumen.h"
#include "data/formats/ReplayFile.h"
#include "data/formats/Scenario.h"
#include "fuzz/Targets.h"
#include "game/replay/ReplayCursor.h"
#include "support/State.h"

#include <algorithm>

namespace fangkuai::test {
namespace {

/// Whether \a again equals \a page, allowing for a comment that was cut. Another writer may have escaped fewer
/// characters than ours does, so a comment that fitted there can be too long here.
bool survivedAs(FumenPage page, const FumenPage& again)
{
    constexpr int alwaysFits = 680;
    if (again.comment.size() > alwaysFits && again.comment.endsWith(u"...")
        && page.comment.startsWith(again.comment.chopped(3))) {
        page.comment = again.comment;
    }
    return page == again;
}

} // namespace

Breach fuzzReplay(const QByteArray& input)
{
    const auto read = readReplay(input);
    const auto* playthrough = std::get_if<Playthrough>(&read);
    if (playthrough == nullptr)
        return std::nullopt;
    const auto again = readReplay(replayText(playthrough->replay()));
    if (const auto* same = std::get_if<Playthrough>(&again); same == nullptr || same->replay() != playthrough->replay())
        return "the replay does not survive writing and reading";
    ReplayCursor cursor(playthrough->replay());
    cursor.seek(cursor.length());
    return stateOf(cursor.match()) == stateOf(playthrough->match()) ? Breach() : "watching differs from verifying";
}

Breach fuzzScenario(const QByteArray& input)
{
    const auto read = Scenario::fromJson(cleanText(input));
    const auto* scenario = std::get_if<Scenario>(&read);
    if (scenario == nullptr)
        return std::nullopt;
    return pieceFits(scenario->play()) ? Breach() : "the piece overlaps";
}

Breach fuzzFumen(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    const auto first = Fumen::read(text);
    const auto* board = std::get_if<Board>(&first);
    const auto read = Fumen::readPages(text);
    const auto* pages = std::get_if<std::vector<FumenPage>>(&read);
    if (pages == nullptr)
        return board == nullptr || !Fumen::leftOutByRead(text).isEmpty() ? Breach() : "damage goes unmentioned";
    if (board == nullptr || *board != pages->front().board)
        return "the first board differs from the first page's";

    Setup setup = Setup::of(GameKind::Practice);
    setup.start = Fumen::positionAt(*pages, pages->size() / 2);
    setup.start.board.removeFullRows(); // An edit may leave full rows, but a game cannot start with them.
    if (!setup.isValid())
        return "a page cannot be played from";

    const auto again = Fumen::readPages(Fumen::write(*pages));
    const auto* same = std::get_if<std::vector<FumenPage>>(&again);
    return same != nullptr && std::ranges::equal(*pages, *same, survivedAs)
        ? Breach()
        : "the pages do not survive writing and reading";
}

} // namespace fangkuai::test
