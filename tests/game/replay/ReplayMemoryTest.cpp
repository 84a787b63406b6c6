#include "bench/replay/DenseReplay.h"
#include "bench/replay/HeapMeter.h"
#include "game/replay/ReplayCursor.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

/// Memory grows with the file, so a small one stands for the largest.
class ReplayMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void theDensestFilesStayWithinTheirShareOf300Megabytes()
    {
#ifdef _LIBCPP_VERSION
        constexpr std::size_t limit = 375'000'000; // Its variants make an entry 80 bytes, not 64.
#else
        constexpr std::size_t limit = 300'000'000;
#endif
        constexpr qsizetype scale = 64;
        for (const DenseReplay& dense : denseReplays()) {
            const QByteArray text = dense.text(largestReplay / scale);
            const HeapMeter meter;
            std::optional read = std::get<Playthrough>(readReplay(text));
            ReplayCursor replayCursor(read->replay());
            read.reset();
            replayCursor.advanceTo(replayCursor.length());
            replayCursor.seek(replayCursor.length());
            const Playthrough taken = Playthrough::takeOver(replayCursor.replay(), replayCursor.length());
            replayCursor = ReplayCursor(Replay());
            const Playthrough copy = taken;
            QCOMPARE(copy.replay(), taken.replay());
            QVERIFY(meter.peakBytes() > static_cast<std::size_t>(text.size()));
            QVERIFY2(meter.peakBytes() * scale < limit,
                     qPrintable(QString("%1: %2").arg(dense.name).arg(meter.peakBytes() * scale)));
        }
    }
};

FANGKUAI_TEST(ReplayMemoryTest, QCoreApplication)
#include "ReplayMemoryTest.moc"
