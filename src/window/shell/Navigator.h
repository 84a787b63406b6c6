#pragma once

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
class HomePage;
class QuizPage;
class ViewerPage;

/// Takes the player from location to location, and remembers the way back. It makes each page when it is first shown,
/// so that launching pays for one alone.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(const Context& context, QStackedWidget& pages, QObject* parent = nullptr);

    void go(Location location);
    /// Closes the window, after a question if that would break off a network match.
    void quit();
    /// The page on top, or null if none has been shown yet.
    [[nodiscard]] Page* currentPage() const;
    [[nodiscard]] bool isAtHome() const;

    void play(Table table);
    /// For the command line: with no question, since it discards no score.
    void playAtOnce(GameKind kind);
    void watch(GameKind kind);
    void host(std::optional<net::Port> port);
    void join(const net::Destination& destination);
    /// A replay, or else a rescue file.
    void openFile(const QString& path);

signals:
    void pageChanged();
    /// The commands that the page on top can perform may have changed.
    void commandsChanged();
    /// The level that the landscape is to show.
    void sceneryChanged(int level);

private:
    HomePage& homePage();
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
    /// Asks first, if that would break off a match over the network.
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
    MatchPage* matchPage_ = nullptr;
    PlayPage* playPage_ = nullptr;
    ViewerPage* viewerPage_ = nullptr;
    LearnPage* learnPage_ = nullptr;
    ExercisePage* exercisePage_ = nullptr;
    QuizPage* quizPage_ = nullptr;
};

} // namespace fangkuai
