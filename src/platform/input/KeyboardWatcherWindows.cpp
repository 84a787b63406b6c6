#include "platform/input/KeyStamper.h"
#include "platform/input/KeyboardWatcher.h"
#include "platform/input/ShiftKeys.h"

#include <QAbstractEventDispatcher>
#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QInputMethod>
#include <QTimer>

#include <qt_windows.h>

namespace fangkuai {
namespace {

static_assert(ShiftKeys::eitherShift == VK_SHIFT && ShiftKeys::leftShift == VK_LSHIFT
              && ShiftKeys::rightShift == VK_RSHIFT && KeyMessage::extendedBit == KF_EXTENDED);

constexpr quint32 scanCodeBits = 0xff | KF_EXTENDED;
constexpr std::chrono::milliseconds shiftPollInterval{8};

std::optional<KeyMessage> keyIn(const MSG& message)
{
    const bool down = message.message == WM_KEYDOWN || message.message == WM_SYSKEYDOWN;
    if (!down && message.message != WM_KEYUP && message.message != WM_SYSKEYUP)
        return std::nullopt;
    return KeyMessage{static_cast<quint32>(message.wParam), HIWORD(message.lParam) & scanCodeBits, down};
}

void rewrite(MSG& message, KeyMessage key)
{
    message.wParam = key.virtualKey;
    message.lParam = MAKELPARAM(LOWORD(message.lParam), (HIWORD(message.lParam) & ~scanCodeBits) | key.scanCode);
}

std::optional<KeyMessage> nextKey()
{
    MSG next{};
    return PeekMessageW(&next, nullptr, WM_KEYFIRST, WM_KEYLAST, PM_NOREMOVE) ? keyIn(next) : std::nullopt;
}

bool focusTakesText()
{
    return QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool();
}

/// Dispatches \a press without the WM_DEADCHAR that may follow it, because Qt would then drop the press.
void dispatchWithoutAccent(const MSG& press)
{
    TranslateMessage(&press);
    MSG accent{};
    const bool isDead = PeekMessageW(&accent, press.hwnd, WM_DEADCHAR, WM_DEADCHAR, PM_REMOVE);
    DispatchMessageW(&press);
    if (isDead) {
        // A space uses up the accent, which would otherwise join the next letter.
        const std::array<BYTE, 256> noModifiers{};
        std::array<wchar_t, 4> typed{};
        ToUnicode(VK_SPACE, MapVirtualKeyW(VK_SPACE, MAPVK_VK_TO_VSC), noModifiers.data(), typed.data(),
                  static_cast<int>(typed.size()), 0);
    }
}

/// Corrects key messages before Qt sees them, so that every key event is still Qt's own and arrives in order.
class WindowsKeyboardWatcher final : public QObject, public QAbstractNativeEventFilter {
public:
    WindowsKeyboardWatcher()
    {
        shiftPoll_.setInterval(shiftPollInterval);
        connect(&shiftPoll_, &QTimer::timeout, this, &WindowsKeyboardWatcher::sendMissingShiftReleases);
        connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, &stamper_,
                &KeyStamper::forgetExpected);
        qGuiApp->installNativeEventFilter(this);
    }

    bool nativeEventFilter(const QByteArray& /*eventType*/, void* native, qintptr* /*result*/) override
    {
        MSG& message = *static_cast<MSG*>(native);
        if (const auto key = keyIn(message))
            return key->virtualKey == VK_SHIFT ? filterShift(message, *key) : filterKey(message, *key);
        if (message.message == WM_INPUTLANGCHANGE)
            announceKeyboardLayout();
        else if (message.message == WM_KILLFOCUS)
            sendReleases(shifts_.takeAllReleases());
        return false;
    }

private:
    bool filterKey(const MSG& message, KeyMessage key)
    {
        expect(key, message.time);
        if (message.message != WM_KEYDOWN || focusTakesText())
            return false;
        dispatchWithoutAccent(message);
        return true;
    }

    bool filterShift(MSG& message, KeyMessage key)
    {
        const bool numLock = (GetKeyState(VK_NUMLOCK) & 1) != 0;
        const std::optional<KeyMessage> sided = shifts_.translate(key, nextKey(), numLock);
        shiftWindow_ = message.hwnd;
        if (shifts_.areBothDown() && !shiftPoll_.isActive())
            shiftPoll_.start();
        if (!sided)
            return true;
        rewrite(message, *sided);
        expect(*sided, message.time);
        return false;
    }

    void sendMissingShiftReleases()
    {
        sendReleases(
            shifts_.takeMissingReleases([](quint32 shift) { return GetKeyState(static_cast<int>(shift)) < 0; }));
        if (!shifts_.areBothDown())
            shiftPoll_.stop();
    }

    void sendReleases(const std::vector<KeyMessage>& releases)
    {
        for (const KeyMessage release : releases) {
            expect(release, GetTickCount());
            SendMessageW(shiftWindow_, WM_KEYUP, release.virtualKey,
                         MAKELPARAM(1, release.scanCode | KF_REPEAT | KF_UP));
        }
    }

    void expect(KeyMessage key, DWORD messageTime)
    {
        using namespace std::chrono;
        // The difference is signed, so that it is right when the tick count wraps or the message is slightly ahead.
        const milliseconds waited(static_cast<LONG>(GetTickCount() - messageTime));
        stamper_.expect(key, floor<milliseconds>(steady_clock::now().time_since_epoch()), waited);
    }

    KeyStamper stamper_;
    ShiftKeys shifts_;
    /// This timer runs only while both Shifts are down.
    QTimer shiftPoll_;
    HWND shiftWindow_ = nullptr;
};

} // namespace

std::unique_ptr<QObject> watchWindowsKeyboard()
{
    return std::make_unique<WindowsKeyboardWatcher>();
}

} // namespace fangkuai
