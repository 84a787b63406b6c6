#include "platform/desktop/ColourScheme.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QSettings>

#include <qt_windows.h>

namespace fangkuai {

class ColourScheme::Source final : public QObject, public QAbstractNativeEventFilter {
public:
    explicit Source(ColourScheme& scheme) : scheme_(scheme)
    {
        read();
        qApp->installNativeEventFilter(this);
    }

    bool nativeEventFilter(const QByteArray& /*eventType*/, void* message, qintptr* /*result*/) override
    {
        // The read is queued, because the sender waits for every window to answer.
        if (static_cast<MSG*>(message)->message == WM_SETTINGCHANGE)
            QMetaObject::invokeMethod(this, &Source::read, Qt::QueuedConnection);
        return false;
    }

private:
    void read()
    {
        const QSettings registry(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                                 QSettings::NativeFormat);
        scheme_.setDark(registry.value("AppsUseLightTheme", 1).toInt() == 0);
    }

    ColourScheme& scheme_;
};

std::unique_ptr<QObject> ColourScheme::openSource()
{
    return std::make_unique<Source>(*this);
}

} // namespace fangkuai
