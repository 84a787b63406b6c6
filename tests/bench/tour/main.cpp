// What years of records, of one player and of twenty, cost the interface thread, beside an empty home.
//
// usage: bench-years [DATA_FOLDER]    The folder is copied. Without one, the records are made up.
#include "data/storage/ResultText.h"
#include "game/core/Random.h"
#include "window/WindowDriver.h"
#include "window/records/InsightsPanel.h"

#include <QApplication>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QThread>

#include <cstdio>
#include <ctime>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

using FractionalMillis = std::chrono::duration<double, std::milli>;
using Costs = QList<std::pair<const char*, FractionalMillis>>;

coach::Summary madeUpReview(Random& random)
{
    coach::Summary summary{.moves = 102, .accuracy = 60 + random.below(40), .focus = coach::Reason::CoversHole};
    for (int mistake = 0; mistake < 8; ++mistake) {
        ++summary.bySeverity[random.below(summary.bySeverity.size())];
        ++summary.byReason[random.below(coach::reasonCount)];
    }
    return summary;
}

/// Writes 100,000 reviewed games, of which every tenth is a win in Versus and the rest are Sprints.
void makeUpYears(const Paths& paths)
{
    Random random(1);
    HighScores leaders;
    QByteArray history = "[format]\nversion=1\n\n[results]\n";
    QByteArray scores = history;
    for (int game = 0; game < 100'000; ++game) {
        const Millis time(120'000 - game / 2 + random.below(20'000));
        const Result result{
            .id = QStringLiteral("20240101-000000-%1").arg(game, 8, 16, QChar('0')),
            .table = game % 10 == 0 ? Table{GameKind::Versus, 3} : Table{GameKind::Sprint, 40},
            .ranked = true,
            .completed = true,
            .score = 5300,
            .lines = 40,
            .pieces = 102,
            .time = time,
            .date = std::chrono::sys_seconds(1'700'000'000s + game * 864s),
            .splits = {time / 4, time / 2, time * 3 / 4, time},
            .keys = 300 + random.below(100),
            .finesseFaults = random.below(30),
        };
        const QByteArray line = (result.id + '=' + resultToText(result) + '\n').toUtf8();
        const QString reviewKey = result.id + ".review";
        history += line + (reviewKey + '=' + summaryToText(reviewKey, madeUpReview(random)) + '\n').toUtf8();
        put(ReplayStore(paths.replays()).pathOf(result.id), {}); // Listing them reads none that the history has.
        if (leaders.add(result))
            scores += line;
    }
    put(paths.history(), history);
    put(paths.scores(), scores);
    put(scoresBackupIn(paths), scores);
}

/// Adds nineteen players, each with links to all that the first has played.
void addNineteenPlayers(const Paths& first)
{
    for (int number = 2; number <= 20; ++number) {
        const Paths paths = first.of(PlayerId::parse(QString::number(100 + number)).value());
        put(paths.settings(), contentsOf(first.settings()));
        QFile::link(first.history(), paths.history());
        QFile::link(first.scores(), paths.bests());
        QFile::link(first.replays(), paths.replays());
    }
}

/// Adds up the time that the interface thread spends on events, waiting within them included.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    /// Returns the busy time from \a act until the workers have answered and their answers are drawn.
    FractionalMillis busyTimeOf(const std::function<Archive&()>& act)
    {
        QEventLoop loop;
        busy_ = {};
        timed([&] {
            // The worker answers in order, so this comes after all that was asked for.
            act().listUnreviewed(1, &loop,
                                 [&](const QStringList&) { QTimer::singleShot(200ms, &loop, &QEventLoop::quit); });
        });
        loop.exec();
        return busy_;
    }

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread() || isTiming_)
            return QApplication::notify(receiver, event);
        bool handled = false;
        timed([&] { handled = QApplication::notify(receiver, event); });
        return handled;
    }

private:
    void timed(const std::function<void()>& work)
    {
        const QScopedValueRollback timing(isTiming_, true);
        const auto start = std::chrono::steady_clock::now();
        work();
        busy_ += std::chrono::steady_clock::now() - start;
    }

    FractionalMillis busy_{};
    bool isTiming_ = false;
};

/// Drops the computer's pieces for it, until the match ends or \a isAboutToEnd.
void beatTheComputer(GameEngine& engine, ManualClock& clock, const std::function<bool()>& isAboutToEnd)
{
    while (engine.isUnderway() && !isAboutToEnd()) {
        engine.press(Action::Drop, Seat::Second);
        engine.release(Action::Drop, Seat::Second);
        clock.run(engine, 50ms);
    }
}

Costs costsIn(TimedApplication& application, const Paths& paths)
{
    ManualClock clock;
    std::optional<Services> services;
    std::optional<MainWindow> window;
    Costs costs;
    const auto measure = [&](const char* name, const std::function<void()>& act) {
        costs.append({name, application.busyTimeOf([&]() -> Archive& {
                          act();
                          return services->context().archive;
                      })});
    };

    measure("launch", [&] {
        window.emplace(services.emplace(paths, clock));
        window->navigator().go(Screen::Home);
        window->show();
    });
    BackgroundReview& backgroundReview = services->context().backgroundReview;
    measure("unreviewed games", [&] { backgroundReview.start(); });
    Preferences& preferences = services->context().preferences;
    measure("changing an option", [&] {
        preferences.change([](Options& options) {
            options.games[GameKind::Versus].variant = 3;
            options.reducedMotion = true; // Or only the empty home would pay for celebrating a record.
        });
    });

    GameEngine& engine = *services->context().session.findChild<GameEngine*>();
    window->navigator().games().launch(Setup::ofVariant(GameKind::Versus, 1));
    beatTheComputer(engine, clock, [&] {
        Match next = engine.match();
        next.apply(Seat::Second, KeyChange{KeyChange::Kind::Press, Action::Drop});
        next.advanceTo(next.now() + 50ms);
        return next.isOver();
    });
    measure("game over", [&] { beatTheComputer(engine, clock, [] { return false; }); });
    if (engine.match().outcome() != Outcome::Completed)
        qFatal("the match was not won");
    if (!QTest::qWaitFor([&] { return backgroundReview.isIdle(); }, 60'000))
        qFatal("the match was not reviewed");

    for (const auto& tab : {std::pair("High Scores", RecordsTab::HighScores),
                            {"Replays", RecordsTab::Replays},
                            {"Insights", RecordsTab::Insights}})
        measure(tab.first, [&] { window->navigator().go(tab.second); });
    measure("Insights of Sprint", [&] {
        window->findChild<InsightsPanel*>()->findChild<QListWidget*>()->setCurrentRow(
            static_cast<int>(Table::all().indexOf({GameKind::Sprint, 40})));
    });
    measure("adding a player", [&] { std::ignore = services->context().profiles.add("Guest"); });
    measure("switching back", [&] { services->context().profiles.switchTo({}); });
    return costs;
}

Costs workerCostsIn(const Paths& paths)
{
    Costs costs;
    const auto measure = [&](const char* name, const auto& work) {
        const std::clock_t start = std::clock();
        std::ignore = work();
        costs.append({name, std::chrono::duration<double>(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC)});
    };
    Records records(paths);
    measure("unreviewed games", [&] { return records.unreviewed(BackgroundReview::mostWaiting); });
    measure("storing a review", [&] { return records.fileReview("again", {}); });
    measure("Replays", [&] { return records.replays(); });
    measure("Insights", [&] { return records.statistics(); });
    return costs;
}

} // namespace

int main(int argc, char** argv)
{
    TimedApplication application(argc, argv);
    qputenv("SDL_AUDIODRIVER", "dummy");
    // The folder is on a real disk, where a sync takes time.
    const QTemporaryDir folder;
    const auto home = [&](const QString& name) { return Paths{folder.filePath(name), folder.filePath(name)}; };
    if (const QString given = QApplication::arguments().value(1); given.isEmpty()) {
        makeUpYears(home("old"));
    } else {
        for (const QString& file : filesIn(given))
            put(home("old").dataFolder + '/' + file, contentsOf(given + '/' + file));
    }

    costsIn(application, home("warm-up")); // Fonts and plugins are loaded once.
    const Costs empty = costsIn(application, home("empty"));
    const Costs old = costsIn(application, home("old"));
    addNineteenPlayers(home("old"));
    const Costs family = costsIn(application, home("old"));
    std::printf("Interface thread, ms %12s %12s %12s %12s\n", "empty home", "old home", "20 players", "target");
    bool met = true;
    for (qsizetype i = 0; i < empty.size(); ++i) {
        const FractionalMillis target = 2 * empty[i].second + 100ms;
        std::printf("%-20s %12.1f %12.1f %12.1f %12.1f\n", empty[i].first, empty[i].second.count(),
                    old[i].second.count(), family[i].second.count(), target.count());
        met &= std::max(old[i].second, family[i].second) <= target;
    }
    std::printf("\nWorker, ms of CPU\n");
    for (const auto& [name, cost] : workerCostsIn(home("old")))
        std::printf("%-20s %25.1f\n", name, cost.count());
    return met ? 0 : 1;
}
