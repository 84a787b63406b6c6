#include "Corpus.h"

#include "data/import/GameFile.h"

#include <QDir>
#include <QRegularExpression>

#include <cstdio>

namespace fangkuai::test {
namespace {

QStringList linesOf(const QString& path)
{
    QFile file(path);
    const QString text = file.open(QIODevice::ReadOnly) ? QTextStream(&file).readAll() : QString();
    return text.trimmed().split(QRegularExpression(R"(\s*\R\s*)"), Qt::SkipEmptyParts);
}

void report(const QString& where, const Failure& failure)
{
    std::fprintf(stderr, "%s: %s\n", qPrintable(where), qPrintable(failure.message));
}

void add(Corpus::Player& player, Corpus::Game game)
{
    player.pieces += static_cast<int>(game.transcript->turns.size());
    player.attack += game.transcript->stills.back().attack;
    player.time += game.transcript->length;
    player.games.push_back(std::move(game));
}

} // namespace

Corpus Corpus::read(const QString& folder)
{
    const QDir dir(folder);
    std::map<QString, Player> byName;
    for (const QString& name : dir.entryList({"*.ttrm"}, QDir::Files, QDir::Name)) {
        GameFile read = readGameFile(dir.filePath(name));
        if (const auto* failure = std::get_if<Failure>(&read))
            report(name, *failure);
        if (!std::holds_alternative<ImportedFile>(read))
            continue;
        const auto file = std::make_shared<const ImportedFile>(std::get<ImportedFile>(std::move(read)));
        for (int number = 1; const ImportedFile::Round& round : file->rounds) {
            const QString where = QStringLiteral("%1 %2").arg(name).arg(number++);
            for (const ImportedGame& game : round) {
                if (game.transcript() == nullptr)
                    report(where, std::get<Failure>(game.played));
                else if (!game.transcript()->turns.empty())
                    add(byName[game.name], {where, {file, game.transcript()}, game.isWinner});
            }
        }
    }

    QStringList marks = linesOf(dir.filePath("players.txt"));
    Corpus corpus;
    for (auto& [name, player] : byName) {
        player.name = name;
        player.isHeldOut = marks.removeAll("hold-out " + name) > 0;
        if (marks.removeAll("leave-out " + name) == 0)
            corpus.players.push_back(std::move(player));
    }
    for (const QString& mark : std::as_const(marks))
        report("players.txt",
               {QStringLiteral("\"%1\" neither holds out nor leaves out a player of these matches").arg(mark)});
    return corpus;
}

} // namespace fangkuai::test
