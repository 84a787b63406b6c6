#include "platform/input/KeyboardWatcher.h"

#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QKeyEvent>

#include <bitset>

// The header is C, and has a field called explicit.
QT_WARNING_PUSH
QT_WARNING_DISABLE_CLANG("-Wkeyword-macro")
#define explicit isExplicit
#include <xcb/xkb.h>
#undef explicit
QT_WARNING_POP

namespace fangkuai {
namespace {

template <class Reply>
auto ownedReply(Reply* reply)
{
    return std::unique_ptr<Reply, void (*)(void*)>(reply, std::free);
}

/// Marks repeated keys and announces layout changes, which Qt does not. Qt tells a repeat from a real press by peeking
/// at the next event, and on a busy machine that has not arrived yet.
class X11KeyboardWatcher final : public QObject, public QAbstractNativeEventFilter {
public:
    explicit X11KeyboardWatcher(xcb_connection_t* connection)
        : connection_(connection), xkbEvent_(xcb_get_extension_data(connection, &xcb_xkb_id)->first_event)
    {
        // From now on a repeat is a press with no release before it.
        constexpr std::uint32_t detectable = XCB_XKB_PER_CLIENT_FLAG_DETECTABLE_AUTO_REPEAT;
        xcb_discard_reply(
            connection,
            xcb_xkb_per_client_flags(connection, XCB_XKB_ID_USE_CORE_KBD, detectable, detectable, 0, 0, 0).sequence);
        qGuiApp->installNativeEventFilter(this);
        qGuiApp->installEventFilter(this);
    }

    bool nativeEventFilter(const QByteArray& /*eventType*/, void* message, qintptr* /*result*/) override
    {
        constexpr int sentByClient = 0x80;
        const int type = static_cast<xcb_generic_event_t*>(message)->response_type & ~sentByClient;
        if (type == XCB_KEY_PRESS || type == XCB_KEY_RELEASE)
            noteKey(*static_cast<xcb_key_press_event_t*>(message), type == XCB_KEY_PRESS);
        else if (type == XCB_FOCUS_IN)
            forgetKeysReleasedElsewhere();
        else if (type == xkbEvent_)
            noteXkbEvent(*static_cast<xcb_xkb_state_notify_event_t*>(message));
        return false;
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool isPress = event->type() == QEvent::KeyPress;
        if (!watched->isWindowType() || !(isPress || event->type() == QEvent::ShortcutOverride))
            return false;
        const auto& key = static_cast<QKeyEvent&>(*event);
        if (key.isAutoRepeat() || !repeats_.contains(Press{key.nativeScanCode(), key.timestamp()}))
            return false;
        if (isPress) {
            QKeyEvent marked(QEvent::KeyPress, key.key(), key.modifiers(), key.nativeScanCode(), key.nativeVirtualKey(),
                             key.nativeModifiers(), key.text(), true);
            QCoreApplication::sendEvent(watched, &marked);
        }
        event->accept();
        return true;
    }

private:
    /// A press is identified by its key code and its timestamp.
    using Press = std::pair<quint32, quint64>;

    void noteKey(const xcb_key_press_event_t& key, bool down)
    {
        if (down && down_[key.detail])
            repeats_.append({key.detail, key.time});
        down_[key.detail] = down;
        // Qt delivers the repeats a moment later, so many wait here only during a stall.
        constexpr qsizetype mostWaiting = 256;
        if (repeats_.size() > mostWaiting)
            repeats_.removeFirst();
    }

    void forgetKeysReleasedElsewhere()
    {
        if (down_.none())
            return;
        const auto keymap = ownedReply(xcb_query_keymap_reply(connection_, xcb_query_keymap(connection_), nullptr));
        for (std::size_t code = 0; code < down_.size(); ++code)
            down_[code] = down_[code] && keymap && (keymap->keys[code / 8] >> (code % 8) & 1) != 0;
    }

    /// \a event may be any XKB event, since all of them begin with the same fields.
    static void noteXkbEvent(const xcb_xkb_state_notify_event_t& event)
    {
        if (event.xkbType != XCB_XKB_STATE_NOTIFY || (event.changed & XCB_XKB_STATE_PART_GROUP_STATE) != 0)
            announceKeyboardLayout();
    }

    xcb_connection_t* connection_;
    int xkbEvent_;
    std::bitset<256> down_;
    QList<Press> repeats_;
};

} // namespace

std::unique_ptr<QObject> watchX11Keyboard()
{
    xcb_connection_t* connection = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    if (xcb_get_extension_data(connection, &xcb_xkb_id)->present == 0)
        return nullptr;
    return std::make_unique<X11KeyboardWatcher>(connection);
}

} // namespace fangkuai
