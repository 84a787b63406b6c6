#pragma once

#include "data/import/GameFile.h"
#include "support/Files.h"

// The samples were played by a script of ours. Beside each is what an independent program made of it: the round, the
// player, the piece, its cells, its spin, the rows cleared and the attack.
namespace fangkuai::test {

inline QByteArray importSample(const QString& name)
{
    return contentsOf(testFilePath("samples/import/" + name));
}

inline ImportedFile imported(const QByteArray& bytes)
{
    return std::get<ImportedFile>(readGames(bytes));
}

} // namespace fangkuai::test
