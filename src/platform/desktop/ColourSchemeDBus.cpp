#include "base/Worker.h"
#include "platform/desktop/ColourScheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusVariant>

namespace fangkuai {
namespace {

constexpr QLatin1StringView portalService("org.freedesktop.portal.Desktop");
constexpr QLatin1StringView portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1StringView settingsInterface("org.freedesktop.portal.Settings");
constexpr QLatin1StringView appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1StringView schemeKey("color-scheme");

enum class Preference : std::uint8_t { None, Dark, Light };

Preference preferenceIn(QVariant value)
{
    // Read() wraps its answer twice.
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    const uint number = value.toUInt();
    return number <= static_cast<uint>(Preference::Light) ? static_cast<Preference>(number) : Preference::None;
}

/// Asks the desktop portal for the colour scheme. Connecting and subscribing both block, so it runs on a worker thread.
class SettingsPortal : public QObject {
    Q_OBJECT

public:
    void start()
    {
        // The slot is looked up by the names of its types, and Qt has not registered this one yet.
        qRegisterMetaType<QDBusVariant>();
        QDBusConnection bus = QDBusConnection::sessionBus();
        // The bus matches the arguments, so that no other setting wakes us. Any sender is accepted, because Qt 6.4
        // looks up a named one in a way that aborts the program if the bus has just died.
        bus.connect({}, portalPath, settingsInterface, QStringLiteral("SettingChanged"), {appearanceGroup, schemeKey},
                    {}, this, SLOT(noteChange(QString, QString, QDBusVariant)));

        auto read =
            QDBusMessage::createMethodCall(portalService, portalPath, settingsInterface, QStringLiteral("Read"));
        read << QString(appearanceGroup) << QString(schemeKey);
        connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this), &QDBusPendingCallWatcher::finished, this,
                &SettingsPortal::noteAnswer);
    }

signals:
    void told(bool /*dark*/);

private slots:
    void noteAnswer(QDBusPendingCallWatcher* call)
    {
        const QVariant answer = call->isError() ? QVariant() : call->reply().arguments().value(0);
        // If the portal has no preference, a dark system palette may still decide.
        if (const Preference preference = preferenceIn(answer); preference != Preference::None)
            emit told(preference == Preference::Dark);
    }

    /// A change to no preference is how GNOME switches to light.
    void noteChange(const QString& /*group*/, const QString& /*key*/, const QDBusVariant& value)
    {
        emit told(preferenceIn(value.variant()) == Preference::Dark);
    }
};

} // namespace

std::unique_ptr<QObject> ColourScheme::openSource()
{
    auto portal = std::make_unique<SettingsPortal>();
    connect(portal.get(), &SettingsPortal::told, this, &ColourScheme::setDark);
    // The queued call moves to the worker thread together with the portal.
    QMetaObject::invokeMethod(portal.get(), &SettingsPortal::start, Qt::QueuedConnection);
    auto worker = std::make_unique<Worker>(Worker::Kind::System);
    worker->adopt(std::move(portal));
    return worker;
}

} // namespace fangkuai

#include "ColourSchemeDBus.moc"
