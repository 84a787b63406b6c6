#include "cli/PcQuestion.h"

#include "ai/solver/PerfectClear.h"
#include "data/formats/JsonInput.h"
#include "data/formats/JsonValue.h"
#include "data/formats/Scenario.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace fangkuai::cli {

using solver::Pattern;

namespace {

/// Converts a pattern as people type it to the form that Pattern reads, which is ASCII on one line.
std::string plainPattern(const QString& written)
{
    // Normalising turns most punctuation of a Chinese keyboard into ASCII, but not these three.
    QString text = written.normalized(QString::NormalizationForm_KC).trimmed();
    text.replace(u'【', u'[').replace(u'】', u']').replace(u'、', u',');
    // Pattern files have one pattern a line, unless a comma or a semicolon already says how the lines are joined.
    static const QRegularExpression bareLineEnd(R"((?<![,;\s])\h*\v\s*(?![,;\s]))");
    return text.replace(bareLineEnd, ";").simplified().toStdString();
}

} // namespace

OrFailure<PcQuestion> PcQuestion::fromJson(const QByteArray& line)
{
    const auto parsed = JsonInput::objectIn(line, {"board", "lines", "pattern"}, {"solved", "total", "solutions"});
    if (const auto* failure = std::get_if<Failure>(&parsed))
        return *failure;
    const auto& object = std::get<QJsonObject>(parsed);

    const auto board = Scenario::boardIn(object, Field::height);
    if (const auto* failure = std::get_if<Failure>(&board))
        return *failure;
    const Field field(std::get<Board>(board));

    const auto rows = integerIn(object["lines"], {1, solver::mostRows});
    if (!rows)
        return Failure{tr("\"lines\" must be a whole number from 1 to %1").arg(solver::mostRows)};

    if (!object["pattern"].isString())
        return Failure{tr("\"pattern\" must be a string, such as \"T,*p4\"")};
    const auto pattern = Pattern::parse(plainPattern(object["pattern"].toString()));
    if (const auto* error = std::get_if<Pattern::Error>(&pattern))
        return Failure{messageOf(*error)};
    return PcQuestion{field, static_cast<int>(*rows), std::get<Pattern>(pattern)};
}

QString PcQuestion::messageOf(const Pattern::Error& error)
{
    const QString part = excerpt(error.part).trimmed();
    switch (error.fault) {
    case Pattern::Fault::EmptyPart:
        return tr("\"pattern\" is empty, or has a semicolon or a comma too many");
    case Pattern::Fault::UnknownPart:
        return tr("\"%1\" in \"pattern\" must be made of the letters I O T S Z J L and the sets *, [LETTERS] and "
                  "[^LETTERS]; a set may have pN or ! after it")
            .arg(part);
    case Pattern::Fault::RepeatedLetter:
        return tr("\"%1\" in \"pattern\" has a letter twice").arg(part);
    case Pattern::Fault::EmptySet:
        return tr("\"%1\" in \"pattern\" leaves no piece to choose").arg(part);
    case Pattern::Fault::BadCount:
        return tr("\"%1\" in \"pattern\" needs a number after the p, from 1 to as many pieces as it chooses from")
            .arg(part);
    case Pattern::Fault::TooManyPieces:
        return tr("\"pattern\" is longer than the %1 pieces that a queue may be").arg(Pattern::mostPieces);
    case Pattern::Fault::TooManyQueues:
        return tr("\"pattern\" has more than the %1 queues that it may have").arg(Pattern::mostQueues);
    }
    return {};
}

} // namespace fangkuai::cli
