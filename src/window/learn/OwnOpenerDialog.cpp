#include "window/learn/OwnOpenerDialog.h"

#include "ai/exercises/OpenerShape.h"
#include "base/Text.h"
#include "data/content/PastedOpener.h"
#include "data/storage/ProgressStore.h"
#include "play/training/OpenerLibrary.h"
#include "ui_OwnOpenerDialog.h"
#include "window/kit/Prompts.h"

namespace fangkuai {

OwnOpenerDialog::OwnOpenerDialog(const QString& name, OwnOpener own, ProgressStore& progressStore, const Theme& theme,
                                 QWidget* parent)
    : QDialog(parent), progressStore_(progressStore), ui_(std::make_unique<Ui::OwnOpenerDialog>()), own_(std::move(own))
{
    ui_->setupUi(this);
    resize(500, 200);
    ui_->shape->setShape(OpenerLibrary::pageOf(name, own_).picture, theme);
    ui_->name->setMaxLength(OwnOpener::longestName);
    ui_->name->setText(name);
    ui_->name->selectAll();
    connect(ui_->name, &QLineEdit::textEdited, this, &OwnOpenerDialog::updateButtons);
    connect(ui_->keep, &QPushButton::clicked, this, &OwnOpenerDialog::accept);
    connect(ui_->cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(ui_->remove, &QPushButton::clicked, this, [this] {
        reject();
        emit deleteChosen();
    });
}

OwnOpenerDialog::~OwnOpenerDialog() = default;

OwnOpenerDialog* OwnOpenerDialog::paste(const QString& text, ProgressStore& progressStore, const Theme& theme,
                                        QWidget* parent)
{
    const LearningProgress& learning = progressStore.learning();
    const OrFailure<content::PastedOpener> read = learning.ownOpeners.size() < OwnOpener::mostKept
        ? content::PastedOpener::read(text)
        : Failure{
              tr("You have %1 openers of your own, which is the limit. Delete one first.").arg(OwnOpener::mostKept)};
    if (const auto* failure = std::get_if<Failure>(&read)) {
        warn(parent, tr("No opener could be pasted"), failure->message);
        return nullptr;
    }
    const auto& pasted = std::get<content::PastedOpener>(read);
    const QString suggested = plainName(pasted.comment(), OwnOpener::longestName);
    auto* dialog = new OwnOpenerDialog(learning.freeOpenerName(suggested.isEmpty() ? tr("My opener") : suggested),
                                       {pasted.opener()}, progressStore, theme, parent);
    dialog->count(pasted);
    openDialog(dialog);
    return dialog;
}

OwnOpenerDialog* OwnOpenerDialog::edit(const QString& name, ProgressStore& progressStore, const Theme& theme,
                                       QWidget* parent)
{
    if (!progressStore.learning().ownOpeners.contains(name))
        return nullptr;
    auto* dialog = new OwnOpenerDialog(name, progressStore.learning().ownOpeners[name], progressStore, theme, parent);
    dialog->keptName_ = name;
    dialog->showFacts({});
    openDialog(dialog);
    return dialog;
}

void OwnOpenerDialog::count(const content::PastedOpener& pasted)
{
    ui_->facts->setText(tr("Counting the bags…"));
    updateButtons();
    worker_.replace([pasted](const std::stop_token& stop) { return pasted.countBags(stop); },
                    [this, notes = pasted.notes()](const OrFailure<int>& count) {
                        if (const auto* failure = std::get_if<Failure>(&count)) {
                            ui_->facts->setText(failure->message);
                            ui_->name->setEnabled(false);
                            return;
                        }
                        own_.buildableBags = std::get<int>(count);
                        showFacts(notes);
                    });
}

void OwnOpenerDialog::showFacts(const QStringList& notes)
{
    const std::vector<exercises::Opener::Variant>& variants = own_.opener.variants;
    const bool countsMirror = own_.opener.startOn(true).board == own_.opener.start.board;
    QStringList facts{
        (countsMirror ? tr("%1 of %2 bags can build it or its mirror.") : tr("%1 of %2 bags can build it."))
            .arg(own_.buildableBags)
            .arg(exercises::bagOrders)};
    const auto bagsOf = [](const exercises::Opener::Variant& variant) { return variant.bags.size(); };
    if (const std::size_t bags = bagsOf(*std::ranges::max_element(variants, {}, bagsOf)); bags > 1)
        facts.append(tr("The drill goes on for %1 bags.").arg(bags));
    if (variants.size() > 1)
        facts.append(tr("Its pages show %1 variants, and any of them passes.").arg(variants.size()));
    ui_->facts->setText((facts + notes).join('\n'));
    isDrillable_ = true;
    updateButtons();
}

QString OwnOpenerDialog::name() const
{
    return plainName(ui_->name->text(), OwnOpener::longestName);
}

void OwnOpenerDialog::updateButtons()
{
    const bool isTaken = name() != keptName_ && progressStore_.learning().ownOpeners.contains(name());
    ui_->nameTaken->setVisible(isTaken);
    ui_->keep->setEnabled(isDrillable_ && !isTaken && !name().isEmpty());
    ui_->remove->setHidden(keptName_.isEmpty());
}

void OwnOpenerDialog::accept()
{
    progressStore_.change([before = keptName_, after = name(), own = own_](LearningProgress& learning) {
        if (before.isEmpty())
            learning.keepOpener(after, own);
        else
            learning.renameOpener(before, after);
    });
    QDialog::accept();
    emit kept(name());
}

} // namespace fangkuai

#include "moc_OwnOpenerDialog.cpp"
