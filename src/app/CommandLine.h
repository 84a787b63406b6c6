#pragma once

#include "base/Language.h"
#include "game/core/Catalog.h"
#include "platform/net/Address.h"

#include <QCoreApplication>

#include <variant>

class QCommandLineParser;

namespace fangkuai {

/// What the program was asked to do.
struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// Nothing is to start: there is only this to say.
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
    /// To host on.
    std::optional<net::Port> port{};
    std::optional<net::Destination> destination{};
    /// Of the computer, if it is to play our seat over the network.
    std::optional<int> standInLevel{};

    static std::variant<CommandLine, Exit> parse(const QStringList& arguments);

private:
    static void describe(QCommandLineParser& parser);
    static std::variant<CommandLine, Exit> read(const QCommandLineParser& parser);
    std::optional<Exit> readNetwork(const QCommandLineParser& parser);
};

} // namespace fangkuai
