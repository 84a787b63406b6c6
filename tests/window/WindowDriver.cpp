#include "window/WindowDriver.h"

#include "data/formats/ReplayFile.h"
#include "support/RandomPlayer.h"
#include "window/board/BoardWidget.h"
#include "window/home/NextStepButton.h"
#include "window/kit/QuestionCard.h"
#include "window/play/PlayPage.h"
#include "window/play/WarmUpPage.h"
#include "window/text/GameFace.h"

#include "data/journey/Journey.h"
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLabel>
#include <QMenu>
#include <QMimeData>

namespace fangkuai::test {
namespace {

using namespace std::chrono_literals;

/// The static functions act on this driver, which is the one that launched last.
const WindowDriver* current = nullptr;

QWidget* topmostWindow()
{
    if (QWidget* modal = QApplication::activeModalWidget())
        return modal;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (qobject_cast<MainWindow*>(widget) != nullptr && widget->isVisible())
            return widget;
    }
    return nullptr;
}

Qt::Key defaultKeyFor(Action action)
{
    static const QMap<Action, Qt::Key> keys{
        {Action::Left, Qt::Key_Left},  {Action::Right, Qt::Key_Right}, {Action::Down, Qt::Key_Down},
        {Action::Drop, Qt::Key_Space}, {Action::Rotate, Qt::Key_Up},   {Action::RotateBack, Qt::Key_Z},
        {Action::Flip, Qt::Key_Q},     {Action::Hold, Qt::Key_C},
    };
    return keys[action];
}

/// CTest runs the tests of layouts once for each font that it names here, as if the desktop had that font.
void useFontOfTest()
{
    const QString family = qEnvironmentVariable("FANGKUAI_TEST_FONT");
    if (family.isEmpty())
        return;
    if (!QFontDatabase::hasFamily(family))
        qFatal("the font %s is not installed", qPrintable(family));
    QApplication::setFont(QFont(family, QApplication::font().pointSize()));
}

} // namespace

WindowDriver::WindowDriver()
{
    useFontOfTest();
    relaunch();
}

WindowDriver::WindowDriver(GameKind kind) : WindowDriver()
{
    play(kind);
}

WindowDriver::~WindowDriver()
{
    current = nullptr;
}

void WindowDriver::relaunch(const std::function<void()>& meanwhile)
{
    if (window_)
        window_->close();
    window_.reset();
    services_.reset();
    if (meanwhile)
        meanwhile();
    services_ = std::make_unique<Services>(home.paths, clock, std::nullopt, network);
    window_ = std::make_unique<MainWindow>(*services_);
    window_->navigator().go(Screen::Home);
    window_->show();
    current = this;
    settle();
}

void WindowDriver::settle()
{
    QCoreApplication::processEvents();
    if (current != nullptr) {
        current->context().profiles.awaitRoster();
        current->context().preferences.finish();
        current->context().archive.finish();
        current->context().progressStore.finish();
        current->context().replayPlayer.loader().finish();
        QCoreApplication::processEvents();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (QWidget* top = topmostWindow(); top != nullptr && QApplication::activeWindow() != top) {
        top->activateWindow();
        if (!QTest::qWaitFor([top] { return QApplication::activeWindow() == top; }))
            qFatal("the window takes no keys");
    }
}

void WindowDriver::dropFile(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Current Qt wants a QPointF here, and Qt 6.4 a QPoint.
    constexpr bool takesFractions = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                            Qt::MouseButtons, Qt::KeyboardModifiers>;
    const std::conditional_t<takesFractions, QPointF, QPoint> place(50, 50);
    QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QDropEvent drop(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &drop);
    wait(0ms);
}

void WindowDriver::play(GameKind kind)
{
    tap(GameFace::of(kind).shortcut, Qt::ControlModifier);
    if (kind == GameKind::Journey)
        tap(Qt::Key_End); // The scroll may open at a lesson.
    if (kind == GameKind::Custom || kind == GameKind::Journey)
        tap(Qt::Key_Return);
    if (state() == State::Countdown || find<WarmUpPage>() != nullptr)
        waitForCountdown();
}

void WindowDriver::continueWith(const Playthrough& playthrough)
{
    const QString path = home.paths.savedGames() + '/' + ReplayStore::newId() + replaySuffix;
    context().preferences.set(&Options::lastActivity, Activity::BeganGame);
    relaunch([&] { put(path, replayText(playthrough.replay())); });
    find<NextStepButton>()->click();
    window_->navigator().currentPage()->perform(PageCommand::Resume);
    waitForCountdown();
}

void WindowDriver::playDeal(GameKind kind, std::uint64_t seed)
{
    Playthrough playthrough(Setup::of(kind, seed));
    playTidily(playthrough, 1);
    continueWith(playthrough);
}

void WindowDriver::watch(const Playthrough& playthrough) const
{
    const QString path = home.folder.filePath("watched.fkreplay");
    put(path, replayText(playthrough.replay()));
    window_->navigator().openFile(path);
    settle();
}

void WindowDriver::chooseFile(const QString& path) const
{
    settle();
    emit qobject_cast<QFileDialog*>(&top())->fileSelected(path);
    top().close();
    settle();
}

void WindowDriver::tap(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    for (const QTest::KeyAction action : {QTest::Press, QTest::Release}) {
        settle();
        if (const QWidget* top = topmostWindow())
            QTest::keyEvent(action, top->windowHandle(), key, modifiers);
    }
    settle();
}

void WindowDriver::tap(Action action)
{
    tap(defaultKeyFor(action));
}

void WindowDriver::send(QEvent::Type type, const char* name)
{
    const Key key = Key::named(name).value();
#ifdef Q_OS_WIN
    const int native = key == Key::named("RightCtrl") ? 0x11D : key.scanCode().value();
#else
    constexpr int xkbOffset = 8;
    const int native = key.scanCode().value() + xkbOffset;
#endif
    QKeyEvent event(type, key.usKey(), Qt::NoModifier, native, 0, 0);
    QApplication::sendEvent(QWidget::keyboardGrabber() ? QWidget::keyboardGrabber() : QApplication::focusWidget(),
                            &event);
    settle();
}

void WindowDriver::hold(Qt::Key key)
{
    QTest::keyPress(topmostWindow()->windowHandle(), key);
    settle();
}

void WindowDriver::release(Qt::Key key)
{
    QTest::keyRelease(topmostWindow()->windowHandle(), key);
    settle();
}

void WindowDriver::repeat(Qt::Key key)
{
    for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
        QKeyEvent event(type, key, Qt::NoModifier, {}, true);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
        settle();
    }
}

void WindowDriver::type(const QString& text)
{
    QInputMethodEvent event;
    event.setCommitString(text);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
}

void WindowDriver::click(const QString& label) const
{
    for (QAbstractButton* button : top().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == label) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {10, std::min(15, button->height() / 2)});
            settle();
            return;
        }
    }
    qFatal("no button \"%s\" among:\n%s", qPrintable(label), qPrintable(words()));
}

void WindowDriver::clickSpoken(const QString& accessibleName) const
{
    for (QAbstractButton* button : top().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->accessibleName() == accessibleName) {
            button->click();
            settle();
            return;
        }
    }
    qFatal("no button is called %s", qPrintable(accessibleName));
}

void WindowDriver::clickAt(QPoint place, QEvent::Type press, Qt::MouseButton button) const
{
    for (const QEvent::Type type : {press, QEvent::MouseButtonRelease}) {
        QMouseEvent event(type, place, window_->mapToGlobal(place), button, type == press ? button : Qt::NoButton, {});
        QApplication::sendEvent(window_->windowHandle(), &event);
    }
    settle();
}

void WindowDriver::chooseMore(const QString& label) const
{
    find<QAbstractButton>("more")->click();
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>()) {
        if (action->isVisible() && action->text() == label) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            settle();
            return;
        }
    }
    qFatal("the result has no entry \"%s\"", qPrintable(label));
}

void WindowDriver::clickThrough(const QStringList& labels) const
{
    for (const QString& label : labels)
        click(label);
}

void WindowDriver::openSettings(SettingsTab tab) const
{
    window_->navigator().go(tab);
    settle();
}

void WindowDriver::trigger(const char* action) const
{
    window_->findChild<QAction*>(action)->trigger();
    settle();
}

void WindowDriver::resize(QSize size) const
{
    window_->resize(size);
    settle();
    settle(); // The second pass runs the work that was queued until the zoom had reached every widget.
}

void WindowDriver::wait(Millis duration)
{
    constexpr Millis step = 20ms;
    for (; duration > 0ms; duration -= step) {
        clock.jump(std::min(step, duration));
        engine().OnDown();
    }
    settle();
}

void WindowDriver::waitForCountdown()
{
    if (find<WarmUpPage>() != nullptr)
        click(WarmUpPage::tr("Begin"));
    wait(GameEngine::countdownSteps * GameEngine::countdownStep);
}

void WindowDriver::passStages(int count, int stars) const
{
    for (const Stage& stage : std::span(journey().stages).first(count))
        context().progressStore.changeStage(stage.id, [stars](StageRecord& record) { record.stars = stars; });
    context().progressStore.finish();
}

void WindowDriver::placeTidily(int pieces)
{
    for (int i = 0; i < pieces && engine().isUnderway(); ++i) {
        for (const Action action : tidyMove(game()))
            QTest::keyClick(window_->windowHandle(), defaultKeyFor(action));
        do
            wait(20ms);
        while (game().isClearing());
    }
}

void WindowDriver::misjudge(int times)
{
    for (int time = 0; time < times; ++time) {
        placeTidily(3);
        for (const Action action : carelessSteps(game()))
            tap(action);
        wait(timeToMisjudge);
        tap(Action::Drop);
        wait(500ms);
    }
}

void WindowDriver::playUntilScored()
{
    while (game().tally().score == 0 && state() == State::Running)
        placeTidily(1);
}

void WindowDriver::topOut()
{
    while (state() == State::Running) {
        QTest::keyClick(window_->windowHandle(), Qt::Key_Space);
        clock.jump(100ms);
        engine().OnDown();
    }
    settle();
}

void WindowDriver::loseMatch(Seat seat)
{
    while (engine().isUnderway()) {
        engine().press(Action::Drop, seat);
        engine().release(Action::Drop, seat);
        clock.run(engine(), 50ms);
    }
    settle();
}

void WindowDriver::waitOutMashGuard() const
{
    if (!QTest::qWaitFor([this] { return !find<PlayPage>()->hasFocus(); }))
        qFatal("the result takes no keys");
}

QWidget& WindowDriver::top() const
{
    QWidget* modal = QApplication::activeModalWidget();
    QWidget& window = modal != nullptr ? *modal : *window_;
    QuestionCard* question = QuestionCard::over(window);
    return question != nullptr ? *question : window;
}

QString WindowDriver::words() const
{
    QStringList lines;
    for (const QWidget* widget : top().findChildren<QWidget*>()) {
        if (const QString text = widget->property("text").toString(); widget->isVisible() && !text.isEmpty())
            lines.append(text);
    }
    return lines.join('\n');
}

BoardWidget& WindowDriver::board() const
{
    return *find<BoardWidget>();
}

const Scene& WindowDriver::scene() const
{
    return board().scene();
}

QString WindowDriver::figure(const QString& label) const
{
    const auto found = std::ranges::find(scene().figures, label, &Figure::label);
    return found != scene().figures.end() ? found->value : QString();
}

QString focusedText()
{
    const QWidget* focused = QApplication::focusWidget();
    return focused != nullptr ? focused->property("text").toString() : QString();
}

int countTiles(const Scene& scene, const std::function<bool(Tile)>& counts)
{
    int count = 0;
    for (const auto& row : scene.tiles)
        count += static_cast<int>(std::ranges::count_if(row, counts));
    return count;
}

} // namespace fangkuai::test
