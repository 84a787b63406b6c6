#include "app/CommandLine.h"

#include "base/Text.h"
#include "base/Translations.h"

#include <QCommandLineParser>
#include <QFile>

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace fangkuai {
namespace {

QString gameNames()
{
    QStringList names;
    for (const GameInfo& info : allGames())
        names.append(toQString(info.name));
    return names.join(", ");
}

QStringList languageCodes()
{
    QStringList codes;
    for (const Language& language : allLanguages())
        codes.append(language.code);
    return codes;
}

/// Inserts the default port after a bare --host, because QCommandLineParser has no option whose value may be left out.
QStringList withPortToHost(QStringList arguments)
{
    const qsizetype index = arguments.indexOf("--host");
    if (index >= 0 && arguments.value(index + 1, "--").startsWith("--"))
        arguments.insert(index + 1, QString::number(net::defaultPort));
    return arguments;
}

} // namespace

void CommandLine::Exit::show() const
{
    const QString text = status == 0 ? message : "fangkuai: " + message;
#ifdef Q_OS_WIN
    // A program with no console has nowhere to print, unless its output is redirected.
    if (GetFileType(GetStdHandle(status == 0 ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"Fangkuai", status == 0 ? MB_OK : MB_ICONERROR);
        return;
    }
#endif
    std::fprintf(status == 0 ? stdout : stderr, "%s\n", qPrintable(text.trimmed()));
}

void CommandLine::describe(QCommandLineParser& parser)
{
    parser.setApplicationDescription(tr("A falling-block game with classic and modern rules, replays and a coach."));
    parser.addOptions({
        {"play", tr("Start this game at once: %1.").arg(gameNames()), tr("GAME")},
        {"player", tr("Play as this player, who is added if need be."), tr("NAME")},
        {"seed", tr("Deal the pieces of this seed. Such games are not ranked."), "N"},
        {"host", tr("Host a match on the local network, on port %1 unless another follows.").arg(net::defaultPort),
         '[' + tr("PORT") + ']'},
        {"join", tr("Join the match that is hosted at this address."), tr("ADDRESS[:PORT]")},
        {"computer",
         tr("Let the computer play your side of a network match, at this level or as this animal. It accepts any "
            "guest."),
         "1-5"},
        {"language", tr("Use this language, for this run only."), languageCodes().join('|')},
        {{"h", "help"}, tr("Show this help.")},
        {{"v", "version"}, tr("Show the version.")},
    });
    parser.addPositionalArgument(tr("FILE"), tr("A replay to watch (.fkreplay, .ttr or .ttrm), or a custom game."),
                                 '[' + tr("FILE") + ']');
}

std::variant<CommandLine, CommandLine::Exit> CommandLine::parse(const QStringList& arguments)
{
    // A first pass finds the language, so that the second can give its help and errors in that language.
    QCommandLineParser firstPass;
    describe(firstPass);
    firstPass.parse(withPortToHost(arguments));
    Translations translations;
    translations.use(languageOfCode(firstPass.value("language")).value_or(systemLanguage));

    QCommandLineParser parser;
    describe(parser);
    if (!parser.parse(withPortToHost(arguments)))
        return Exit{parser.errorText()};
    if (parser.isSet("help"))
        return Exit{parser.helpText(), 0};
    if (parser.isSet("version"))
        return Exit{"fangkuai " FANGKUAI_VERSION, 0};
    return read(parser);
}

std::variant<CommandLine, CommandLine::Exit> CommandLine::read(const QCommandLineParser& parser)
{
    const QString game = parser.value("play");
    const QString seed = parser.value("seed");
    const QString language = parser.value("language");
    const QStringList files = parser.positionalArguments();
    CommandLine line{gameNamed(game.toLower().toStdString()), numberIn<std::uint64_t>(seed.toStdString()),
                     languageOfCode(language), files.value(0)};

    if (parser.isSet("play") && !line.game)
        return Exit{tr("--play: there is no game \"%1\". The games are %2.").arg(game, gameNames())};
    if (parser.isSet("seed") && !line.seed)
        return Exit{tr("--seed: \"%1\" is no whole number from 0 to %2.").arg(seed, QString::number(UINT64_MAX))};
    if (parser.isSet("language") && !line.language)
        return Exit{tr("--language: there is no language \"%1\". The languages are %2.")
                        .arg(language, languageCodes().join(", "))};
    if (files.size() > (line.game ? 0 : 1))
        return Exit{tr("\"%1\" is one argument too many: give one file, or --play.").arg(files.back())};
    if (!files.isEmpty() && !QFile::exists(line.replayFile))
        return Exit{tr("There is no file \"%1\".").arg(line.replayFile)};
    if (const std::optional<Exit> exit = line.readPlayer(parser))
        return *exit;
    if (const std::optional<Exit> exit = line.readNetwork(parser))
        return *exit;
    return line;
}

std::optional<CommandLine::Exit> CommandLine::readPlayer(const QCommandLineParser& parser)
{
    if (!parser.isSet("player"))
        return std::nullopt;
    const QString name = parser.value("player");
    player = plainName(name);
    if (player->isEmpty() || name.simplified().toUcs4().size() > longestPlayerName)
        return Exit{tr("--player: a name needs 1 to %2 characters, which \"%1\" does not have.")
                        .arg(excerpt(name.toStdString()), QString::number(longestPlayerName))};
    return std::nullopt;
}

/// The five levels are the animals that win medals, and have the same numbers.
std::optional<Animal> CommandLine::animalCalled(const QString& name)
{
    constexpr Range<int> levels{1, 5};
    const int level = numberIn<int>(name.toStdString()).value_or(0);
    return levels.contains(level) ? animalNumbered(level) : animalNamed(name.toLower().toStdString());
}

std::optional<CommandLine::Exit> CommandLine::readNetwork(const QCommandLineParser& parser)
{
    const QString level = parser.value("computer");
    port = net::portIn(parser.value("host"));
    destination = parser.isSet("join") ? net::Destination::parse(parser.value("join")) : std::nullopt;
    standIn = animalCalled(level);

    if (parser.isSet("host") && !port)
        return Exit{tr("--host: \"%1\" is no port from 1 to 65535.").arg(parser.value("host"))};
    if (parser.isSet("join") && !destination) {
        return Exit{tr("--join: \"%1\" is no address. Give one such as 192.168.1.20, or 192.168.1.20:5000 with a port.")
                        .arg(parser.value("join"))};
    }
    if (parser.isSet("computer") && !standIn)
        return Exit{tr("--computer: \"%1\" is neither a level from 1 to 5 nor an animal, such as tiger.").arg(level)};
    if (standIn && !port && !destination)
        return Exit{tr("--computer goes with --host or --join.")};
    const std::array starts{game.has_value(), !replayFile.isEmpty(), port.has_value(), destination.has_value()};
    if (std::ranges::count(starts, true) > 1)
        return Exit{tr("Give only one of --play, --host, --join and a replay.")};
    return std::nullopt;
}

} // namespace fangkuai
