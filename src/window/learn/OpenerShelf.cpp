#include "window/learn/OpenerShelf.h"

#include "window/learn/DrillTexts.h"

#include <QKeySequence>

namespace fangkuai {
namespace {

QString openerIdOf(const std::optional<Assignment>& assignment)
{
    if (!assignment)
        return {};
    if (const auto* second = std::get_if<assignments::SecondClear>(&*assignment))
        return second->opener.id;
    const auto* opener = std::get_if<assignments::Opener>(&*assignment);
    return opener != nullptr ? opener->id : QString();
}

} // namespace

Shelves::Sections OpenerShelf::of(const LearningProgress& learning, const std::optional<Assignment>& latest)
{
    const OpenerLibrary library(learning);
    Shelf::Section book{tr("Openers"),
                        tr("Ways to stack the first pieces that lead to a T-spin or a perfect clear. Outlines show "
                           "where each piece goes, and fade as you learn."),
                        {3, 4}};
    for (const content::OpenerPage& page : content::openerBook().pages)
        book.items.append(itemOf(page, library.fluencyIn(page), latest));

    Shelf::Section own{tr("Your repertoire"), tr("Add openers of your own, and choose among all that you know."),
                       book.columns};
    own.items.append({{.picture = {"iiii....ss", "jjll...sst", "jool..zztt", "jool...zzt"},
                       .title = tr("Paste a fumen"),
                       .description = tr("Copy an opener's fumen or its link from any guide, and make a drill of it."),
                       .note = QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText)},
                      Shelf::PasteOpener()});
    own.items.append(choice(library, latest));
    for (const content::OpenerPage& page : library.own())
        own.items.append(itemOf(page, library.fluencyIn(page), latest));
    return {book, {.note = content::openerBook().credit.shown()}, own};
}

Shelf::Item OpenerShelf::itemOf(const content::OpenerPage& page, int fluency, const std::optional<Assignment>& latest)
{
    return {{.picture = page.picture,
             .title = DrillTexts::name(page),
             .description = page.text.shown(),
             .note = DrillTexts::odds(page) + '\n' + fluencyText(fluency),
             .isDone = fluency >= LearningProgress::fluencyToKnow},
            assignments::Opener{page.id()},
            openerIdOf(latest) == page.id()};
}

Shelf::Item OpenerShelf::choice(const OpenerLibrary& library, const std::optional<Assignment>& latest)
{
    const auto known = static_cast<int>(library.toChooseFrom().size());
    Shelf::Item item{{.picture = {"T...S...J.", "TT..SS..J.", "T....S.JJ."},
                      .title = DrillTexts::choiceName(),
                      .description = tr("Read the bag, and build an opener that it allows, against the clock."),
                      .note = tr("First know two openers by heart")}};
    if (known >= OpenerLibrary::fewestToChooseFrom) {
        item.content.note = tr("Among the %1 that you know").arg(known);
        item.choice = assignments::OpenerChoice();
        item.isSuggested = latest == Assignment(assignments::OpenerChoice());
    }
    return item;
}

QString OpenerShelf::fluencyText(int fluency)
{
    if (fluency >= LearningProgress::fluencyToKnow)
        return tr("Known by heart");
    if (fluency == LearningProgress::fluencyToHide)
        return tr("Now build it from memory");
    return fluency == 0 ? tr("Not learnt yet")
                        : tr("Learning: %1 of %2").arg(fluency).arg(LearningProgress::fluencyToKnow);
}

} // namespace fangkuai
