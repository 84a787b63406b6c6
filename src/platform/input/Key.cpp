#include "platform/input/Key.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMetaEnum>

#include <algorithm>
#include <array>
#include <vector>

namespace fangkuai {
namespace {

struct Place {
    int scanCode;
    Qt::Key usKey;
    QString name;
    bool keypad = false;
};

constexpr QLatin1StringView enumPrefix("Key_");
constexpr int keypadFirst = 71;
constexpr int rightShift = 54;
constexpr int rightCtrl = 97;
constexpr std::array padNames{"PadLeft",  "PadRight", "PadUp", "PadDown", "PadSouth", "PadEast", "PadWest",
                              "PadNorth", "PadL1",    "PadR1", "PadL2",   "PadR2",    "PadBack", "PadStart"};

QString nameOfMeaning(int key)
{
    return QString::fromLatin1(QMetaEnum::fromType<Qt::Key>().valueToKey(key)).mid(enumPrefix.size());
}

/// Returns the keys that are identified by place: those whose meaning changes with the layout or a lock key, and those
/// that come in pairs. Linux and Windows number them alike, except for Right Ctrl and the keypad's slash.
const std::vector<Place>& places()
{
    static const std::vector<Place> all = [] {
        std::vector<Place> list{{42, Qt::Key_Shift, "LeftShift"},
                                {rightShift, Qt::Key_Shift, "RightShift"},
                                {29, Qt::Key_Control, "LeftCtrl"},
                                {rightCtrl, Qt::Key_Control, "RightCtrl"},
                                {58, Qt::Key_CapsLock, "CapsLock"},
                                {86, Qt::Key_Less, "IntlBackslash"},
                                {55, Qt::Key_Asterisk, "NumAsterisk", true},
                                {98, Qt::Key_Slash, "NumSlash", true}};
        const auto addRow = [&list](int scanCode, std::string_view letters) {
            const bool keypad = scanCode == keypadFirst;
            for (const char letter : letters)
                list.push_back({scanCode++, Qt::Key(letter), (keypad ? "Num" : "") + nameOfMeaning(letter), keypad});
        };
        addRow(2, "1234567890-=");
        addRow(16, "QWERTYUIOP[]");
        addRow(30, "ASDFGHJKL;'`");
        addRow(43, "\\ZXCVBNM,./");
        addRow(keypadFirst, "789-456+1230.");
        return list;
    }();
    return all;
}

template <class Predicate>
const Place* findPlace(Predicate matches)
{
    const auto found = std::ranges::find_if(places(), matches);
    return found != places().end() ? &*found : nullptr;
}

const Place* placeAt(int scanCode)
{
    return findPlace([scanCode](const Place& place) { return place.scanCode == scanCode; });
}

/// Returns none where the platform gives no PC scan code, as under QTest and on macOS.
std::optional<int> pcScanCode(const QKeyEvent& event)
{
    const int native = static_cast<int>(event.nativeScanCode());
    if (native == 0 || QGuiApplication::platformName() == u"cocoa")
        return std::nullopt;
#ifdef Q_OS_WIN
    return Key::scanCodeOfWindows(native);
#else
    constexpr int xkbOffset = 8;
    return native - xkbOffset;
#endif
}

} // namespace

int Key::scanCodeOfWindows(int native)
{
    // Extended keys have high bits set, and most then match no place. Chinese input methods mark Right Shift so.
    constexpr int lowByte = 0xFF;
    constexpr int ctrl = 0x1D;
    if (native > lowByte && (native & lowByte) == ctrl)
        return rightCtrl;
    return (native & lowByte) == rightShift ? rightShift : native;
}

std::optional<Key> Key::of(const QKeyEvent& event)
{
    const bool keypad = event.modifiers().testFlag(Qt::KeypadModifier);
    const std::optional<int> scanCode = pcScanCode(event);
    // Remote desktops and Wine may send a key with the scan code of its twin on or off the keypad.
    const Place* place = scanCode ? placeAt(*scanCode) : nullptr;
    if (place != nullptr && place->keypad == keypad)
        return Key(Kind::Place, place->scanCode);
    return withMeaning(event.key(), keypad);
}

std::optional<Key> Key::withMeaning(int meaning, bool keypad)
{
    if (meaning == Qt::Key_Backtab)
        meaning = Qt::Key_Tab;
    // A meaning that has a place is always that place, or its name would read back as another key.
    for (const bool onKeypad : {keypad, false}) {
        const auto matches = [&](const Place& each) { return each.usKey == meaning && each.keypad == onKeypad; };
        if (const Place* place = findPlace(matches))
            return Key(Kind::Place, place->scanCode);
    }
    if (meaning == Qt::Key_unknown || nameOfMeaning(meaning).isEmpty())
        return std::nullopt;
    return Key(Kind::Meaning, meaning);
}

Key Key::of(PadButton button)
{
    return {Kind::Pad, static_cast<int>(button)};
}

std::optional<Key> Key::named(const QString& name)
{
    const auto isName = [&name](const QString& other) { return name.compare(other, Qt::CaseInsensitive) == 0; };
    if (const Place* place = findPlace([&](const Place& each) { return isName(each.name); }))
        return Key(Kind::Place, place->scanCode);
    if (const auto pad = std::ranges::find_if(padNames, isName); pad != padNames.end())
        return Key(Kind::Pad, static_cast<int>(pad - padNames.begin()));

    const QMetaEnum meanings = QMetaEnum::fromType<Qt::Key>();
    // Some of Qt's names differ only in case.
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (int i = 0; i < meanings.keyCount(); ++i) {
            if (name.compare(QLatin1StringView(meanings.key(i)).sliced(enumPrefix.size()), sensitivity) == 0)
                return withMeaning(meanings.value(i), false);
        }
    }
    return std::nullopt;
}

QString Key::name() const
{
    if (kind_ == Kind::Pad)
        return padNames[code_];
    return kind_ == Kind::Place ? placeAt(code_)->name : nameOfMeaning(code_);
}

std::optional<PadButton> Key::padButton() const
{
    return kind_ == Kind::Pad ? std::optional(static_cast<PadButton>(code_)) : std::nullopt;
}

std::optional<int> Key::scanCode() const
{
    return kind_ == Kind::Place ? std::optional(code_) : std::nullopt;
}

Qt::Key Key::usKey() const
{
    if (kind_ == Kind::Pad)
        return Qt::Key(0);
    return kind_ == Kind::Place ? placeAt(code_)->usKey : Qt::Key(code_);
}

bool Key::isOnKeypad() const
{
    return kind_ == Kind::Place && placeAt(code_)->keypad;
}

} // namespace fangkuai
