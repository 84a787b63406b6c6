#include "data/formats/LineSplitter.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;

class LineSplitterTest : public QObject {
    Q_OBJECT

private slots:
    void blocksMayEndAnywhere()
    {
        const QString text = QString::fromUtf8("a\r\n\r\n方 😀\rb\nlast");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            for (qsizetype blockSize = 1; blockSize <= bytes.size(); ++blockSize) {
                LineSplitter splitter;
                QByteArrayList lines;
                for (qsizetype at = 0; at < bytes.size(); at += blockSize) {
                    splitter.add(bytes.mid(at, blockSize));
                    while (const auto line = splitter.takeLine())
                        lines << *line;
                }
                QCOMPARE(lines, QByteArrayList({"a", "", "方 😀", "b"}));
                splitter.finish();
                QCOMPARE(splitter.takeLine().value_or(""), "last");
            }
        }
    }

    void aLineIsRefusedAtItsFirstByteTooMany()
    {
        LineSplitter splitter;
        splitter.add(QByteArray(LineSplitter::longestLine, 'x'));
        QVERIFY(!splitter.takeLine() && !splitter.isLineTooLong());
        splitter.add("x");
        QVERIFY(!splitter.takeLine() && splitter.isLineTooLong());
    }
};

FANGKUAI_TEST(LineSplitterTest, QCoreApplication)
#include "LineSplitterTest.moc"
