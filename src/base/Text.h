#pragma once

#include <QByteArray>
#include <QString>

#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

// Reading text the way people really save it.
namespace fangkuai {

/// Why something could not be done, in words for the player.
struct Failure {
    QString message;
};

template <class T>
using OrFailure = std::variant<T, Failure>;

/// UTF-8 with no byte order mark, plain spaces and `\n` line ends, from whatever an editor or a mail program made.
QByteArray cleanText(QByteArray bytes);

/// The pieces between runs of spaces and tabs.
std::vector<std::string_view> wordsOf(std::string_view line);

/// The whole of \a text as a number, or none.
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

/// In characters.
inline constexpr int longestPlayerName = 20;
/// One line, cut to longestPlayerName, with nothing invisible that could reorder or hide the words around it.
QString plainName(const QString& text);

/// Enough of \a text to find it again, for a message.
QString excerpt(std::string_view text);

} // namespace fangkuai
