#include "window/board/Landscape.h"
#include "support/Suite.h"
#include "window/board/Backdrop.h"
#include "window/board/Emblems.h"
#include "window/board/Looking.h"
#include "window/board/Seasons.h"

#include <QPainter>
#include <QSignalSpy>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

QImage landscapeOf(QSize size, const Theme& theme, Vista vista)
{
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintLandscape(painter, image.rect(), theme, vista);
    painter.end();
    return image;
}

QSet<QRgb> coloursOf(const QImage& image)
{
    QSet<QRgb> colours;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            colours.insert(image.pixel(x, y));
    }
    return colours;
}

} // namespace

class LandscapeTest : public QObject {
    Q_OBJECT

private slots:
    void textIsReadableOnTheUpperTwoThirds_data()
    {
        QTest::addColumn<int>("level");
        QTest::addColumn<QSize>("size");
        for (int level = 1; level <= 4; ++level)
            QTest::addRow("level %d", level) << level << QSize(435, 300);
        QTest::addRow("wide") << 1 << QSize(600, 240);
        QTest::addRow("nearly square") << 3 << QSize(360, 300);
        QTest::addRow("tall") << 4 << QSize(200, 360);
    }
    void textIsReadableOnTheUpperTwoThirds()
    {
        QFETCH(const int, level);
        QFETCH(const QSize, size);
        for (const Theme& theme : {Theme::dark(), Theme::light()}) {
            const QImage upper = landscapeOf(size, theme, level).copy(0, 0, size.width(), size.height() * 2 / 3);
            for (const QColor ground : coloursOf(upper)) {
                if (std::min(contrastOf(theme.text, ground), contrastOf(theme.dimText, ground)) < 4.5)
                    QFAIL(qPrintable(ground.name()));
            }
        }
    }

    void textIsReadableOnEveryPlace()
    {
        for (const Theme& theme : {Theme::dark(), Theme::light()}) {
            for (const Place place : allPlaces) {
                for (const QColor ground : coloursOf(landscapeOf({435, 300}, theme, place).copy(0, 0, 435, 200))) {
                    if (std::min(contrastOf(theme.text, ground), contrastOf(theme.dimText, ground)) < 4.5)
                        QFAIL(qPrintable(QString::fromUtf8(nameOf(place)) + ' ' + ground.name()));
                }
            }
        }
    }

    /// A petal or a flake shows its full colour only in a large picture.
    void textIsReadableOnTheUpperInksOfEveryLevel()
    {
        for (const Theme& theme : {Theme::dark(), Theme::light()}) {
            for (int level = 0; level <= 30; ++level) {
                const Inks inks = inksOf(theme.scenery, seasonOf(level));
                for (const QColor& ground : {inks.zenith, inks.haze, inks.farHill, inks.hill, inks.paleFlower}) {
                    QVERIFY2(contrastOf(theme.dimText, ground) >= 4.5, qPrintable(ground.name()));
                    // A figure in these is bold.
                    QVERIFY(contrastOf(theme.good, ground) >= 3 && contrastOf(theme.bad, ground) >= 3);
                }
            }
        }
    }

    void theSeasonTurnsWithTheLevelAndComesRound()
    {
        const auto at = [](int level) { return landscapeOf({120, 80}, Theme::light(), level); };
        const QImage first = at(1);
        QVERIFY(at(2) != first);
        QCOMPARE(at(5), first);
    }

    void someThemesKeepAPlainGround()
    {
        Backdrop backdrop;
        backdrop.resize(60, 40);
        backdrop.show();
        QTRY_VERIFY_WITH_TIMEOUT(backdrop.isSettled(), patience);
        for (const Theme& theme : {Theme::highContrast(), Theme::retro(), Theme::handheld()}) {
            backdrop.setTheme(theme);
            QCOMPARE(coloursOf(backdrop.grab().toImage()), QSet{theme.window.rgb()});
            QCOMPARE(coloursOf(landscapeOf({60, 40}, theme, 3)), QSet{theme.window.rgb()});
        }
    }

    void theBackdropPaintsOnceAndNobodyWaitsForIt()
    {
        Backdrop backdrop;
        backdrop.resize(120, 80);
        backdrop.show();
        QTRY_VERIFY_WITH_TIMEOUT(backdrop.isSettled(), patience);
        const QImage spring = backdrop.grab().toImage();
        QCOMPARE(spring, landscapeOf(spring.size(), Theme::dark(), 1));

        const QSignalSpy pictures(&backdrop, &Backdrop::changed);
        backdrop.setVista(1);
        backdrop.setTheme(Theme::dark());
        backdrop.repaint();
        for (int level = 2; level <= 12; ++level)
            backdrop.setVista(level);
        QCOMPARE(backdrop.grab().toImage(), spring);
        QTRY_VERIFY_WITH_TIMEOUT(backdrop.isSettled(), patience);
        QCOMPARE(pictures.size(), 2); // The level that was begun at once, and the last.
        QCOMPARE(backdrop.grab().toImage(), landscapeOf(spring.size(), Theme::dark(), 12));
    }

    void aPictureInTheOldInksIsNeverShown()
    {
        Backdrop backdrop;
        backdrop.resize(120, 80);
        backdrop.show();
        backdrop.setVista(2); // A night is under way.
        QList<bool> wasLight;
        connect(&backdrop, &Backdrop::changed, this,
                [&] { wasLight.append(backdrop.grab().toImage().pixelColor(60, 5).lightness() > 128); });
        backdrop.setTheme(Theme::light());
        QTRY_VERIFY_WITH_TIMEOUT(backdrop.isSettled(), patience);
        QCOMPARE(wasLight, (QList{true, true}));
    }

    void emblemsKeepToTheirSquareAndMedalsDifferInShape()
    {
        const QRect square(8, 8, 48, 48);
        QImage blank(64, 64, QImage::Format_ARGB32_Premultiplied);
        blank.fill(Qt::transparent);
        const auto pictureOf = [&](auto paintEmblem, const auto&... details) {
            QImage image = blank;
            QPainter painter(&image);
            paintEmblem(painter, square, details...);
            painter.end();
            return image;
        };
        for (const QString words : {"新纪录", "NEW BEST", "", "I", "一"})
            QVERIFY(square.contains(boundsOfDifference(blank, pictureOf(paintSeal, words, vermilion))));
        QList<QImage> shapes;
        for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
            for (const bool earned : {true, false}) {
                const QImage image = pictureOf(paintMedal, medal, earned);
                QVERIFY(square.contains(boundsOfDifference(blank, image)));
                const QImage shape = image.convertToFormat(QImage::Format_Alpha8);
                QVERIFY(!shapes.contains(shape));
                shapes.append(shape);
            }
        }
    }
};

FANGKUAI_TEST(LandscapeTest, QApplication)
#include "LandscapeTest.moc"
