#pragma once

#include "base/Text.h"
#include "game/replay/Playthrough.h"

// The .fkreplay format, as docs/replay-format.md describes it.
namespace fangkuai {

inline constexpr std::string_view replayMagic = "fangkuai-replay";
/// The version that is written. It and all earlier versions can be read.
inline constexpr int replayFormatVersion = 3;
inline constexpr qsizetype largestReplay = qsizetype{16} * 1024 * 1024;
inline constexpr QLatin1StringView replaySuffix(".fkreplay");

/// No header that we write is longer.
inline constexpr qsizetype longestReplayHeader = 16384;

QByteArray replayHeader(const Replay& replay);
/// Returns the lines for the entries of the log from \a begin up to, but not including, \a end.
QByteArray replayLogText(const Replay& replay, std::size_t begin, std::size_t end);
QByteArray replayText(const Replay& replay);

/// Reads a replay and plays it to its end, verifying every check. A truncated replay plays as far as it goes.
OrFailure<Playthrough> readReplay(const QByteArray& bytes);
OrFailure<Playthrough> readReplayFile(const QString& path);
/// Whether the header in \a bytes is refused for coming from a later release, and not for damage.
bool replayNeedsUpdate(const QByteArray& bytes);
/// Returns when the game began, reading only the file's header. Returns nothing if that cannot be read.
std::optional<std::chrono::sys_seconds> dateOfReplayFile(const QString& path);

} // namespace fangkuai
