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

QString plainName(const QString& text, qsizetype longest)
{
    // Many an emoji is several characters with this one between them. It stays, unless it has nothing to join.
    constexpr char32_t joiner = U'\u200d';
    std::u32string letters;
    for (const char32_t letter : text.simplified().toUcs4()) {
        const QChar::Category category = QChar::category(letter);
        const bool joins = letter == joiner && !letters.empty() && letters.back() != joiner
            && !QChar::isLetterOrNumber(letters.back()) && !QChar::isSpace(letters.back());
        if (joins || (category != QChar::Other_Control && category != QChar::Other_Format))
            letters += letter;
    }
    letters = letters.substr(0, longest);
    if (letters.ends_with(joiner))
        letters.pop_back();
    return QString::fromStdU32String(letters).simplified();
}

bool isSameName(const QString& one, const QString& other)
{
    constexpr auto form = QString::NormalizationForm_KC;
    return one.normalized(form).compare(other.normalized(form), Qt::CaseInsensitive) == 0;
}

QString withNextNumber(const QString& name, qsizetype longest)
{
    const ushort number = name.section(' ', -1).toUShort();
    const bool isNumbered = number > 0 && name.contains(' ');
    const QString ending = ' ' + QString::number(isNumbered ? number + 1 : 2);
    const std::u32string stem = (isNumbered ? name.section(' ', 0, -2) : name).toStdU32String();
    return QString::fromStdU32String(stem.substr(0, longest - ending.size())).trimmed() + ending;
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
