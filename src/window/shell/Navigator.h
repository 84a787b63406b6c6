#pragma once

#include "platform/net/Address.h"
#include "play/training/Assignment.h"
#include "window/shell/FileOpener.h"
#include "window/shell/GameStarter.h"
#include "window/shell/PageStack.h"

#include <QObject>

namespace fangkuai {

class CustomPage;
class GamesPage;
class HomePage;
class JourneyPage;
class LearnPage;
class MatchPage;
class PanelPage;
class PlayPage;
class RecordsPage;
class RoundsPage;
class ViewerPage;
class WarmUpPage;

/// Leads to each location, and wires each page to what it can start. A page is created when it is first shown, so
/// that the launch builds only one.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(const Context& context, QStackedWidget& pages);

    void go(Location location);
    /// Closes the window, but asks first if that would break off a network match.
    void quit();
    /// Returns null until the first page has been shown.
    [[nodiscard]] Page* currentPage() const { return stack_.top(); }
    [[nodiscard]] bool isAtHome() const;
    /// Returns where a player who is chosen now should find themselves.
    [[nodiscard]] Location locationForNextPlayer() const;

    GameStarter& games() { return games_; }
    void host(std::optional<net::Port> port);
    void join(const net::Destination& destination);
    /// Shows the games in a file or a custom game, or restores a rescue file.
    void openFile(const QString& path);
    /// Stops whatever is running, because something is about to cover it.
    void interrupt();

signals:
    void pageChanged();
    /// The commands that the page on top can perform may have changed.
    void commandsChanged();
    /// The landscape is now to show \a vista.
    void sceneryChanged(fangkuai::Vista vista);

private:
    /// Returns the page of this class, or null if it has not been needed yet.
    template <class P>
    [[nodiscard]] P* existing() const;
    /// Returns the page of this class, and creates it if need be.
    template <class P>
    P& page();
    template <class P>
    [[nodiscard]] bool isOnTop() const;
    // These connect what a new page can start. The last is for the pages that only lead to locations.
    void wire(HomePage& home);
    void wire(GamesPage& games);
    void wire(MatchPage& match);
    void wire(CustomPage& custom);
    void wire(PlayPage& game);
    void wire(WarmUpPage& warmUp);
    void wire(RoundsPage& rounds);
    void wire(ViewerPage& viewer);
    void wire(JourneyPage& journey);
    void wire(LearnPage& learn);
    void wire(RecordsPage& records);
    static void wire(Page& /*page*/) {}
    /// Stops the work of the pages that are neither on top nor on the way back.
    void releaseUnusedPages();

    void open(Screen screen);
    void open(JourneyTab tab);
    void open(LearnTab tab);
    void open(Opponent opponent);
    void open(CustomTab tab);
    void open(RecordsTab tab);
    void open(SettingsTab tab);
    void visit(PanelPage& visited, const Location& tab);
    /// Returns the table of the game that the player has most in mind.
    [[nodiscard]] Table tableAtHand() const;
    void openPlayers(bool isNew);
    /// Leaves the current game and calls \a next, but asks first if that would break off a network match.
    void leaveGameFor(const std::function<void()>& next);
    void setUpMatch(Opponent opponent, const std::function<void()>& then);
    void showRemoteMatch();
    void openLatestReplay(bool withReview);
    void showReplay(ReplayCursor replayCursor);
    void showImport(const SharedImport& file);
    /// Shows a page for something that was opened, so that Back leads to the list or the game that was on top.
    void showOpened(Page& opened);
    void openLesson(assignments::Lesson lesson, const PageStack::Trail& trail);
    void showExercise();

    Context context_;
    QStackedWidget& pages_;
    FileOpener files_;
    Confirmations confirmations_;
    GameStarter games_;
    QString latestGameId_;
    PageStack stack_;
};

} // namespace fangkuai
