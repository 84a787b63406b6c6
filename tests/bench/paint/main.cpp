// What the busiest frame costs at 4K, how smoothly the journey's scroll moves, and whether an hour of play leaves
// anything behind.
//
// usage: bench-paint [hour | frame | scroll]
#include "window/WindowDriver.h"
#include "window/board/Backdrop.h"
#include "window/board/BoardWidget.h"
#include "window/journey/ScrollView.h"

#include <QApplication>
#include <QPainter>

#include <cstdio>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

using FractionalMillis = std::chrono::duration<double, std::milli>;

constexpr QSize ultraHd(3840, 2160);

template <class Work>
FractionalMillis medianTimeOf(Work work)
{
    std::array<FractionalMillis, 201> times{};
    for (FractionalMillis& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::steady_clock::now() - start;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// A full field, and the effects of a dropped quad that raises the level.
void crowd(BoardWidget& board)
{
    Scene scene = board.scene();
    for (std::size_t y = 0; y < scene.tiles.size(); ++y) {
        for (std::size_t x = 0; x < Board::width; ++x)
            scene.tiles[y][x] = {static_cast<Cell>(1 + (x + y) % 8)};
    }
    scene.inDanger = true;
    board.setScene(scene);
    const Cells upright{{{9, 0}, {9, 1}, {9, 2}, {9, 3}}};
    board.addEffect({.kind = Effect::Kind::Drop, .colour = Cell::I, .cells = upright, .rows = 18});
    board.addEffect({.kind = Effect::Kind::Clear,
                     .colour = Cell::I,
                     .cells = upright,
                     .fullRows = 0b1111,
                     .intensity = Effect::highestIntensity});
    board.addEffect(Effect::points({.fullRows = 0b1111, .clear = {.rows = 4}}, "+1,200"));
    board.addEffect(Effect::level("Level 2"));
    board.addEffect({.kind = Effect::Kind::Callout, .colour = Cell::I, .words = {"Quad", "B2B", "Combo 3"}});
    QTest::qWait(100); // Into the effects. No event is handled from here on, so they stay as they are.
}

void measureBusiestFrame()
{
    const WindowDriver driver(GameKind::Marathon);
    driver.window().resize(ultraHd + QSize(0, driver.window().height() - driver.board().height()));
    QCoreApplication::processEvents();
    const Backdrop* backdrop = Backdrop::behind(driver.board());
    if (!QTest::qWaitFor([&] { return backdrop == nullptr || backdrop->isSettled(); }))
        qFatal("the landscape does not come");
    driver.window().repaint();
    driver.engine().blockSignals(true);
    crowd(driver.board());

    QImage plain(ultraHd, QImage::Format_RGB32);
    const FractionalMillis fill = medianTimeOf([&] { QPainter(&plain).fillRect(plain.rect(), Qt::darkBlue); });
    const QImage picture = plain.copy();
    const FractionalMillis copy = medianTimeOf([&] { QPainter(&plain).drawImage(0, 0, picture); });
    const FractionalMillis frame = medianTimeOf([&] { driver.board().repaint(); });
    std::printf("Busiest frame, %d x %d with %zu effects: %.2f ms, %.1f x a plain fill (%.2f ms), %.1f x a plain copy "
                "(%.2f ms)\n",
                driver.board().width(), driver.board().height(), driver.board().effects().size(), frame.count(),
                frame / fill, fill.count(), frame / copy, copy.count());
}

/// Notes the moment of each paint event.
class PaintClock : public QObject {
public:
    std::vector<std::chrono::steady_clock::time_point> paints;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            paints.push_back(std::chrono::steady_clock::now());
        return false;
    }
};

/// Sails the whole scroll, which has to paint each place on the way.
void measureScroll()
{
    constexpr QSize fullHd(1920, 1080);
    const WindowDriver driver;
    driver.passStages(static_cast<int>(journey().stages.size()));
    driver.window().resize(fullHd);
    driver.click("Journey");
    ScrollView& scroll = *driver.find<ScrollView>();
    QTest::qWait(1000);
    QImage plain(fullHd, QImage::Format_RGB32);
    const FractionalMillis fill = medianTimeOf([&] { QPainter(&plain).fillRect(plain.rect(), Qt::darkBlue); });
    const FractionalMillis frame = medianTimeOf([&] { scroll.repaint(); });

    PaintClock clock;
    scroll.installEventFilter(&clock);
    scroll.lookBack();
    for (QEventLoop loop; scroll.isMoving();)
        loop.processEvents(QEventLoop::WaitForMoreEvents);
    std::vector<FractionalMillis> gaps;
    for (std::size_t index = 1; index < clock.paints.size(); ++index)
        gaps.emplace_back(clock.paints[index] - clock.paints[index - 1]);
    std::ranges::sort(gaps);
    std::printf("Scroll at %d x %d: a frame takes %.2f ms, %.1f x a plain fill (%.2f ms). Between %zu frames: median "
                "%.1f ms, longest %.1f ms, %td over 25 ms\n",
                driver.window().width(), driver.window().height(), frame.count(), frame / fill, fill.count(),
                clock.paints.size(), gaps[gaps.size() / 2].count(), gaps.back().count(),
                std::ranges::count_if(gaps, [](FractionalMillis gap) { return gap > 25ms; }));
}

double residentMebibytes()
{
    const QByteArray status = contentsOf("/proc/self/status");
    return status.mid(status.indexOf("VmRSS:")).simplified().split(' ').value(1).toDouble() / 1024;
}

void measureAnHour()
{
    constexpr Millis perPiece = 500ms;
    WindowDriver driver(GameKind::Marathon);
    const Millis start = driver.clock.now();
    int games = 0;
    std::printf("Resident MiB after each ten minutes of play:");
    for (Millis mark = 10min; mark <= 60min; mark += 10min) {
        while (driver.clock.now() - start < mark) {
            driver.placeTidily(1);
            driver.wait(perPiece);
            if (driver.state() == GameEngine::State::Over) {
                driver.click("Play again");
                ++games;
            }
        }
        std::printf(" %.1f", residentMebibytes());
    }
    std::printf(" (%d games finished)\n", games);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QString wanted = QApplication::arguments().value(1);
    for (const auto& [part, measure] :
         {std::pair("hour", &measureAnHour), {"frame", &measureBusiestFrame}, {"scroll", &measureScroll}}) {
        if (wanted.isEmpty() || wanted == part)
            measure();
    }
}
