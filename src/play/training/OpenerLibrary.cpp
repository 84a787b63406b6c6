#include "play/training/OpenerLibrary.h"

#include "ai/exercises/OpenerShape.h"
#include "data/profile/LearningProgress.h"
#include "game/core/Notation.h"

namespace fangkuai {

content::OpenerPage OpenerLibrary::pageOf(const QString& name, const OwnOpener& own)
{
    content::OpenerPage page{.opener = own.opener,
                             .name = {{{QStringLiteral("en"), name}}},
                             .buildablePercent = 100.0 * own.buildableBags / exercises::bagOrders,
                             .isOwn = true};
    page.opener.id = OwnOpener::idFor(name).toStdString();
    Board board = own.opener.start.board;
    for (const auto& outline : own.opener.variants.front().bags.front().front().outlines)
        board.place(outline.cells, outline.type);
    for (const std::string& row : rowsOf(board))
        page.picture.append(QString::fromStdString(row));
    return page;
}

OpenerLibrary::Pages OpenerLibrary::own() const
{
    Pages pages;
    for (const auto& [name, own] : learning_.ownOpeners.asKeyValueRange())
        pages.push_back(pageOf(name, own));
    return pages;
}

OpenerLibrary::Pages OpenerLibrary::all() const
{
    Pages pages = content::openerBook().pages;
    std::ranges::move(own(), std::back_inserter(pages));
    return pages;
}

std::optional<content::OpenerPage> OpenerLibrary::pageWithId(const QString& id) const
{
    const Pages pages = all();
    const auto page = std::ranges::find(pages, id, &content::OpenerPage::id);
    return page != pages.end() ? std::optional(*page) : std::nullopt;
}

OpenerLibrary::Pages OpenerLibrary::toChooseFrom() const
{
    Pages pages = all();
    std::erase_if(pages, [this](const content::OpenerPage& page) {
        return fluencyIn(page) < LearningProgress::fluencyToKnow || page.opener.start != StartingPosition();
    });
    return pages;
}

int OpenerLibrary::fluencyIn(const content::OpenerPage& page) const
{
    return std::min(learning_.openerFluency.value(page.id()), LearningProgress::fluencyToKnow);
}

} // namespace fangkuai
