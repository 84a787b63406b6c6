#include "data/content/PastedOpener.h"
#include "data/formats/Fields.h"
#include "data/formats/Fumen.h"
#include "data/formats/ReplayFile.h"
#include "data/formats/Scenario.h"
#include "data/import/GameFile.h"
#include "data/import/TranscriptCursor.h"
#include "data/profile/CustomGameText.h"
#include "data/profile/OwnOpener.h"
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

Breach breachIn(TranscriptCursor cursor)
{
    const Transcript& transcript = cursor.transcript();
    cursor.advanceTo(cursor.length());
    if (!std::ranges::is_sorted(transcript.stills, {}, &Transcript::Still::at)
        || transcript.stills.front().at != Millis::zero())
        return "the stills are out of order";
    for (const Transcript::Still& still : transcript.stills) {
        if (still.nextDealt + still.previews > std::ssize(transcript.dealt))
            return "a preview was never dealt";
    }
    for (std::size_t turn = 0; turn < transcript.turns.size(); turn += 1 + transcript.turns.size() / 8) {
        if (!transcript.setupFrom(turn).isValid())
            return "a turn cannot be played from";
    }
    return std::nullopt;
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

Breach fuzzImport(const QByteArray& input)
{
    GameFile read = readGames(input);
    auto* imported = std::get_if<ImportedFile>(&read);
    if (imported == nullptr)
        return std::nullopt;
    const auto file = std::make_shared<const ImportedFile>(std::move(*imported));
    for (std::size_t round = 0; round < file->rounds.size(); ++round) {
        for (std::size_t player = 0; player < file->rounds[round].size(); ++player) {
            if (file->rounds[round][player].transcript() == nullptr)
                continue;
            if (const Breach breach = breachIn(TranscriptCursor(file, round, player)))
                return breach;
        }
    }
    return std::nullopt;
}

Breach fuzzCustom(const QByteArray& input)
{
    const auto read = CustomGameText::read(input);
    const auto* named = std::get_if<NamedGame>(&read);
    if (named == nullptr)
        return std::nullopt;
    if (!named->game.setup().isValid())
        return "the game cannot be played";
    const auto again = CustomGameText::read(CustomGameText::fileOf(*named));
    const auto* same = std::get_if<NamedGame>(&again);
    return same != nullptr && same->game == named->game ? Breach() : "the game does not survive writing and reading";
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

    const auto pasted = content::PastedOpener::read(text);
    if (const auto* opener = std::get_if<content::PastedOpener>(&pasted)) {
        const OwnOpener own{opener->opener()};
        if (OwnOpener::read(FieldReader(own.fields().text())) != own)
            return "a pasted opener does not survive storing";
    }

    const auto again = Fumen::readPages(Fumen::write(*pages));
    const auto* same = std::get_if<std::vector<FumenPage>>(&again);
    return same != nullptr && std::ranges::equal(*pages, *same, survivedAs)
        ? Breach()
        : "the pages do not survive writing and reading";
}

} // namespace fangkuai::test
