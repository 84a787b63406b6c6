#include "base/Text.h"

#include <QStringDecoder>

namespace fangkuai {

QByteArray cleanText(QByteArray bytes)
{
    if (const auto encoding = QStringConverter::encodingForData(bytes))
        bytes = QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
    // Mail programs turn spaces into no-break spaces, and joined files have byte order marks in the middle.
    return bytes.replace("\r\n", "\n").replace('\r', '\n').replace("\xC2\xA0", " ").replace("\xEF\xBB\xBF", "");
}

std::vector<std::string_view> wordsOf(std::string_view line)
{
    constexpr std::string_view blanks = " \t";
    std::vector<std::string_view> words;
    for (std::size_t begin = line.find_first_not_of(blanks); begin != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(blanks, begin);
        words.push_back(line.substr(begin, end - begin));
        begin = line.find_first_not_of(blanks, end);
    }
    return words;
}

QString plainName(const QString& text)
{
    std::u32string letters = text.simplified().toStdU32String();
    std::erase_if(letters, [](char32_t letter) {
        return QChar::category(letter) == QChar::Other_Control || QChar::category(letter) == QChar::Other_Format;
    });
    return QString::fromStdU32String(letters.substr(0, longestPlayerName)).simplified();
}

QString excerpt(std::string_view text)
{
    constexpr qsizetype longest = 40;
    // Spaces stay as they are, for they may be what is wrong.
    const QString whole = toQString(text);
    QString shown = whole.left(longest).replace(u'\t', u' ');
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return whole.size() > longest ? shown + QChar(u'…') : shown;
}

} // namespace fangkuai
