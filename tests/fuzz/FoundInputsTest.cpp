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
        const QMap<QString, Breach (*)(const QByteArray&)> targets{
            {"replay", fuzzReplay}, {"commands", fuzzCommands}, {"scenario", fuzzScenario}, {"fumen", fuzzFumen},
            {"import", fuzzImport}, {"custom", fuzzCustom},     {"peer", fuzzPeer}};
        const QFileInfoList files = QDir(testFilePath("fuzz/found")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const auto target = targets.value(file.fileName().section('-', 0, 0));
            QVERIFY2(target != nullptr, qPrintable(file.fileName()));
            const Breach breach = target(contentsOf(file.filePath()));
            QVERIFY2(!breach, qPrintable(file.fileName() + ": " + breach.value_or("").c_str()));
        }
    }

    /// A changed digit is the damage that JSON itself does not notice.
    void importsWithChangedDigitsBreakNoPromise()
    {
        Random random(1);
        for (const char* name : {"race.ttr", "old-match.ttrm", "odd-options.ttrm"}) {
            const QByteArray sample = contentsOf(testFilePath("samples/import/") + name);
            for (int round = 0; round < 30; ++round) {
                QByteArray input = sample;
                for (int changes = 1 + random.below(4); changes > 0;) {
                    char& byte = input[random.below(static_cast<int>(input.size()))];
                    if (QChar::isDigit(byte)) {
                        byte = static_cast<char>('1' + random.below(9));
                        --changes;
                    }
                }
                QCOMPARE(fuzzImport(input).value_or(""), std::string());
            }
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
