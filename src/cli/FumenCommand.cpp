#include "cli/Commands.h"
#include "data/formats/Fumen.h"
#include "data/formats/StateJson.h"

namespace fangkuai::cli {
namespace {

ExitStatus printFumenPages(const QString& text)
{
    const auto read = Fumen::readPages(text);
    if (const auto* failure = std::get_if<Failure>(&read))
        return fail(ExitStatus::BadInput, failure->message);
    QJsonArray pages;
    for (const FumenPage& page : std::get<std::vector<FumenPage>>(read)) {
        pages.append(QJsonObject{{"board", toJson(page.board)},
                                 {"piece", page.piece ? toJson(page.piece->type, page.piece->cells) : QJsonValue()},
                                 {"comment", page.comment}});
    }
    printJson({{"pages", pages}});
    return ExitStatus::Success;
}

ExitStatus printFumenBoard(const QString& text)
{
    const auto board = Fumen::read(text);
    if (const auto* failure = std::get_if<Failure>(&board))
        return fail(ExitStatus::BadInput, failure->message);
    printJson({{"board", toJson(std::get<Board>(board))}});
    if (const QStringList notes = Fumen::leftOutByRead(text); !notes.isEmpty())
        printMessage(Commands::tr("only the first board is printed; see --pages. %1").arg(notes.join(u' ')));
    return ExitStatus::Success;
}

} // namespace

ExitStatus Commands::fumen(const QStringList& arguments)
{
    QStringList texts = arguments;
    const bool allPages = texts.removeAll(u"--pages") > 0;
    if (texts.size() != 1) {
        return fail(
            ExitStatus::BadUsage,
            tr("\"%1\" does not fit \"%2 %3\"").arg("fumen " + arguments.join(u' '), "fumen", "[--pages] TEXT"));
    }
    return allPages ? printFumenPages(texts.front()) : printFumenBoard(texts.front());
}

} // namespace fangkuai::cli
