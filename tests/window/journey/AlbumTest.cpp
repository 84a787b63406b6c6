#include "window/journey/Album.h"
#include "data/profile/Seals.h"
#include "play/achievements/PastFeats.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/kit/Appearance.h"
#include "window/text/SealTexts.h"

#include <QApplication>
#include <QScrollBar>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

/// Tests what the player earns, and the album that shows it.
class AlbumTest : public QObject {
    Q_OBJECT

private slots:
    void everySealHasWordsOfItsOwn()
    {
        const WindowDriver driver;
        for (const char* language : {"en", "zh_CN"}) {
            driver.trigger(language);
            QSet<QString> words;
            for (const Seal& seal : allSeals())
                words << seal.inscription() << SealTexts::task(seal);
            QCOMPARE(words.size(), 2 * std::ssize(allSeals()));
        }
    }

    void aLostGameEarnsASealOrBringsOneNearer()
    {
        WindowDriver driver(GameKind::Classic);
        driver.context().progressStore.finish();
        driver.topOut();
        QVERIFY(driver.words().contains("A new seal in your album!"));
        driver.play(GameKind::Journey);
        driver.topOut();
        QVERIFY(driver.words().contains("Play 10 games\n2 / 10"));
        driver.window().navigator().go(JourneyTab::Album);
        QVERIFY(driver.words().contains("Seals · 1 of 40"));
    }

    void whatLessonsHaveOpenedIsToldAfterTheNextGame()
    {
        WindowDriver driver;
        driver.context().progressStore.finish();
        driver.context().progressStore.change([](LearningProgress& learning) {
            for (const char* id : {"first-row", "go-left", "turn-it", "turn-twice", "no-holes"})
                learning.stars[id] = 3;
        });
        for (const bool isNews : {true, false}) {
            driver.play(GameKind::Classic);
            driver.topOut();
            QCOMPARE(driver.words().contains("New blocks in your album: Blossom"), isNews);
        }
    }

    void gamesFromBeforeTheSealsEarnThemOnce()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(40);
        driver.topOut();
        const int lines = driver.game().tally().lines;
        QCOMPARE_GE(lines, 10);
        driver.context().progressStore.changeFeats([](Feats& feats) { feats = {}; });
        for (int launch = 0; launch < 2; ++launch) {
            driver.relaunch();
            driver.context().pastFeats.start();
            const Feats& feats = driver.context().progressStore.progress().feats;
            QTRY_VERIFY_WITH_TIMEOUT(feats.includesPast, patience);
            QCOMPARE(feats[Feat::Games], 1);
            QCOMPARE(feats[Feat::Lines], lines);
        }
    }

    void starsOpenAStyleOfBlockForEveryGame()
    {
        WindowDriver driver;
        driver.clickThrough({"Journey", "Album"});
        driver.clickSpoken("Opens at 15 stars");
        QCOMPARE(driver.options().blockStyle, BlockStyle::Glaze);
        driver.passStages(5);
        driver.clickSpoken("Blossom");
        driver.relaunch();
        QCOMPARE(driver.context().appearance.theme().blockStyle, BlockStyle::Blossom);
    }

    void theArrowsReachTheStylesAndScrollToTheLastSeal()
    {
        const WindowDriver driver;
        driver.passStages(5);
        driver.clickThrough({"Journey", "Album"});
        WindowDriver::tap(Qt::Key_Right);
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.options().blockStyle, BlockStyle::Blossom);
        const QScrollBar& bar = *driver.find<Album>()->verticalScrollBar();
        QCOMPARE_GT(bar.maximum(), 0);
        const int presses = bar.maximum() / bar.singleStep() + 1;
        for (int press = 0; press < presses; ++press)
            WindowDriver::tap(Qt::Key_Down);
        QCOMPARE(bar.value(), bar.maximum());
        for (int press = 0; press <= presses; ++press)
            WindowDriver::tap(Qt::Key_Up);
        QCOMPARE(focusedText(), "Album");
    }
};

FANGKUAI_TEST(AlbumTest, QApplication)
#include "AlbumTest.moc"
