#include "cli/PcQuestion.h"

#include "ai/solver/PerfectClear.h"
#include "data/formats/Fumen.h"
#include "data/formats/JsonInput.h"
#include "data/formats/JsonValue.h"
#include "data/formats/PatternText.h"
#include "data/formats/Scenario.h"

#include <QJsonObject>

namespace fangkuai::cli {

OrFailure<PcQuestion> PcQuestion::fromJson(const QByteArray& line)
{
    const auto parsed =
        JsonInput::objectIn(line, {"board", "fumen", "lines", "pattern"}, {"solved", "total", "solutions", "failing"});
    if (const auto* failure = std::get_if<Failure>(&parsed))
        return *failure;
    const auto& object = std::get<QJsonObject>(parsed);

    const auto board = boardIn(object);
    if (const auto* failure = std::get_if<Failure>(&board))
        return *failure;

    const auto rows = integerIn(object["lines"], {1, solver::mostRows});
    if (!rows)
        return Failure{tr("\"lines\" must be a whole number from 1 to %1").arg(solver::mostRows)};

    if (!object["pattern"].isString())
        return Failure{tr("\"pattern\" must be a string, such as \"T,*p4\"")};
    const auto pattern = PatternText::read(object["pattern"].toString());
    if (const auto* failure = std::get_if<Failure>(&pattern))
        return *failure;
    return PcQuestion{Field(std::get<Board>(board)), static_cast<int>(*rows), std::get<solver::Pattern>(pattern)};
}

OrFailure<Board> PcQuestion::boardIn(const QJsonObject& object)
{
    const QJsonValue fumen = object["fumen"];
    if (isAbsent(fumen))
        return Scenario::boardIn(object, Field::height);
    if (!isAbsent(object["board"]))
        return Failure{tr("give \"board\" or \"fumen\", not both")};
    if (!fumen.isString())
        return Failure{tr("\"fumen\" must be a string, such as \"v115@vhAAgH\"")};
    return Fumen::read(fumen.toString());
}

} // namespace fangkuai::cli
