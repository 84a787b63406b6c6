#pragma once

#include "support/Home.h"
#include "support/ManualClock.h"
#include "support/Stored.h"
#include "window/board/Scene.h"
#include "window/shell/MainWindow.h"
#include "window/shell/Navigator.h"
#include "window/shell/Services.h"

#include <QTest>

namespace fangkuai {
class BoardWidget;
} // namespace fangkuai

namespace fangkuai::test {

using State = GameEngine::State;

/// The whole window, with a home and a clock of its own, and a player's hands to work it.
class WindowDriver {
public:
    enum class Tab : std::uint8_t { Look, Keys, Handling };
    static constexpr std::array allTabs{Tab::Look, Tab::Keys, Tab::Handling};

    /// On the home page.
    WindowDriver();
    explicit WindowDriver(GameKind kind);
    ~WindowDriver();
    Q_DISABLE_COPY_MOVE(WindowDriver)

    /// Closes the window and starts afresh in the same home.
    void relaunch(const std::function<void()>& meanwhile = {});
    /// As if it had been left unfinished: continues it from the home page, and goes past the countdown.
    void continueWith(const Playthrough& playthrough);
    /// Saves it as a file, and opens that in the viewer.
    void watch(const Playthrough& playthrough) const;
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path) const;
    /// From the menu, and past the countdown.
    void play(GameKind kind);

    /// Keys go where the window system would send them.
    static void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// By its default key.
    static void tap(Action action);
    /// For keys that come in pairs, such as "RightCtrl", which QTest cannot tell apart.
    static void send(QEvent::Type type, const char* name);
    static void hold(Qt::Key key);
    static void release(Qt::Key key);
    static void repeat(Qt::Key key);
    static void type(const QString& text);
    /// The visible button with this label, in the topmost dialog or else the window.
    void click(const QString& label) const;
    void clickSpoken(const QString& accessibleName) const;
    void openSettings(Tab tab) const;
    void trigger(const char* action) const;
    void resize(QSize size) const;
    void wait(Millis duration);
    void waitForCountdown();

    void placeTidily(int pieces);
    void playUntilScored();
    void topOut();
    /// Drops the pieces of \a seat until it has lost the match. No event is handled, so the computer presses no key.
    void bury(Seat seat);
    /// Until the result takes keys.
    void waitOutMashGuard() const;

    /// The visible widget of this name and type, or null.
    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name = {}) const
    {
        for (Widget* widget : top().findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }
    /// The topmost question or dialog, or else the window.
    [[nodiscard]] QWidget& top() const;
    [[nodiscard]] bool showsDialog() const { return &top() != window_.get(); }
    /// All visible labels and buttons of top(), a line each.
    [[nodiscard]] QString words() const;
    [[nodiscard]] BoardWidget& board() const;
    [[nodiscard]] const Scene& scene() const;
    [[nodiscard]] QString figure(const QString& label) const;

    [[nodiscard]] MainWindow& window() const { return *window_; }
    [[nodiscard]] Context context() const { return services_->context(); }
    [[nodiscard]] const Options& options() const { return context().preferences.options(); }
    [[nodiscard]] GameEngine& engine() const { return *context().session.findChild<GameEngine*>(); }
    [[nodiscard]] GameEngine::State state() const { return engine().state(); }
    [[nodiscard]] const Game& game(Seat seat = Seat::First) const { return engine().match().game(seat); }
    [[nodiscard]] QList<Result> records(Table table = {}) const { return context().archive.highScores().top(table); }

    Home home;
    ManualClock clock;
    /// From the next launch on.
    net::Config network{.gamePort = net::anyFreePort, .discoveryPort = net::anyFreePort};

private:
    /// Lets queued work happen, that on files too, and gives the keyboard to the topmost window as a window manager
    /// would.
    static void settle();

    std::unique_ptr<Services> services_;
    std::unique_ptr<MainWindow> window_;
};

/// The label of whatever has the keyboard.
[[nodiscard]] QString focusedText();
[[nodiscard]] int countTiles(const Scene& scene, const std::function<bool(Tile)>& counts);

} // namespace fangkuai::test
