#include "data/formats/PatternText.h"

#include <QRegularExpression>

namespace fangkuai {

using solver::Pattern;

namespace {

/// Converts a pattern as people type it to the form that Pattern reads, which is ASCII on one line.
std::string plainPattern(const QString& written)
{
    // Normalising turns most punctuation of a Chinese keyboard into ASCII, but not these three.
    QString text = written.normalized(QString::NormalizationForm_KC);
    text.replace(u'【', u'[').replace(u'】', u']').replace(u'、', u',');
    return PatternText::onOneLine(text).toStdString();
}

} // namespace

QString PatternText::onOneLine(QString text)
{
    // A pattern file has one pattern a line, unless a comma or a semicolon already says how the lines are joined.
    static const QRegularExpression comment(R"(#\V*)");
    static const QRegularExpression bareLineEnd(R"((?<![,;\s])\h*\v\s*(?![,;\s]))");
    return text.remove(comment).trimmed().replace(bareLineEnd, ";").simplified();
}

OrFailure<Pattern> PatternText::read(const QString& text)
{
    auto parsed = Pattern::parse(plainPattern(text));
    if (const auto* error = std::get_if<Pattern::Error>(&parsed))
        return Failure{messageOf(*error)};
    return std::get<Pattern>(std::move(parsed));
}

QString PatternText::messageOf(const Pattern::Error& error)
{
    const QString part = excerpt(error.part).trimmed();
    switch (error.fault) {
    case Pattern::Fault::EmptyPart:
        return tr("the pattern is empty, or has a semicolon or a comma too many");
    case Pattern::Fault::UnknownPart:
        return tr("\"%1\" in the pattern must be made of the letters I O T S Z J L and the sets *, [LETTERS] and "
                  "[^LETTERS]; a set may have pN or ! after it")
            .arg(part);
    case Pattern::Fault::RepeatedLetter:
        return tr("\"%1\" in the pattern has a letter twice").arg(part);
    case Pattern::Fault::EmptySet:
        return tr("\"%1\" in the pattern leaves no piece to choose").arg(part);
    case Pattern::Fault::BadCount:
        return tr("\"%1\" in the pattern needs a number after the p, from 1 to as many pieces as it chooses from")
            .arg(part);
    case Pattern::Fault::TooManyPieces:
        return tr("the pattern is longer than the %1 pieces that a queue may be").arg(Pattern::mostPieces);
    case Pattern::Fault::TooManyQueues:
        return tr("the pattern has more than the %1 queues that it may have").arg(Pattern::mostQueues);
    }
    return {};
}

} // namespace fangkuai
