#include "data/content/PastedOpener.h"

#include "ai/exercises/DrillDealer.h"
#include "data/formats/FumenReader.h"
#include "game/core/Notation.h"

#include <algorithm>

namespace fangkuai::content {
namespace {

using exercises::Opener;
using exercises::tasks::Build;

/// Returns the piece that must have been held for a \a shape of a later bag, because the shape has it twice.
std::optional<PieceType> pieceHeldFor(const Build& shape)
{
    const auto twice = std::ranges::find_if(allPieceTypes, [&shape](PieceType type) {
        return std::ranges::count(shape.outlines, type, &Build::Outline::type) > 1;
    });
    return twice != allPieceTypes.end() ? std::optional(*twice) : std::nullopt;
}

/// Whether the bags that \a variant has begun still bring the pieces of \a step.
bool hasPiecesFor(const Opener::Variant& variant, const Build& step, std::optional<PieceType> heldAtFirst)
{
    if (variant.bags.empty()
        || std::ssize(variant.bags.back().front().outlines) + std::ssize(step.outlines) > DrawnSteps::mostNewPieces)
        return false;
    return std::ranges::all_of(step.outlines, [&](const Build::Outline& outline) {
        auto used = std::ranges::count(step.outlines, outline.type, &Build::Outline::type);
        for (const std::vector<Build>& shapes : variant.bags)
            used += std::ranges::count(shapes.front().outlines, outline.type, &Build::Outline::type);
        return used <= std::ssize(variant.bags) + (outline.type == heldAtFirst ? 1 : 0);
    });
}

bool hasSameShapes(const Opener::Variant& one, const Opener::Variant& other, bool isMirrored)
{
    return std::ranges::equal(one.bags, other.bags, [isMirrored](const auto& shapes, const auto& others) {
        const Build shape = isMirrored ? exercises::mirroredShape(shapes.front()) : shapes.front();
        return std::ranges::is_permutation(shape.outlines, others.front().outlines);
    });
}

} // namespace

OrFailure<PastedOpener> PastedOpener::read(const QString& text)
{
    PastedOpener pasted;
    const OrFailure<std::vector<FumenPage>> pages = pasted.readPages(text);
    if (const auto* failure = std::get_if<Failure>(&pages))
        return *failure;
    if (const std::optional<Failure> failure = pasted.readSteps(std::get<std::vector<FumenPage>>(pages)))
        return *failure;
    return pasted;
}

OrFailure<std::vector<FumenPage>> PastedOpener::readPages(const QString& text)
{
    if (text.trimmed().isEmpty())
        return Failure{tr("There is nothing to paste. Copy an opener's fumen or its link first.")};
    if (text.size() > longestText)
        return Failure{tr("The text is longer than %L1 characters.").arg(longestText)};
    FumenReader reader(text);
    std::vector<FumenPage> pages;
    while (std::optional<FumenPage> page = reader.next()) {
        if (std::ssize(pages) == mostPages)
            return Failure{tr("The fumen has more than %1 pages.").arg(mostPages)};
        if (comment_.isEmpty() && !page->comment.startsWith(QStringLiteral("#Q=")))
            comment_ = page->comment.trimmed();
        pages.push_back(std::move(*page));
    }
    if (const std::optional<Failure>& failure = reader.failure())
        return *failure;

    if (text.count(QStringLiteral("115@")) + text.count(QStringLiteral("110@")) > 1)
        notes_.append(tr("Only the first fumen in the text was read."));
    if (FumenReader(text).firstField().hasGarbageRow())
        notes_.append(tr("The garbage row beneath the floor is left out."));
    if (std::ranges::any_of(pages, [](const FumenPage& page) { return page.quiz().has_value(); }))
        notes_.append(tr("The quiz's queue is left out, since the drill deals its own bags."));
    return pages;
}

std::optional<Failure> PastedOpener::readSteps(std::vector<FumenPage> pages)
{
    const auto firstDrawn =
        std::ranges::find_if(pages, [](const FumenPage& page) { return page.piece || page.board.stackHeight() > 0; });
    if (firstDrawn == pages.end())
        return Failure{tr("Every page of this fumen is empty.")};
    DrawnSteps steps(firstDrawn->board);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        FumenPage& page = pages[index];
        // A piece that does not lock, and is still there on the next page, is only shown on its way.
        if (const FumenPage* next = index + 1 < pages.size() ? &pages[index + 1] : nullptr; page.piece && !page.locks
            && next != nullptr && next->piece && next->piece->type == page.piece->type && next->board == page.board)
            page.piece.reset();
        if (const std::optional<Failure> failure = steps.add(static_cast<int>(index) + 1, page))
            return failure;
    }
    if (steps.all().size() == 1)
        return Failure{tr("No page has a coloured piece. Grey cells do not say which piece goes where.")};

    opener_.start.board = steps.all().front().left();
    if (opener_.start.board.stackHeight() > 0) {
        const std::optional<FumenQuiz> quiz = firstDrawn->quiz();
        opener_.start.heldPiece = quiz && quiz->held ? quiz->held : pieceHeldFor(steps.all()[1].shape);
        notes_.append(tr("The drill starts from the grey cells, with a new bag."));
    }
    for (const std::vector<DrawnSteps::Step>& path : steps.paths()) {
        if (const std::optional<Failure> failure = addVariant(path))
            return failure;
    }
    return std::nullopt;
}

std::optional<Failure> PastedOpener::addVariant(std::span<const DrawnSteps::Step> path)
{
    Opener::Variant variant;
    std::vector<PageRange> pages;
    Column cleared = 0;
    for (const DrawnSteps::Step& step : path) {
        if (!hasPiecesFor(variant, step.shape, opener_.start.heldPiece)) {
            if (std::ssize(variant.bags) == mostBags)
                return Failure{tr("Page %1 goes beyond %2 bags, the most for a drill.").arg(step.page).arg(mostBags)};
            variant.bags.push_back({Build()});
            pages.push_back({step.page, step.page});
            cleared = 0;
        }
        // A shape is drawn as if it cleared no row.
        for (Build::Outline outline : step.shape.outlines) {
            for (Point& cell : outline.cells)
                cell.y = std::countr_zero(exercises::withRowsPutBack(Column{1} << cell.y, cleared));
            variant.bags.back().front().outlines.push_back(outline);
        }
        cleared |= exercises::withRowsPutBack(Field(step.drawn).fullRows(), cleared);
        pages.back().most = step.page;
    }

    const bool hasTwoSides = opener_.startOn(true) == opener_.start;
    if (std::ranges::any_of(opener_.variants, [&](const Opener::Variant& other) {
            return hasSameShapes(variant, other, false) || (hasTwoSides && hasSameShapes(variant, other, true));
        }))
        return std::nullopt;
    if (std::ssize(opener_.variants) == mostVariants) {
        return Failure{
            tr("Page %1 goes beyond %2 variants, the most for a drill.").arg(path.back().page).arg(mostVariants)};
    }
    opener_.variants.push_back(std::move(variant));
    pages_.push_back(std::move(pages));
    return std::nullopt;
}

OrFailure<int> PastedOpener::countBags(const std::stop_token& stop) const
{
    for (std::size_t variant = 0; variant < opener_.variants.size(); ++variant) {
        if (const std::optional<Failure> failure = check(variant, stop))
            return *failure;
    }
    return exercises::countFirstBags(opener_, stop);
}

std::optional<Failure> PastedOpener::check(std::size_t variant, const std::stop_token& stop) const
{
    Opener soFar{.variants = {Opener::Variant()}, .start = opener_.start};
    Field field(opener_.start.board);
    for (std::size_t bag = 0; bag < pages_[variant].size(); ++bag) {
        const Build& shape = opener_.variants[variant].bags[bag].front();
        const QString where = pagesText(pages_[variant][bag]);
        if (const std::optional<PieceType> piece = exercises::ShapeFitter(field, shape).obstacle()) {
            return Failure{
                tr("No bag can build %1: in any order, the %2 floats or cannot get to its place by soft drop "
                   "and kicks. Drills use no 180.")
                    .arg(where, QChar::fromLatin1(letterOf(*piece)))};
        }
        soFar.variants.front().bags.push_back({shape});
        if (!exercises::dealDrill(soFar, 0, exercises::HopelessDeals::Barred, stop))
            return Failure{
                tr("No bag can build %1: a 7-bag does not bring those pieces in time, even with hold.").arg(where)};
        field = exercises::fieldAfter(field, shape);
    }
    return std::nullopt;
}

QString PastedOpener::pagesText(PageRange pages)
{
    return pages.least == pages.most ? tr("page %1").arg(pages.least)
                                     : tr("pages %1 to %2").arg(pages.least).arg(pages.most);
}

} // namespace fangkuai::content
