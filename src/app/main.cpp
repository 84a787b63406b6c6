#include "app/CommandLine.h"
#include "platform/desktop/InputMethod.h"
#include "platform/desktop/TerminationWatcher.h"
#include "platform/input/KeyboardWatcher.h"
#include "play/engine/ShortcutGuard.h"
#include "window/shell/MainWindow.h"
#include "window/shell/Navigator.h"
#include "window/shell/Services.h"

#include <QApplication>

#include <csignal>
#include <thread>

#ifdef Q_OS_LINUX
#include <fontconfig/fontconfig.h>
#endif

namespace fangkuai {
namespace {

/// Parses the arguments before there is a GUI application, so that --help and errors need no display.
std::variant<CommandLine, CommandLine::Exit> parseArguments(int& argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    reachFcitxThroughIBus(QCoreApplication::libraryPaths());
    return CommandLine::parse(QCoreApplication::arguments());
}

QIcon programIcon()
{
    QIcon icon;
    for (const int size : {16, 32, 48, 128})
        icon.addFile(QStringLiteral(":/icons/fangkuai-%1.png").arg(size), {size, size});
    return icon;
}

void openFirstPage(Navigator& navigator, const CommandLine& line)
{
    if (line.game == GameKind::Journey)
        navigator.go(JourneyTab::Scroll);
    else if (line.game)
        navigator.games().playAtOnce(*line.game);
    else if (line.port)
        navigator.host(line.port);
    else if (line.destination)
        navigator.join(*line.destination);
    else
        navigator.go(Screen::Home);
}

int run(const CommandLine& line)
{
    QApplication::setApplicationName("fangkuai");
    QApplication::setApplicationVersion(FANGKUAI_VERSION);

#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A write beyond `ulimit -f` must fail like any other, and not end the program.
#endif

    const auto keyboardWatcher = watchKeyboard();
    Services services(Paths::standard(), systemClock(), line.language, {net::Config::Scope::Network});
    if (const auto refusal = line.player ? services.context().profiles.switchToNamed(*line.player) : std::nullopt) {
        CommandLine::Exit{"--player: " + refusal->message}.show();
        return CommandLine::Exit::badUsage;
    }

    std::optional<ShortcutGuard> shortcutGuard;
    const auto prepareSession = [&] {
        Session& session = services.context().session;
        session.setSeed(line.seed);
        session.setStandIn(line.standIn);
        shortcutGuard.emplace(session.engine());
    };
    const auto startBackgroundWork = [&services] {
        services.context().backgroundReview.start();
        services.context().pastFeats.start();
    };
    prepareSession();
    QObject::connect(&services, &Services::playerAboutToChange, [&shortcutGuard] { shortcutGuard.reset(); });
    QObject::connect(&services, &Services::playerChanged, prepareSession);
    QObject::connect(&services, &Services::playerChanged, startBackgroundWork);

    MainWindow window(services);
    QObject::connect(&window, &MainWindow::launched, startBackgroundWork);
    // Reading the first picture file loads Qt's image plugins, which the first frame need not wait for.
    QObject::connect(&window, &MainWindow::launched, [] { QApplication::setWindowIcon(programIcon()); });
    // When Windows logs off, exec() may never return.
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, &window, [&services] { finishSaving(services.context()); });
#ifdef Q_OS_UNIX
    const TerminationWatcher terminationWatcher;
    QObject::connect(&terminationWatcher, &TerminationWatcher::terminationRequested, &window, [&window] {
        window.prepareToEnd();
        // quit() would close the window, which may ask a question that nobody is there to answer.
        QCoreApplication::exit();
    });
#endif
    // The window is shown first, so that the page is built while the window manager is busy with it.
    window.show();
    openFirstPage(window.navigator(), line);
    if (!line.replayFile.isEmpty())
        window.navigator().openFile(line.replayFile);
    return QApplication::exec();
}

} // namespace
} // namespace fangkuai

int main(int argc, char** argv)
{
    using fangkuai::CommandLine;
    const auto parsed = fangkuai::parseArguments(argc, argv);
    if (const auto* exit = std::get_if<CommandLine::Exit>(&parsed)) {
        exit->show();
        return exit->status;
    }
#ifdef Q_OS_LINUX
    // Fontconfig takes a sixth of the launch to read its settings, so it does that while Qt connects to the display.
    const std::jthread fontLoader(FcInit);
#endif
    const QApplication application(argc, argv);
    return fangkuai::run(std::get<CommandLine>(parsed));
}
