#pragma once

#include "base/Language.h"
#include "game/core/Catalog.h"
#include "platform/net/Address.h"

#include <QCoreApplication>

#include <variant>

class QCommandLineParser;

namespace fangkuai {

/// Holds what the program's arguments ask it to do.
struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// Holds a message to show instead of starting the game: the help, the version or an error.
    struct Exit {
        static constexpr int badUsage = 2;

        QString message;
        int status = badUsage;

        void show() const;
    };

    std::optional<GameKind> game;
    std::optional<std::uint64_t> seed;
    std::optional<Language> language;
    QString replayFile;
    /// The port on which to host a network match.
    std::optional<net::Port> port{};
    std::optional<net::Destination> destination{};
    /// The level at which the computer plays the local seat of a network match, if it is to do so.
    std::optional<Animal> standIn{};
    /// The name of the player to begin with, if that is not to be whoever played last.
    std::optional<QString> player{};

    static std::variant<CommandLine, Exit> parse(const QStringList& arguments);

private:
    static void describe(QCommandLineParser& parser);
    static std::variant<CommandLine, Exit> read(const QCommandLineParser& parser);
    std::optional<Exit> readPlayer(const QCommandLineParser& parser);
    std::optional<Exit> readNetwork(const QCommandLineParser& parser);
    static std::optional<Animal> animalCalled(const QString& name);
};

} // namespace fangkuai
