#pragma once

#include "base/Text.h"
#include "data/profile/MatchChoices.h"
#include "data/profile/Result.h"
#include "platform/input/Bindings.h"
#include "platform/net/Address.h"
#include "window/dialogs/DialogOpener.h"
#include "window/kit/Context.h"
#include "window/kit/Request.h"
#include "window/shell/Confirmations.h"

#include <QObject>

class QStackedWidget;

namespace fangkuai {

class LearnRoom;
class MatchPage;
class Page;
class ReplayCursor;
class PlayPage;
class HomePage;
class QuizPage;
class ViewerPage;

/// Leads from page to page, and to the dialogs.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(const Context& context, QStackedWidget& pages, QObject* parent = nullptr);

    void handle(Request request);
    /// Whether \a request means anything on the page that is shown.
    [[nodiscard]] bool offers(Request request) const;

    void play(Table table);
    /// For the command line: with no question, since it discards no score.
    void playAtOnce(GameKind kind);
    void watch(GameKind kind);
    void host(std::optional<net::Port> port);
    void join(const net::Destination& destination);
    /// A replay, or else a rescue file.
    void openFile(const QString& path);

signals:
    /// The level that the landscape is to show.
    void sceneryChanged(int level);

private:
    HomePage& homePage();
    MatchPage& matchPage();
    PlayPage& playPage();
    ViewerPage& viewerPage();
    LearnRoom& learnRoom();
    QuizPage& quizPage();
    void show(Page& page);

    void obey(Control control);
    /// Asks first, if that would break off a match over the network.
    void leaveGameFor(const std::function<void()>& next);
    void openShelf(Request shelf);
    void setUpMatch(Opponent opponent, const std::function<void()>& then = {});
    void showRemoteMatch();
    /// Whether a dialog, a menu or a question lies over the page.
    [[nodiscard]] bool isCovered() const;
    void openLatestReplay(Request request);
    void showReplay(ReplayCursor replayCursor);
    void restore(const QString& rescuePath);
    void refuseFile(const QString& path, const Failure& failure);
    void restart();
    void hint();
    void takeOver(Millis time);
    void openLesson(const QString& id);
    void openDialogFor(Request request);

    Context context_;
    QStackedWidget& pages_;
    DialogOpener dialogs_;
    Confirmations confirmations_;
    // Each is made when it is first shown, so that launching pays for one alone.
    HomePage* homePage_ = nullptr;
    MatchPage* matchPage_ = nullptr;
    PlayPage* playPage_ = nullptr;
    ViewerPage* viewerPage_ = nullptr;
    LearnRoom* learnRoom_ = nullptr;
    QuizPage* quizPage_ = nullptr;
};

} // namespace fangkuai
