#pragma once

#include "data/import/GameFile.h"
#include "support/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// The samples were played by a script of ours. Beside each is what an independent program made of it: the round, the
// player, the piece, its cells, its spin, the rows cleared and the attack.
namespace fangkuai::test {

inline QByteArray importSample(const QString& name)
{
    return contentsOf(testFilePath("samples/import/" + name));
}

/// Returns a match of at least this many \a bytes, which repeats a sample's rounds.
inline QByteArray sampleMatchOf(qsizetype bytes)
{
    QJsonObject match = QJsonDocument::fromJson(importSample("league.ttrm")).object();
    const QJsonArray sample = match.value("replay")["rounds"].toArray();
    QJsonArray rounds;
    for (qsizetype size = 0; size < bytes;
         size += QJsonDocument(rounds.last().toArray()).toJson(QJsonDocument::Compact).size())
        rounds.append(sample[rounds.size() % sample.size()]);
    match["replay"] = QJsonObject{{"rounds", rounds}};
    return QJsonDocument(match).toJson(QJsonDocument::Compact);
}

inline ImportedFile imported(const QByteArray& bytes)
{
    return std::get<ImportedFile>(readGames(bytes));
}

} // namespace fangkuai::test
