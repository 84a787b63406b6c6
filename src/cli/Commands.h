#pragma once

#include "cli/Console.h"

#include <QCoreApplication>
#include <QStringList>

namespace fangkuai::cli {

struct ListedGame;

/// Implements the commands of fangkuai-cli. Each gets the arguments after its name, whose number run() has checked.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static ExitStatus sim(const QStringList& arguments);
    static ExitStatus replay(const QStringList& arguments);
    static ExitStatus review(const QStringList& arguments);
    static ExitStatus importGames(const QStringList& arguments);
    static ExitStatus fumen(const QStringList& arguments);
    static ExitStatus pc(const QStringList& arguments);
    static ExitStatus puzzle(const QStringList& arguments);
    static ExitStatus perft(const QStringList& arguments);
    static ExitStatus tbp(const QStringList& arguments);

private:
    static QString refusalOf(const ListedGame& game);
};

} // namespace fangkuai::cli
