#include "window/board/Typeface.h"
#include "base/Language.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QApplication>
#include <QDirIterator>
#include <QFontInfo>
#include <QRawFont>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

class TypefaceTest : public QObject {
    Q_OBJECT

private slots:
    void titlesAreSetInIt() { QCOMPARE(QFontInfo(brushed(QApplication::font())).family(), "Fangkuai Brush"); }

    void itHasEveryChineseCharacterOfOurTexts()
    {
        const QRawFont face = QRawFont::fromFont(brushed(QApplication::font()));
        QString texts = QString::fromUtf8(contentsOf(testFilePath("../translations/fangkuai_zh_CN.ts")));
        for (QDirIterator files(testFilePath("../resources"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            texts += QString::fromUtf8(contentsOf(files.next()));
        texts.removeIf([](QChar each) { return each.script() != QChar::Script_Han; });
        QCOMPARE_GT(texts.size(), 10'000);
        texts.removeIf([&face](QChar each) { return face.supportsCharacter(each); });
        QVERIFY2(texts.isEmpty(), qPrintable("run ./dev typeface for " + texts));
    }

    /// Otherwise it would pass for an installed Chinese font.
    void itLacksTheLetterThatTestsForAFont()
    {
        const QRawFont face = QRawFont::fromFont(brushed(QApplication::font()));
        QVERIFY(!face.supportsCharacter(QChar(languageOfCode("zh_CN")->letter)));
    }
};

FANGKUAI_TEST(TypefaceTest, QApplication)
#include "TypefaceTest.moc"
