#include "platform/input/KeyLabels.h"
#include "platform/input/KeyboardWatcher.h"
#include "support/Suite.h"

#include <QGuiApplication>
#include <QProcess>
#include <QRasterWindow>
#include <QTemporaryDir>
#include <QTest>

using namespace fangkuai;

namespace {

class Server : public QProcess {
public:
    ~Server() override
    {
        terminate();
        waitForFinished();
    }
};

/// Names one key afresh whenever it hears of another layout, as the legend does.
class LegendWindow : public QRasterWindow {
public:
    QString label;

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::KeyboardLayoutChange || event->type() == QEvent::FocusIn)
            label = KeyLabels().of(*Key::named("A"));
        return QRasterWindow::event(event);
    }
};

} // namespace

/// Runs as a native client of Weston, which itself runs inside an X server of its own.
class WaylandLayoutTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Server xServer_;
    Server weston_;

private slots:
    void initTestCase()
    {
        qputenv("XDG_RUNTIME_DIR", QFile::encodeName(folder_.path()));
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        xServer_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset"});
        QVERIFY2(xServer_.waitForReadyRead(test::patience), "This test needs Xvfb.");
        qputenv("DISPLAY", ':' + xServer_.readLine().trimmed());
        // Weston takes its keymap from the X server.
        QCOMPARE(QProcess::execute("setxkbmap", {"-layout", "fr,ru", "-option", "grp:switch"}), 0);

        weston_.start("weston",
                      {"--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config",
                       "--width=640", "--height=480", "--socket=wayland-test"});
        QVERIFY2(weston_.waitForStarted(), "This test needs Weston.");
        QVERIFY(QTest::qWaitFor([this] { return QFile::exists(folder_.filePath("wayland-test")); }, test::patience));
        qputenv("WAYLAND_DISPLAY", "wayland-test");
        qputenv("QT_QPA_PLATFORM", "wayland");
    }

    void keysAreNamedByTheLayoutInUse()
    {
        int argc = 1;
        QByteArray name = "WaylandLayoutTest";
        std::array<char*, 2> argv{name.data(), nullptr};
        const QGuiApplication application(argc, argv.data());
        const auto watcher = watchKeyboard();
        LegendWindow window;
        window.showMaximized();
        QTRY_COMPARE_WITH_TIMEOUT(window.label, "Q", test::patience);

        // The second layout is in use while this key is held.
        constexpr auto rightAlt = "108";
        QCOMPARE(QProcess::execute("xdotool", {"keydown", rightAlt}), 0);
        QTRY_COMPARE_WITH_TIMEOUT(window.label, "Ф", test::patience);

        QCOMPARE(QProcess::execute("xdotool", {"keyup", rightAlt}), 0);
        QCOMPARE(QProcess::execute("setxkbmap", {"-layout", "us"}), 0);
        QTRY_COMPARE_WITH_TIMEOUT(window.label, "A", test::patience);
    }
};

// The application cannot exist before Weston does.
static int runWaylandLayoutTest(int argc, char** argv)
{
    WaylandLayoutTest test;
    return QTest::qExec(&test, argc, argv);
}

FANGKUAI_TEST_WITH_MAIN(WaylandLayoutTest, runWaylandLayoutTest)
#include "WaylandLayoutTest.moc"
