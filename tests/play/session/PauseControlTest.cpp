#include "play/session/PauseControl.h"
#include "support/ManualClock.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

const QMap<QString, PauseReason> reasonsByName{
    {"silence", PauseReason::Silence}, {"sleep", PauseReason::Sleep},     {"stall", PauseReason::Stall},
    {"asked", PauseReason::Asked},     {"pad", PauseReason::GamepadGone}, {"menu", PauseReason::Interrupted},
    {"focus", PauseReason::FocusLost}, {"rival", PauseReason::Rival},     {"away", PauseReason::RivalAway},
};

struct PausableGame {
    PausableGame() { engine.start(Setup::of(GameKind::Marathon)); }

    /// Brings about the reason that \a step names, or else tries to end the pause in the way that it names.
    void take(const QString& step)
    {
        if (step == "stall" || step == "sleep") {
            clock.jump(step == "stall" ? 2s : 2 * PauseControl::shortestSleep);
            engine.OnDown();
        } else if (step == "silence" || step == "rival" || step == "away" || step == "back") {
            control.setRemoteReason(step != "back" ? std::optional(reasonsByName[step]) : std::nullopt);
            control.apply();
        } else if (step == "resume") {
            control.resume();
        } else if (step == "closeMenu") {
            control.endInterruption();
        } else if (step == "forgive") {
            control.forgiveStall();
        } else if (step == "restart") {
            engine.restart();
        } else {
            control.pause(reasonsByName[step]);
        }
    }

    ManualClock clock;
    GameEngine engine{clock};
    PauseControl control{engine};
};

} // namespace

class PauseControlTest : public QObject {
    Q_OBJECT

private slots:
    /// A row's name lists its steps. An empty reason means that the game is not paused.
    void theStepsLeadToAReason_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("canResume");
        QTest::newRow("asked focus menu pad") << "asked" << true;
        QTest::newRow("focus menu") << "menu" << true;
        QTest::newRow("focus pad menu") << "pad" << true;
        QTest::newRow("menu pad") << "menu" << true;
        QTest::newRow("menu pad asked") << "asked" << true;
        QTest::newRow("stall asked") << "stall" << true;
        QTest::newRow("sleep focus") << "sleep" << true;
        QTest::newRow("stall focus resume") << "" << false;
        QTest::newRow("asked resume focus") << "focus" << true;
        QTest::newRow("asked restart focus") << "focus" << true;
        QTest::newRow("focus menu closeMenu") << "" << false;
        QTest::newRow("asked menu closeMenu") << "asked" << true;
        QTest::newRow("pad menu closeMenu") << "pad" << true;
        QTest::newRow("stall forgive") << "" << false;
        QTest::newRow("asked forgive") << "asked" << true;
        QTest::newRow("rival") << "rival" << false;
        QTest::newRow("away") << "away" << true;
        QTest::newRow("rival asked") << "asked" << true;
        QTest::newRow("rival asked resume") << "rival" << false;
        QTest::newRow("rival asked resume back") << "" << false;
        QTest::newRow("asked silence") << "silence" << false;
        QTest::newRow("asked silence back") << "asked" << true;
    }

    void theStepsLeadToAReason()
    {
        QFETCH(QString, reason);
        QFETCH(bool, canResume);
        PausableGame game;
        for (const QString& step : QString(QTest::currentDataTag()).split(' '))
            game.take(step);
        const std::optional<PauseReason> found = game.control.reason();
        QCOMPARE(found ? reasonsByName.key(*found) : QString(), reason);
        QCOMPARE(game.engine.state() == GameEngine::State::Paused, !reason.isEmpty());
        QCOMPARE(game.control.canResume(), canResume);
    }
};

FANGKUAI_TEST(PauseControlTest, QCoreApplication)
#include "PauseControlTest.moc"
