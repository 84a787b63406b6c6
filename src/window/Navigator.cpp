#include "window/Navigator.h"

#include "formats/ReplayFile.h"
#include "session/ReplayPlayer.h"
#include "session/Session.h"
#include "storage/Preferences.h"
#include "window/dialogs/HelpDialog.h"
#include "window/dialogs/HighScoresDialog.h"
#include "window/dialogs/ReplaysDialog.h"
#include "window/dialogs/SettingsDialog.h"
#include "window/dialogs/StatisticsDialog.h"
#include "window/home/HomePage.h"
#include "window/kit/Appearance.h"
#include "window/kit/Prompts.h"
#include "window/play/PlayPage.h"
#include "window/study/ViewerPage.h"
#include "wording/GameTexts.h"

#include <QFileDialog>
#include <QStackedWidget>

namespace fangkuai {

Navigator::Navigator(const Context& context, QStackedWidget& pages, QObject* parent)
    : QObject(parent), context_(context), pages_(pages)
{
    connect(&context.session, &Session::finished, this, [this](const Result& result) { latestResult_ = result; });
    connect(&context.session.input(), &InputRouter::commanded, this, &Navigator::obey);
}

void Navigator::obey(Control control)
{
    static const QMap<Control, Request> requests{
        {Control::Pause, Request::Pause}, {Control::Restart, Request::Restart}, {Control::Hint, Request::Hint},
        {Control::Undo, Request::Undo},   {Control::Redo, Request::Redo},
    };
    // In a pause no key does anything but the one that made it.
    if (!offers(Request::Resume))
        handle(requests[control]);
    else if (control == Control::Pause)
        handle(Request::Resume);
}

bool Navigator::offers(Request request) const
{
    const bool inGame = playPage_ != nullptr && pages_.currentWidget() == playPage_;
    switch (request) {
    case Request::Pause: // Also in a pause: opening the menu makes one, and the player then chooses Pause.
        return inGame && context_.session.engine().isUnderway();
    case Request::Resume:
        return inGame && context_.session.pauseReason();
    case Request::Undo:
    case Request::Redo:
        return inGame && context_.session.offersUndo();
    case Request::Restart:
        return inGame;
    case Request::EndGame:
        return inGame && context_.session.offersEnding();
    case Request::Hint:
        return inGame && context_.session.offersHints();
    case Request::Home:
        return homePage_ == nullptr || pages_.currentWidget() != homePage_;
    default:
        return true;
    }
}

void Navigator::handle(Request request)
{
    if (!offers(request))
        return;
    Session& session = context_.session;
    switch (request) {
    case Request::Continue:
        show(playPage());
        session.continueSavedGame();
        break;
    case Request::Pause:
        session.pause();
        break;
    case Request::Resume:
        session.resume();
        break;
    case Request::Undo:
        session.undo();
        break;
    case Request::Redo:
        session.redo();
        break;
    case Request::Restart:
        restart();
        break;
    case Request::EndGame:
        session.endGame();
        break;
    case Request::Hint:
        hint();
        break;
    case Request::Home:
        session.leave();
        show(homePage());
        break;
    case Request::WatchReplay:
    case Request::Review:
        show(viewerPage());
        viewerPage().open(session.engine().playthrough().replay());
        if (request == Request::Review)
            viewerPage().startReview();
        break;
    case Request::CloseViewer:
        if (session.engine().state() == GameEngine::State::Idle)
            handle(Request::Home);
        else
            show(playPage());
        break;
    case Request::Quit:
        pages_.window()->close();
        break;
    default:
        session.interrupt();
        context_.replayPlayer.setPlaying(false);
        openDialogFor(request);
    }
}

void Navigator::play(Table table)
{
    whenNothingIsAtStake([this, table] {
        context_.preferences.change([table](Options& options) {
            options.lastGame = table.kind;
            options.chooseVariant(table.kind, table.variant);
        });
        show(playPage());
        context_.session.play(table.kind);
    });
}

void Navigator::playAtOnce(GameKind kind)
{
    context_.preferences.set(&Options::lastGame, kind);
    show(playPage());
    context_.session.playAtLaunch(kind);
}

void Navigator::watch(GameKind kind)
{
    show(playPage());
    context_.session.watch(kind);
}

void Navigator::takeOver(Millis time)
{
    whenNothingIsAtStake([this, time] {
        Playthrough taken = Playthrough::takeOver(context_.replayPlayer.playback().replay(), time);
        show(playPage());
        context_.session.takeOver(std::move(taken));
    });
}

void Navigator::whenNothingIsAtStake(const std::function<void()>& proceed)
{
    context_.session.interrupt();
    const Match* atStake = context_.session.gameAtStake();
    if (atStake == nullptr) {
        proceed();
        return;
    }
    ask(&pages_, tr("Give up the unfinished game?"), lossOf(*atStake), tr("Give up and start"), proceed);
}

QString Navigator::lossOf(const Match& match)
{
    return tr("Your game of %1 (%2) will be lost.")
        .arg(GameTexts::name(match.setup().kind), GameTexts::standing(match));
}

void Navigator::restart()
{
    Session& session = context_.session;
    const Match& match = session.engine().match();
    if (session.gameAtStake() != &match || match.info().restartsAtOnce) {
        session.restart();
        return;
    }
    session.interrupt();
    ask(&pages_, tr("Restart the game?"), lossOf(match), tr("Restart"), [&session] { session.restart(); });
}

void Navigator::hint()
{
    Session& session = context_.session;
    const auto giveHint = [&session] {
        session.hints().request();
        session.endInterruption();
    };
    if (!session.engine().match().isRanked()) {
        giveHint();
        return;
    }
    session.interrupt();
    QString explanation =
        tr("A hint outlines the best place for the piece. A game in which you take one is not ranked.");
    if (session.engine().match().info().rules->frames() != nullptr)
        explanation += "\n\n" + tr("In this game, hints stay on until you ask again.");
    ask(&pages_, tr("Show a hint?"), explanation, tr("Show hint"), giveHint);
}

void Navigator::openReplayFile(const QString& path)
{
    context_.session.interrupt();
    const OrFailure<Playthrough> read = readReplayFile(path);
    if (const auto* failure = std::get_if<Failure>(&read)) {
        warn(&pages_, tr("Cannot open %1.").arg(QDir::toNativeSeparators(path)), failure->message);
        return;
    }
    show(viewerPage());
    viewerPage().open(std::get<Playthrough>(read).replay());
}

void Navigator::chooseReplayFile()
{
    auto* dialog = new QFileDialog(&pages_, tr("Open replay"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({ReplaysDialog::nameFilter(), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, &Navigator::openReplayFile, Qt::QueuedConnection);
    openDialog(dialog);
}

void Navigator::openDialogFor(Request request)
{
    const bool isAtHome = !offers(Request::Home);
    const Table table = isAtHome ? homePage().selectedTable() : Table::of(context_.session.engine().match().setup());
    const auto openResults = [this](ResultsDialog* dialog) {
        connect(dialog, &ResultsDialog::replayChosen, this, &Navigator::openReplayFile);
        connect(dialog, &ResultsDialog::playChosen, this, &Navigator::play);
        openDialog(dialog);
    };

    if (request == Request::OpenReplay)
        chooseReplayFile();
    else if (request == Request::HighScores)
        openResults(new HighScoresDialog(context_.archive, table, latestResult_.id, &pages_));
    else if (request == Request::Replays)
        openResults(new ReplaysDialog(context_, table, &pages_));
    else if (request == Request::Statistics)
        openResults(new StatisticsDialog(context_.archive, table, &pages_));
    else if (request == Request::Settings)
        openDialog(new SettingsDialog(context_, &pages_));
    else if (request == Request::Help)
        openDialog(new HelpDialog(context_.session.input().bindings(), context_.appearance.theme(), &pages_));
    else if (request == Request::About)
        openDialog(HelpDialog::newAboutBox(&pages_));
}

HomePage& Navigator::homePage()
{
    if (homePage_ == nullptr) {
        homePage_ = new HomePage(context_, &pages_);
        connect(homePage_, &HomePage::playChosen, this, &Navigator::play);
        connect(homePage_, &HomePage::watchChosen, this, &Navigator::watch);
    }
    return *homePage_;
}

PlayPage& Navigator::playPage()
{
    if (playPage_ == nullptr)
        playPage_ = new PlayPage(context_, &pages_);
    return *playPage_;
}

ViewerPage& Navigator::viewerPage()
{
    if (viewerPage_ == nullptr) {
        viewerPage_ = new ViewerPage(context_, &pages_);
        connect(viewerPage_, &ViewerPage::takeOverRequested, this, &Navigator::takeOver);
    }
    return *viewerPage_;
}

void Navigator::show(Page& page)
{
    if (pages_.indexOf(&page) < 0) {
        pages_.addWidget(&page);
        connect(&page, &Page::requested, this, &Navigator::handle);
        connect(&page, &Page::sceneryChanged, this, [this, &page](int level) {
            if (pages_.currentWidget() == &page)
                emit sceneryChanged(level);
        });
    }
    pages_.setCurrentWidget(&page);
    emit sceneryChanged(page.scenery());
    page.enter();
}

} // namespace fangkuai
