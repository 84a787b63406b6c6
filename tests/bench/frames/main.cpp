// Whether a game that counts frames keeps time, and paints each move within its frame. The computer plays it for ten
// minutes in the real window, and a clock of the benchmark's own says when each frame was due.
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/kit/MatchView.h"

#include <QApplication>

#include <cstdio>

using namespace fangkuai;
using namespace std::chrono_literals;

namespace {

using FractionalMillis = std::chrono::duration<double, std::milli>;
using WallClock = std::chrono::steady_clock;

/// Of a game that has just begun.
class Stopwatch : public QObject {
public:
    Stopwatch(const GameEngine& engine, BoardWidget& board) : engine_(engine)
    {
        connect(&engine, &GameEngine::advanced, this, &Stopwatch::noteFrame);
        board.installEventFilter(this);
    }

    [[nodiscard]] FractionalMillis elapsed() const { return WallClock::now() - began_; }

    /// From when each frame was due until the engine had run it.
    std::vector<FractionalMillis> lags;
    /// From when a frame that moved the piece was due until the board had been painted and flushed.
    std::vector<FractionalMillis> paints;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && unpainted_) {
            const auto record = [this, due = *unpainted_] { paints.push_back(elapsed() - due); };
            QMetaObject::invokeMethod(this, record, Qt::QueuedConnection);
            unpainted_.reset();
        }
        return false;
    }

private:
    void noteFrame()
    {
        const Game& game = engine_.match().game();
        const FrameNumber frame = game.frames()->frame();
        if (frame == frame_)
            return;
        // Of several frames that ran at once, any may have moved it: the earliest counts.
        const auto rate = static_cast<double>(game.rules().frames()->framesIn10000Seconds);
        const FractionalMillis due = 10'000s * static_cast<double>(std::exchange(frame_, frame) + 1) / rate;
        lags.push_back(elapsed() - due);
        if (std::exchange(piece_, game.piece()) != game.piece() && piece_ && !unpainted_)
            unpainted_ = due;
    }

    const GameEngine& engine_;
    WallClock::time_point began_ = WallClock::now();
    FrameNumber frame_ = 0;
    std::optional<Piece> piece_;
    std::optional<FractionalMillis> unpainted_;
};

double quantile(std::span<const FractionalMillis> times, double share)
{
    std::vector sorted(times.begin(), times.end());
    std::ranges::sort(sorted);
    return sorted.at(static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1))).count();
}

bool measure(GameKind kind, int level)
{
    const test::Home home;
    Services services(home.paths);
    const Context context = services.context();
    context.preferences.change([=](Options& options) { options.games[kind].level = level; });
    MainWindow window(services);
    window.resize(1280, 800);
    window.navigator().games().watch(kind);
    window.show();
    QTest::qWait(2000); // Launching is measured elsewhere.

    const GameEngine& engine = context.session.engine();
    std::optional<Stopwatch> stopwatch;
    QObject::connect(&engine, &GameEngine::started, &window,
                     [&] { stopwatch.emplace(engine, window.findChild<MatchView*>()->ownBoard()); });
    context.session.restart();
    QEventLoop loop;
    QObject::connect(&engine, &GameEngine::stateChanged, &loop, &QEventLoop::quit);
    QTimer::singleShot(10min, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    if (engine.state() == GameEngine::State::Paused) {
        std::fprintf(stderr, "bench: the game paused itself after %.0f s, so the machine is too busy\n",
                     stopwatch->elapsed() / 1s);
        return false;
    }

    const std::span<const FractionalMillis> lags = stopwatch->lags;
    const std::span<const FractionalMillis> paints = stopwatch->paints;
    const std::size_t aMinute = std::min<std::size_t>(3600, lags.size());
    const Duration frame = infoOf(kind).rules->frames()->timeOf(1);
    const auto late = std::ranges::count_if(paints, [frame](FractionalMillis time) { return time > frame; });
    std::printf("| %s | %.0f s | %.2f ms | %.2f ms | %zu | %.2f ms | %.2f ms | %td |\n", infoOf(kind).name.data(),
                stopwatch->elapsed() / 1s, quantile(lags.first(aMinute), 0.5), quantile(lags.last(aMinute), 0.5),
                paints.size(), quantile(paints, 0.5), quantile(paints, 0.99), late);
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    qputenv("SDL_AUDIODRIVER", "dummy");
    std::puts("| Game | Played | Lag, first minute | Lag, last minute | Moves | Painted after | 99 % within | Late |");
    std::puts("|---|--:|--:|--:|--:|--:|--:|--:|");
    return measure(GameKind::Console, 9) && measure(GameKind::Master, 0) ? EXIT_SUCCESS : EXIT_FAILURE;
}
