#include "fuzz/Targets.h"
#include "game/core/Random.h"
#include "support/Files.h"
#include "support/Printing.h"
#include "support/Suite.h"

#include <QDir>

using namespace fangkuai;
using namespace fangkuai::test;

/// Runs the fuzzers' targets without libFuzzer, so that every build tests them.
class FoundInputsTest : public QObject {
    Q_OBJECT

private slots:
    /// Each file's name begins with the name of its target.
    void keptInputsBreakNoPromise()
    {
        const QMap<QString, Breach (*)(const QByteArray&)> targets{{"replay", fuzzReplay},
                                                                   {"commands", fuzzCommands},
                                                                   {"scenario", fuzzScenario},
                                                                   {"fumen", fuzzFumen},
                                                                   {"peer", fuzzPeer}};
        const QFileInfoList files = QDir(testFilePath("fuzz/found")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const auto target = targets.value(file.fileName().section('-', 0, 0));
            QVERIFY2(target != nullptr, qPrintable(file.fileName()));
            const Breach breach = target(contentsOf(file.filePath()));
            QVERIFY2(!breach, qPrintable(file.fileName() + ": " + breach.value_or("").c_str()));
        }
    }

    void randomCommandsBreakNoPromise()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            QByteArray input(600, Qt::Uninitialized);
            for (char& byte : input)
                byte = static_cast<char>(random.next());
            QCOMPARE(fuzzCommands(input).value_or(""), std::string());
        }
    }
};

FANGKUAI_TEST(FoundInputsTest, QCoreApplication)
#include "FoundInputsTest.moc"
