#include "formats/Fumen.h"
#include "formats/ReplayFile.h"
#include "formats/Scenario.h"
#include "fuzz/Targets.h"
#include "replay/Playback.h"
#include "support/State.h"

namespace fangkuai::test {

Breach fuzzReplay(const QByteArray& input)
{
    const auto read = readReplay(input);
    const auto* playthrough = std::get_if<Playthrough>(&read);
    if (playthrough == nullptr)
        return std::nullopt;
    const auto again = readReplay(replayText(playthrough->replay()));
    if (const auto* same = std::get_if<Playthrough>(&again); same == nullptr || same->replay() != playthrough->replay())
        return "the replay does not survive writing and reading";
    Playback playback(playthrough->replay());
    playback.seek(playback.length());
    return stateOf(playback.match()) == stateOf(playthrough->match()) ? Breach() : "watching differs from verifying";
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
    const auto read = Fumen::read(QString::fromUtf8(input));
    const auto* board = std::get_if<Board>(&read);
    if (board == nullptr)
        return std::nullopt;
    const auto again = Fumen::read(Fumen::write(*board));
    const auto* same = std::get_if<Board>(&again);
    return same != nullptr && *same == *board ? Breach() : "the board does not survive writing and reading";
}

} // namespace fangkuai::test
