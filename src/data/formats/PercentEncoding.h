#pragma once

#include "base/Text.h"

namespace fangkuai {

/// Makes text that a player typed into one word on one line, as in a URL.
inline QString percentEncoded(const QString& text)
{
    return QString::fromLatin1(text.toUtf8().toPercentEncoding());
}

/// Leaves a percent sign alone unless two hex digits follow. Qt's decoder would garble a typed "100% fun".
inline QString percentDecoded(const QString& text)
{
    if (!text.contains(u'%') && text.isValidUtf16()) // A history has a name for every game, and most need no work.
        return text;
    const std::string bytes = text.toStdString();
    QByteArray decoded;
    for (std::size_t at = 0; at < bytes.size();) {
        const bool mayBeCode = bytes[at] == '%' && at + 2 < bytes.size();
        const auto code = mayBeCode ? numberIn<std::uint8_t>(bytes.substr(at + 1, 2), 16) : std::nullopt;
        decoded += code ? static_cast<char>(*code) : bytes[at];
        at += code ? 3 : 1;
    }
    return QString::fromUtf8(decoded);
}

} // namespace fangkuai
