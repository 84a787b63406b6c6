#pragma once

#include "base/Failure.h"

#include <QByteArray>

#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace fangkuai {

/// Turns whatever an editor or a mail program saved into UTF-8 with plain spaces, `\n` and no byte order mark.
QByteArray cleanText(QByteArray bytes);

/// Splits \a line at runs of spaces and tabs.
std::vector<std::string_view> wordsOf(std::string_view line);

/// Returns the number that \a text spells, or none if \a text has anything else in it.
template <class Integer>
std::optional<Integer> numberIn(std::string_view text, int base = 10)
{
    Integer value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

inline constexpr int longestPlayerName = 20;
/// Cuts \a text to one line of \a longest characters, without invisible ones that could reorder or hide text.
QString plainName(const QString& text, qsizetype longest = longestPlayerName);
/// Whether two names differ at most in letter case, or in how an input method has composed their characters.
bool isSameName(const QString& one, const QString& other);
/// Turns "Well" into "Well 2" and that into "Well 3", cutting the words to stay within \a longest characters.
QString withNextNumber(const QString& name, qsizetype longest);

/// Returns enough of \a text for an error message to quote, so that the reader can find it again.
QString excerpt(std::string_view text);

} // namespace fangkuai
