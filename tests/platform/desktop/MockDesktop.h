#pragma once

#include <QDBusConnection>
#include <QDBusContext>
#include <QDBusMessage>
#include <QDBusVariant>

#include <optional>

// These live on the test's own thread, so code that waited for them there would get no answer.

namespace fangkuai::test {

/// A service on the session bus, over a connection of its own.
class MockService : public QObject, protected QDBusContext {
    Q_OBJECT

public:
    MockService(const QString& name, const QString& path)
        : bus(QDBusConnection::connectToBus(QDBusConnection::SessionBus, name))
    {
        if (!bus.registerService(name) || !bus.registerObject(path, this, QDBusConnection::ExportAllContents))
            qFatal("cannot serve %s", qPrintable(name));
    }

    ~MockService() override
    {
        bus.unregisterService(bus.name());
        QDBusConnection::disconnectFromBus(bus.name());
    }

    QDBusConnection bus;
};

class MockPortal : public MockService {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    enum class Scheme : std::uint8_t { NoPreference, Dark, Light };

    explicit MockPortal(Scheme scheme)
        : MockService("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"), scheme_(scheme)
    {
    }

    void change(Scheme scheme, const QString& key = "color-scheme")
    {
        emit SettingChanged("org.freedesktop.appearance", key, QDBusVariant(static_cast<uint>(scheme)));
    }

    int reads = 0;

public slots:
    QDBusVariant Read(const QString& group, const QString& key)
    {
        ++reads;
        const bool known = group == u"org.freedesktop.appearance" && key == u"color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(known ? static_cast<uint>(scheme_) : 0U)));
    }

signals:
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    Scheme scheme_;
};

class MockScreenSaver : public MockService {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    MockScreenSaver() : MockService("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver") {}

    bool answers = true;
    std::optional<QDBusMessage> withheldAnswer;
    uint requests = 0;
    /// The programs' names, by cookie.
    QMap<uint, QString> inhibitors;

public slots:
    uint Inhibit(const QString& program, const QString& /*reason*/)
    {
        inhibitors[++requests] = program;
        if (!answers) {
            setDelayedReply(true);
            withheldAnswer = message().createReply(requests);
        }
        return requests;
    }

    void UnInhibit(uint cookie) { inhibitors.remove(cookie); }
};

} // namespace fangkuai::test
