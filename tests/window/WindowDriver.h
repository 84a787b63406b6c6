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

/// Runs the whole window with its own home folder and clock, and operates it as a player would.
class WindowDriver {
public:
    static constexpr std::array settingsTabs{SettingsTab::Look, SettingsTab::Keys, SettingsTab::Handling};

    /// Starts on the home page.
    WindowDriver();
    explicit WindowDriver(GameKind kind);
    ~WindowDriver();
    Q_DISABLE_COPY_MOVE(WindowDriver)

    /// Closes the window and starts afresh in the same home.
    void relaunch(const std::function<void()>& meanwhile = {});
    /// Stores \a playthrough as a saved game, relaunches, continues the game and waits out the countdown.
    void continueWith(const Playthrough& playthrough);
    /// Continues a ranked game of this \a seed after its first piece, for a test that would fail on some deals.
    void playDeal(GameKind kind, std::uint64_t seed);
    /// Saves \a playthrough as a replay file, and opens that in the viewer.
    void watch(const Playthrough& playthrough) const;
    void dropFile(const QString& path);
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path) const;
    /// Starts a game by its menu shortcut, and waits out the countdown. Of the journey, that is the furthest stage.
    void play(GameKind kind);
    /// Records the first \a count stages of the journey as passed with that many \a stars.
    void passStages(int count, int stars = 3) const;

    /// Keys go where the window system would send them.
    static void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Taps the default key of \a action.
    static void tap(Action action);
    /// Sends a key by its scan code. QTest cannot tell apart keys that come in pairs, such as "RightCtrl" and
    /// "LeftCtrl".
    static void send(QEvent::Type type, const char* name);
    static void hold(Qt::Key key);
    static void release(Qt::Key key);
    static void repeat(Qt::Key key);
    static void type(const QString& text);
    /// Clicks the visible button in top() that has this label.
    void click(const QString& label) const;
    void clickSpoken(const QString& accessibleName) const;
    /// Clicks at \a place in the window, as the window system would. QTest cannot wait between the halves of a double
    /// click, so the second is sent apart, with a \a press of QEvent::MouseButtonDblClick.
    void clickAt(QPoint place, QEvent::Type press = QEvent::MouseButtonPress,
                 Qt::MouseButton button = Qt::LeftButton) const;
    /// Opens the result card's menu, and chooses the entry with this label.
    void chooseMore(const QString& label) const;
    /// Clicks one button after another.
    void clickThrough(const QStringList& labels) const;
    void openSettings(SettingsTab tab) const;
    void trigger(const char* action) const;
    void resize(QSize size) const;
    void wait(Millis duration);
    /// Leaves a match's warm-up first, if that is showing.
    void waitForCountdown();

    void placeTidily(int pieces);
    /// Plays three tidy pieces and then a careless one, that many \a times.
    void misjudge(int times);
    void playUntilScored();
    void topOut();
    /// Drops the pieces of \a seat until it has lost the match. No event is handled, so the computer presses no key.
    void loseMatch(Seat seat);
    /// Waits until the card accepts keys.
    void waitOutMashGuard() const;

    /// Returns the visible widget of this name and type in top(), or null if there is none.
    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name = {}) const
    {
        for (Widget* widget : top().findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }
    /// Returns the topmost question or dialog, or the window if none is open.
    [[nodiscard]] QWidget& top() const;
    [[nodiscard]] bool showsDialog() const { return &top() != window_.get(); }
    /// Returns the text of every visible label and button in top(), each on its own line.
    [[nodiscard]] QString words() const;
    [[nodiscard]] BoardWidget& board() const;
    [[nodiscard]] const Scene& scene() const;
    [[nodiscard]] QString figure(const QString& label) const;

    [[nodiscard]] MainWindow& window() const { return *window_; }
    [[nodiscard]] Services& services() const { return *services_; }
    [[nodiscard]] Context context() const { return services_->context(); }
    [[nodiscard]] const Options& options() const { return context().preferences.options(); }
    [[nodiscard]] GameEngine& engine() const { return *context().session.findChild<GameEngine*>(); }
    [[nodiscard]] State state() const { return engine().state(); }
    [[nodiscard]] const Game& game(Seat seat = Seat::First) const { return engine().match().game(seat); }
    [[nodiscard]] QList<Result> records(Table table = {}) const { return context().archive.highScores().top(table); }

    Home home;
    ManualClock clock;
    /// A change to this configuration takes effect at the next relaunch().
    net::Config network{.gamePort = net::anyFreePort, .discoveryPort = net::anyFreePort};

private:
    /// Finishes queued events and file work, and activates the topmost window as a window manager would.
    static void settle();

    std::unique_ptr<Services> services_;
    std::unique_ptr<MainWindow> window_;
};

/// Returns the text of the widget that has the focus.
[[nodiscard]] QString focusedText();
[[nodiscard]] int countTiles(const Scene& scene, const std::function<bool(Tile)>& counts);

} // namespace fangkuai::test
