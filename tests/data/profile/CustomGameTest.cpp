#include "data/profile/CustomGameText.h"
#include "data/profile/PositionText.h"
#include "support/Files.h"
#include "support/Printing.h"
#include "support/Suite.h"

#include <QStringEncoder>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

const NamedGame downpour{"Downpour 大雨",
                         {{RuleSet::Base::League, 2, true}, goals::ClearLines{12}, 3, false, {5s, 2, 50, 30}}};

QByteArray sample()
{
    return contentsOf(testFilePath("samples/version-1/downpour.fkgame"));
}

QString refusalOf(const QByteArray& bytes)
{
    const auto read = CustomGameText::read(bytes);
    return std::holds_alternative<Failure>(read) ? std::get<Failure>(read).message : QString();
}

} // namespace

class CustomGameTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleOpensAndIsWrittenBack()
    {
        QCOMPARE(std::get<NamedGame>(CustomGameText::read(sample())), downpour);
        QCOMPARE(CustomGameText::fileOf(downpour), sample());
        QCOMPARE(CustomGameText::gameIn(FieldReader(CustomGameText::fieldsOf(downpour.game).text())), downpour.game);
        QVERIFY(downpour.game.setup().isValid());
    }

    void itReadsTheSameAsPeopleSaveOrTypeIt()
    {
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(sample()));
        for (const QByteArray& bytes :
             {wide, "\xEF\xBB\xBF" + sample().replace("\n", "\r\n"),
              sample().replace("\"league", "\"League").replace("\"rules", "\"Rules").replace(": 12", ": \"12\"")})
            QCOMPARE(std::get<NamedGame>(CustomGameText::read(bytes)), downpour);
        QCOMPARE(std::get<NamedGame>(CustomGameText::read(R"({"fangkuai-game": 1})")), NamedGame());
    }

    void badInputGetsItsCause()
    {
        for (const auto& [before, after, cause] : {
                 std::tuple("\"fangkuai-game\": 1", "\"fangkuai-game\": 2", "newer version"),
                 {"fangkuai-game", "game", "not a custom game"},
                 {"league", "master", "\"rules\" must be one of modern, league"},
                 {"\"previews\": 3", "\"previews\": 6", "\"previews\" must be a whole number from 0 to 5"},
                 {"\"target\": 12", "\"target\": 1.5", "\"target\" must be a whole number from 1 to 1000"},
                 {"\"hold\": false", "\"hold\": []", "\"hold\" must be one of"},
                 {"garbage-rows", "rows", "unknown key \"rows\""},
                 {"}", "", "not valid JSON"},
             }) {
            const QString refusal = refusalOf(sample().replace(before, after));
            QVERIFY2(refusal.contains(cause), qPrintable(refusal));
        }
    }

    void theCoachJudgesItAsTheGameMostLikeIt()
    {
        const auto judgedAs = [](const CustomGame& game) { return game.setup().judgedAs(); };
        QCOMPARE(judgedAs({}), GameKind::Marathon);
        QCOMPARE(judgedAs({.goal = goals::ClearLines{9}}), GameKind::Sprint);
        QCOMPARE(judgedAs({.goal = goals::PlayFor{60s}}), GameKind::Ultra);
        QCOMPARE(judgedAs({.goal = goals::DigRows{9}, .feed = {5s}}), GameKind::Dig);
        QCOMPARE(downpour.game.setup().aim(), Aim::Attack);
    }

    void aReminderKeepsItsRulesAndItsBackToBack()
    {
        coach::Problem problem = coach::Problem::in(downpour.game.setup());
        problem.queue = {{PieceType::T}};
        problem.setChain({.difficultInARow = 7});
        const QString text = fieldsOf(problem).text();
        QVERIFY(text.contains("rules:league/previews-3/no-hold like:practice") && text.contains("b2b:7"));
        QCOMPARE(problemIn(FieldReader(text)), problem);
        QVERIFY(namesUnknownGame(FieldReader(QString(text).replace("league", "future"))));

        // A reminder's id is a hash of its fields, so those of Modern must stay as they were released.
        problem = coach::Problem::in(Setup::of(GameKind::Versus));
        problem.setChain({.difficultInARow = 7});
        QCOMPARE(FieldReader(fieldsOf(problem).text()).byName().size(), 11);
        QVERIFY(fieldsOf(problem).text().contains("b2b:1"));
    }
};

FANGKUAI_TEST(CustomGameTest, QCoreApplication)
#include "CustomGameTest.moc"
