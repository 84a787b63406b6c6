#pragma once

#include "data/profile/GameSlot.h"
#include "data/profile/Result.h"
#include "platform/net/Address.h"
#include "play/training/Assignment.h"
#include "window/dialogs/DialogOpener.h"
#include "window/kit/Location.h"
#include "window/play/Confirmations.h"
#include "window/shell/FileOpener.h"

#include <QObject>

class QStackedWidget;

namespace fangkuai {

class ExercisePage;
class LearnPage;
class MatchPage;
class Page;
class PlayPage;
class PlayersPage;
class HomePage;
class QuizPage;
class ViewerPage;

/// Switches between locations and keeps the back stack. Each page is created when it is first shown, so that the launch
/// builds only one.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(const Context& context, QStackedWidget& pages);
    /// Deletes the pages, which are wired to the same context.
    ~Navigator() override;

    void go(Location location);
    /// Closes the window, but asks first if that would break off a network match.
    void quit();
    /// Returns null until the first page has been shown.
    [[nodiscard]] Page* currentPage() const;
    [[nodiscard]] bool isAtHome() const;
    /// Returns where a player who is chosen now should find themselves.
    [[nodiscard]] Location locationForNextPlayer() const;

    void play(Table table);
    /// Starts the game named on the command line. It needs no confirmation, because it discards no score.
    void playAtOnce(GameKind kind);
    void watch(GameKind kind);
    void host(std::optional<net::Port> port);
    void join(const net::Destination& destination);
    /// Shows a replay file in the viewer, or restores a rescue file.
    void openFile(const QString& path);

signals:
    void pageChanged();
    /// The commands that the page on top can perform may have changed.
    void commandsChanged();
    /// The landscape is now to show the season of \a level.
    void sceneryChanged(int level);

private:
    HomePage& homePage();
    PlayersPage& playersPage();
    MatchPage& matchPage();
    PlayPage& playPage();
    ViewerPage& viewerPage();
    LearnPage& learnPage();
    ExercisePage& exercisePage();
    QuizPage& quizPage();
    /// Brings \a page to the top. Back then leads through the locations of \a backStack, from the last, and finally
    /// home.
    void show(Page& page, QList<Location> backStack = {});

    void goBack();
    void open(Screen screen);
    void open(LearnTab tab);
    void open(Opponent opponent);
    void open(DialogKind dialog);
    void openPlayers(bool isNew);
    /// Starts a game from \a setup. If an unfinished one is in the way, the player chooses between them.
    void start(const Setup& setup);
    void continueGame(GameSlot slot);
    /// Leaves the current game and calls \a next, but asks first if that would break off a network match.
    void leaveGameFor(const std::function<void()>& next);
    void setUpMatch(Opponent opponent, const std::function<void()>& then);
    void showRemoteMatch();
    /// Whether a dialog, a menu or a question lies over the page.
    [[nodiscard]] bool isCovered() const;
    void openLatestReplay(bool withReview);
    void showReplay(ReplayCursor replayCursor);
    void takeOver(Millis time);
    void openLesson(assignments::Lesson lesson, const QList<Location>& backStack);
    void showExercise();

    Context context_;
    QStackedWidget& pages_;
    DialogOpener dialogs_;
    FileOpener files_;
    Confirmations confirmations_;
    QList<Location> backStack_;
    HomePage* homePage_ = nullptr;
    PlayersPage* playersPage_ = nullptr;
    MatchPage* matchPage_ = nullptr;
    PlayPage* playPage_ = nullptr;
    ViewerPage* viewerPage_ = nullptr;
    LearnPage* learnPage_ = nullptr;
    ExercisePage* exercisePage_ = nullptr;
    QuizPage* quizPage_ = nullptr;
};

} // namespace fangkuai
