#include "Run.h"
#include "ai/bot/Blunder.h"
#include "ai/coach/Reason.h"
#include "data/formats/ReplayFile.h"
#include "support/Suite.h"

#include <QJsonArray>
#include <QTemporaryFile>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr int blunder = 9;

QByteArray flawedGame(int pieces)
{
    const Player sound = Player::withSkill({{3'000}, {Millis(300)}}, Aim::StackCleanly);
    return replayText(gameOfKind(GameKind::Sprint, blunderingAt(blunder, sound), 7, pieces));
}

Result reviewed(const QByteArray& replay)
{
    QTemporaryFile file;
    if (!file.open() || file.write(replay) != replay.size() || !file.flush())
        return {};
    return run({"review", file.fileName()});
}

} // namespace

class ReviewCommandTest : public QObject {
    Q_OBJECT

private slots:
    void itPrintsTheAccuracyAndEachMistake()
    {
        const Result result = reviewed(flawedGame(18));
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output.count('\n'), 1);
        QVERIFY(result.errors.contains("unfinished"));
        const QJsonObject review = objectsIn(result.output).front();
        QVERIFY(review["accuracy"].toInt() > 0 && review["accuracy"].toInt() < 100);
        QCOMPARE(review["moves"], 18);

        const QJsonArray mistakes = review["mistakes"].toArray();
        const auto found = std::find_if(mistakes.begin(), mistakes.end(),
                                        [](const QJsonValue& each) { return each["piece"] == blunder; });
        QVERIFY(found != mistakes.end());
        const QJsonObject mistake = found->toObject();
        QCOMPARE(
            mistake.keys(),
            (QStringList{"board", "cost", "key", "line", "loss", "piece", "played", "reason", "severity", "slip"}));
        QVERIFY(coach::reasonNamed(mistake["reason"].toString().toStdString()));
        QCOMPARE(mistake["severity"], "blunder");
        QCOMPARE(mistake["key"], true);
        QVERIFY(mistake["cost"]["amount"].toDouble() > 0);
        const QJsonArray line = mistake["line"].toArray();
        QVERIFY(line.size() >= 4);
        QCOMPARE(line[0].toObject()["cells"].toArray().size(), 4);
        QVERIFY(line[0].toObject()["cells"] != mistake["played"]["cells"]);
    }

    void aGameWithNoMoveHasNoAccuracy()
    {
        const Result result = reviewed(replayText(Playthrough(Setup::of(GameKind::Ultra)).replay()));
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output.trimmed(),
                 R"({"accuracy":null,"coach":2,"defeat":null,"level":"beginner","mistakes":[],"moves":0})");
    }

    void badInputGetsItsCauseAndNoReview()
    {
        for (const auto& [result, status, cause] :
             {std::tuple(reviewed(flawedGame(3).replace("seed 7", "seed 8")), 1, "edited"),
              {reviewed("hello\n"), 1, "replay"},
              {run({"review", "no-such-file"}), 1, "no-such-file"},
              {run({"review"}), 2, "review FILE"}}) {
            QCOMPARE(result.status, status);
            QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
            QCOMPARE(result.output, "");
        }
    }
};

FANGKUAI_TEST(ReviewCommandTest, QCoreApplication)
#include "ReviewCommandTest.moc"
