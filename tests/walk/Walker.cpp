#include "walk/Walker.h"

#include "platform/net/HostHandshake.h"
#include "support/Files.h"
#include "walk/SlowDisk.h"
#include "window/home/PlayersPage.h"
#include "window/kit/PlayerButton.h"
#include "window/play/WarmUpPage.h"
#include "window/viewer/ViewerPage.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>

namespace fangkuai::test {
namespace {

using namespace std::chrono_literals;

QList<QAction*> commandsOf(const QMenu& menu)
{
    QList<QAction*> commands;
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr)
            commands << commandsOf(*action->menu());
        else if (!action->isSeparator())
            commands << action;
    }
    return commands;
}

} // namespace

Walker::Walker(std::uint64_t seed) : random_(seed)
{
    QObject::connect(&peer_.lobby, &net::Lobby::paired, [this](net::Pairing& pairing) {
        ++networkMatches_;
        peer_.session.playRemote(std::move(pairing));
    });
    otherWindow_.show();
    deliverEvents();
}

Walker::~Walker()
{
    SlowDisk::instance().release();
}

void Walker::step()
{
    struct Kind {
        int weight;
        QString (Walker::*take)();
        bool needsFocus = false;
        bool mayPlay = false;
    };
    static const std::array<Kind, 12> kinds{{
        {18, &Walker::chooseFromMenu, true},
        {16, &Walker::clickButton, true},
        {2, &Walker::changePlayer, true},
        {12, &Walker::tapKey, true, true},
        {6, &Walker::dropPieces, true, true},
        {3, &Walker::dropFile},
        {3, &Walker::takeOver, true},
        {12, &Walker::passTime},
        {6, &Walker::moveFocus},
        {12, &Walker::answerFromStorage},
        {2, &Walker::host, true},
        {8, &Walker::movePeer},
    }};
    constexpr int totalWeight = 100;
    int left = random_.below(totalWeight);
    const Kind& kind = *std::ranges::find_if(kinds, [&](const Kind& each) { return (left -= each.weight) < 0; });

    SlowDisk::instance().hold();
    // A player who is in another program must come back before using ours.
    trail_ << (this->*(kind.needsFocus && isAway_ ? &Walker::moveFocus : kind.take))();
    if (!driver_.window().isVisible()) {
        trail_ << "start again";
        driver_.relaunch();
        witness_.watch();
    }
    deliverEvents();
    witness_.checkStep(kind.mayPlay);
}

void Walker::finish()
{
    finishStorage();
    witness_.checkStorage();
}

QString Walker::chooseFromMenu()
{
    if (driver_.showsDialog())
        return clickButton();
    // Half of all choices are of the first menu, which has the commands of a game.
    const QList<QAction*> menus = driver_.window().menuBar()->actions();
    QMenu& menu = *(random_.below(2) == 0 ? menus.front() : pick(menus))->menu();
    QAction* action = pick(commandsOf(menu));
    const bool byShortcut = !action->shortcut().isEmpty() && random_.below(2) == 0;
    if (!byShortcut)
        emit menu.aboutToShow();
    if (action->isEnabled())
        action->trigger();
    return (byShortcut ? "the shortcut of " : "the menu item ") + action->text() + ' ' + action->objectName();
}

QString Walker::clickButton()
{
    if (auto* files = qobject_cast<QFileDialog*>(&driver_.top())) {
        files->reject();
        return "cancel the choice of a file";
    }
    QList<QAbstractButton*> buttons = driver_.top().findChildren<QAbstractButton*>();
    buttons.removeIf([](const QAbstractButton* button) {
        // A click on a button with a menu would not return until that menu had closed.
        const auto* push = qobject_cast<const QPushButton*>(button);
        return !button->isVisible() || !button->isEnabled() || (push != nullptr && push->menu() != nullptr);
    });
    // Dialogs have many buttons, and few of them close the dialog.
    if (buttons.isEmpty() || (QApplication::activeModalWidget() != nullptr && random_.below(2) == 0)) {
        tap(Qt::Key_Escape);
        return "the key Esc";
    }
    QAbstractButton* button = pick(buttons);
    const QString words = "the button " + button->text() + ' ' + button->objectName();
    button->click();
    return words;
}

QString Walker::tapKey()
{
    const Qt::Key key =
        pick(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_C, Qt::Key_Return,
                        Qt::Key_Return, Qt::Key_Escape, Qt::Key_P, Qt::Key_R, Qt::Key_H});
    if (qobject_cast<QFileDialog*>(&driver_.top()) != nullptr)
        return clickButton();
    tap(key);
    return "the key " + QKeySequence(key).toString();
}

/// It often ends the game, which few other steps do.
QString Walker::dropPieces()
{
    if (driver_.state() == State::Countdown)
        advance(GameEngine::countdownSteps * GameEngine::countdownStep);
    int pieces = 0;
    for (const int most = random_.below(40); pieces < most && driver_.state() == State::Running; ++pieces) {
        tap(Qt::Key_Space);
        advance(100ms);
    }
    return QString("drop %1 pieces").arg(pieces);
}

QString Walker::dropFile()
{
    const QString name = pick(std::array{"golden/classic.fkreplay", "golden/versus.fkreplay", "golden/dig.fkreplay",
                                         "missing.fkreplay", "samples/import/old-match.ttrm", "samples/import/race.ttr",
                                         "samples/version-1/downpour.fkgame"});
    if (QApplication::activeModalWidget() != nullptr)
        return "no file can be dropped";
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(testFilePath(name))});
    QDragEnterEvent enter({}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(&driver_.window(), &enter);
    QDropEvent drop({}, Qt::CopyAction, &file, Qt::LeftButton, {});
    if (enter.isAccepted())
        QApplication::sendEvent(&driver_.window(), &drop);
    return "drop the file " + name;
}

/// Random clicks seldom seek in a replay and then take over, so this step does both.
QString Walker::takeOver()
{
    if (!driver_.showsDialog() && driver_.find<ViewerPage>() == nullptr) {
        driver_.window().navigator().openFile(testFilePath("golden/classic.fkreplay"));
        finishStorage();
        SlowDisk::instance().hold();
    }
    auto* button = driver_.find<QPushButton>("takeOver");
    if (button == nullptr)
        return clickButton();
    driver_.context().replayPlayer.seek(Millis(random_.below(10'000)));
    button->click();
    return "take over a replay";
}

QString Walker::passTime()
{
    if (random_.below(10) == 0) {
        driver_.clock.jump(1s);
        driver_.engine().OnDown();
        return "stall for a second";
    }
    const Millis time(random_.below(2000));
    advance(time);
    return QString("wait %1 ms").arg(time.count());
}

QString Walker::moveFocus()
{
    isAway_ = !isAway_;
    return isAway_ ? "turn to another program" : "come back";
}

QString Walker::answerFromStorage()
{
    if (random_.below(2) == 0) {
        SlowDisk::instance().runOneJob();
        return "storage does one job";
    }
    finishStorage();
    return "storage catches up";
}

/// Random choices seldom both open the players and choose one, or seat two of them in a match, so this step does.
QString Walker::changePlayer()
{
    if (driver_.showsDialog() || driver_.context().session.remote() != nullptr)
        return clickButton();
    Profiles& profiles = driver_.context().profiles;
    const Player other = pick(profiles.roster().present());
    if (other.id != profiles.roster().currentId() && random_.below(2) == 0) {
        driver_.context().preferences.change(
            [&](Options& options) { options.chooseSitter(random_.below(2), other.id); });
        driver_.window().navigator().games().play({GameKind::Versus, Variant::twoPeople});
        if (driver_.find<WarmUpPage>() != nullptr && random_.below(4) > 0)
            driver_.window().navigator().games().launch(driver_.context().session.setupFor(GameKind::Versus));
        return "start a match with " + other.name;
    }
    driver_.window().navigator().go(Screen::Players);
    QList<PlayerButton*> buttons = driver_.window().findChild<PlayersPage*>()->findChildren<PlayerButton*>();
    QAbstractButton* button = pick(buttons);
    button->click();
    return "among the players, the button " + button->text();
}

QString Walker::host()
{
    if (driver_.showsDialog() || driver_.engine().match().isLinked())
        return clickButton();
    driver_.window().navigator().host({});
    const net::Lobby& lobby = driver_.context().lobby;
    if (lobby.hostHandshake() == nullptr)
        return "try to host";
    peer_.lobby.join("Mei", {"127.0.0.1", lobby.hostHandshake()->port()});
    if (QTest::qWaitFor([&] { return lobby.state() == net::Lobby::State::Asked; })) {
        const int before = networkMatches_;
        tap(Qt::Key_Return);
        std::ignore = QTest::qWaitFor([&] { return networkMatches_ > before; }, 1000);
    }
    return "host a match, and accept the peer";
}

QString Walker::movePeer()
{
    Session& session = peer_.session;
    if (session.remote() == nullptr)
        return passTime();
    const auto dropAll = [&] {
        GameEngine& engine = peer_.engine();
        for (int piece = 0; piece < 30 && engine.state() == State::Running; ++piece) {
            engine.press(Action::Drop, Seat::Second);
            engine.release(Action::Drop, Seat::Second);
        }
        advance(200ms);
    };
    const auto [words, move] = pick(std::vector<std::pair<QString, std::function<void()>>>{
        {"pauses", [&] { session.pauseControl().pause(); }},
        {"resumes", [&] { session.pauseControl().resume(); }},
        {"resumes", [&] { session.pauseControl().resume(); }},
        {"tops out", dropAll},
        {"tops out", dropAll},
        {"asks for a rematch", [&] { session.restart(); }},
        {"asks for a rematch", [&] { session.restart(); }},
        {"leaves", [&] { session.leave(); }},
    });
    move();
    return "the peer " + words;
}

void Walker::tap(Qt::Key key)
{
    for (const QTest::KeyAction action : {QTest::Press, QTest::Release})
        QTest::keyEvent(action, keyboardWindow().windowHandle(), key);
}

void Walker::advance(Millis time)
{
    constexpr Millis step = 100ms;
    for (; time > 0ms; time -= step) {
        driver_.clock.jump(std::min(step, time));
        driver_.engine().OnDown();
        peer_.engine().OnDown();
        if (peer_.session.remote() != nullptr)
            QTest::qWait(1);
    }
}

void Walker::finishStorage()
{
    SlowDisk::instance().release();
    const Context context = driver_.context();
    context.preferences.finish();
    context.archive.finish();
    context.progressStore.finish();
    context.replayPlayer.loader().finish();
}

void Walker::deliverEvents()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // This is what a window manager does.
    if (QWidget& window = keyboardWindow(); QApplication::activeWindow() != &window) {
        window.activateWindow();
        QCoreApplication::processEvents();
    }
    if (peer_.session.remote() != nullptr)
        QTest::qWait(10);
    QCoreApplication::processEvents();
}

QWidget& Walker::keyboardWindow()
{
    return isAway_ ? otherWindow_ : *driver_.top().window();
}

} // namespace fangkuai::test
