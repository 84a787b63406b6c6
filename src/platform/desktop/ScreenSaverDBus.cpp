#include "platform/desktop/ScreenSaver.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

#include <optional>

namespace fangkuai {
namespace {

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments)
{
    const auto name = QStringLiteral("org.freedesktop.ScreenSaver");
    auto call = QDBusMessage::createMethodCall(name, QStringLiteral("/org/freedesktop/ScreenSaver"), name, method);
    call.setArguments(arguments);
    // A screen saver that is not running blanks nothing.
    call.setAutoStartService(false);
    return QDBusConnection::sessionBus().asyncCall(call);
}

class DBusScreenSaver final : public ScreenSaver {
public:
    explicit DBusScreenSaver(QString programName) : programName_(std::move(programName)) {}
    ~DBusScreenSaver() override { uninhibit(); }

    void setInhibited(bool inhibited) override
    {
        wanted_ = inhibited;
        if (!inhibited)
            uninhibit();
        else if (!cookie_ && !asking_)
            inhibit();
    }

private:
    void inhibit()
    {
        asking_ = true;
        // The second argument is the reason, and some desktops refuse an empty one.
        auto* call =
            new QDBusPendingCallWatcher(callScreenSaver(QStringLiteral("Inhibit"), {programName_, programName_}), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, &DBusScreenSaver::takeCookie);
    }

    void takeCookie(QDBusPendingCallWatcher* call)
    {
        call->deleteLater();
        asking_ = false;
        if (const QDBusPendingReply<uint> reply = *call; reply.isValid())
            cookie_ = reply.value();
        if (!wanted_)
            uninhibit();
    }

    void uninhibit()
    {
        if (cookie_)
            callScreenSaver(QStringLiteral("UnInhibit"), {*cookie_});
        cookie_.reset();
    }

    QString programName_;
    bool wanted_ = false;
    bool asking_ = false;
    std::optional<uint> cookie_;
};

} // namespace

std::unique_ptr<ScreenSaver> ScreenSaver::create(const QString& programName)
{
    return std::make_unique<DBusScreenSaver>(programName);
}

} // namespace fangkuai
