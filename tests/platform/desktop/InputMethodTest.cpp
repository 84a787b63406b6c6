#include "platform/desktop/InputMethod.h"
#include "support/Suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace fangkuai;

class InputMethodTest : public QObject {
    Q_OBJECT

private slots:
    void iBusStandsInOnlyForAMissingFcitxPlugin_data()
    {
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QString>("plugin");
        QTest::addColumn<bool>("standsIn");

        const QString x11 = "platforms/libqxcb.so";
        const QString wayland = "platforms/libqwayland-generic.so";
        const QString fcitx = "platforminputcontexts/libfcitx5platforminputcontextplugin.so";
        const QString waylandDesktop = "XMODIFIERS=@im=fcitx WAYLAND_DISPLAY=wayland-0";
        QTest::newRow("Fcitx") << "QT_IM_MODULE=fcitx" << x11 << true;
        QTest::newRow("by its other name") << "QT_IM_MODULE=fcitx5" << x11 << true;
        QTest::newRow("in a list too") << "QT_IM_MODULE=fcitx QT_IM_MODULES=wayland;fcitx" << x11 << true;
        QTest::newRow("with its own plugin") << "QT_IM_MODULE=fcitx" << fcitx << false;
        QTest::newRow("under XWayland") << waylandDesktop << x11 << true;
        QTest::newRow("under native Wayland") << waylandDesktop << wayland << false;
        QTest::newRow("another chosen for Qt") << "QT_IM_MODULE=compose XMODIFIERS=@im=fcitx" << x11 << false;
        QTest::newRow("no Fcitx") << "XMODIFIERS=@im=none" << x11 << false;
    }

    void iBusStandsInOnlyForAMissingFcitxPlugin()
    {
        QFETCH(QString, environment);
        QFETCH(QString, plugin);
        QFETCH(bool, standsIn);
        for (const char* name : {"QT_IM_MODULE", "QT_IM_MODULES", "XMODIFIERS", "WAYLAND_DISPLAY", "IBUS_USE_PORTAL"})
            qunsetenv(name);
        for (const QString& variable : environment.split(' '))
            qputenv(qPrintable(variable.section('=', 0, 0)), variable.section('=', 1).toUtf8());
        const QTemporaryDir plugins;
        QVERIFY(QDir(plugins.path()).mkdir(plugin.section('/', 0, 0)));
        QVERIFY(QFile(plugins.filePath(plugin)).open(QIODevice::WriteOnly));
        const QByteArray before = qgetenv("QT_IM_MODULE");

        reachFcitxThroughIBus({plugins.filePath("missing"), plugins.path()});
        QCOMPARE(qgetenv("QT_IM_MODULE"), standsIn ? "ibus" : before);
        QCOMPARE(qEnvironmentVariableIsSet("IBUS_USE_PORTAL"), standsIn);
        QVERIFY(!qEnvironmentVariableIsSet("QT_IM_MODULES"));
    }
};

FANGKUAI_TEST(InputMethodTest, QCoreApplication)
#include "InputMethodTest.moc"
