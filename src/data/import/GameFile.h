#pragma once

#include "data/import/ImportedFile.h"
#include "game/replay/Playthrough.h"

namespace fangkuai {

/// What a file of games turned out to hold: one of our replays, verified, or games that were played elsewhere.
using GameFile = std::variant<Playthrough, ImportedFile, Failure>;

/// Tells the kinds of file apart by their contents, since names are changed on the way.
GameFile readGames(const QByteArray& bytes);
GameFile readGameFile(const QString& path);

} // namespace fangkuai
