#include "platform/input/XkbLayout.h"

#include "platform/input/KeyboardLayout.h"

namespace fangkuai {
namespace {

/// Returns the character that is printed on a key. A dead key types nothing by itself, but shows its accent.
char32_t printedOn(xkb_keysym_t symbol)
{
    constexpr std::u32string_view accents = U"`´^~¯˘˙¨˚˝ˇ¸˛"; // They are in the order of their keysyms.
    const xkb_keysym_t index = symbol - XKB_KEY_dead_grave;
    return index < accents.size() ? accents[index] : xkb_keysym_to_utf32(symbol);
}

} // namespace

QHash<int, QString> layoutOf(xkb_state& state)
{
    constexpr int xkbOffset = 8;
    QHash<int, QString> layout;
    for (int scanCode = 1; scanCode <= lastTypingScanCode; ++scanCode) {
        const xkb_keycode_t code = scanCode + xkbOffset;
        const xkb_keysym_t* symbols = nullptr;
        const xkb_layout_index_t group = xkb_state_key_get_layout(&state, code);
        if (xkb_keymap_key_get_syms_by_level(xkb_state_get_keymap(&state), code, group, 0, &symbols) < 1)
            continue;
        const char32_t character = printedOn(*symbols);
        if (character > U' ')
            layout[scanCode] = QString::fromUcs4(&character, 1);
    }
    return layout;
}

QHash<int, QString>& waylandLayout()
{
    static QHash<int, QString> layout;
    return layout;
}

} // namespace fangkuai
