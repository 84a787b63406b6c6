#include "window/custom/KeptGames.h"

#include "data/profile/CustomGameText.h"
#include "data/storage/Archive.h"
#include "data/storage/ProgressStore.h"
#include "ui_KeptGames.h"
#include "window/custom/CustomForm.h"
#include "window/kit/Prompts.h"
#include "window/kit/SaveFileChooser.h"

#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>

namespace fangkuai {

KeptGames::KeptGames(CustomForm& form, ProgressStore& progressStore, Archive& archive, QWidget* parent)
    : Localized(parent),
      form_(form),
      progressStore_(progressStore),
      archive_(archive),
      ui_(std::make_unique<Ui::KeptGames>())
{
    ui_->setupUi(this);
    ui_->names->setCompleter(nullptr);
    ui_->names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    ui_->names->lineEdit()->setMaxLength(CustomGame::longestName);
    // The list would choose a kept game once its name was typed, and so undo the choices that were to replace it.
    disconnect(ui_->names->lineEdit(), &QLineEdit::editingFinished, ui_->names, nullptr);
    connect(ui_->names, &QComboBox::textActivated, this,
            [this](const QString& chosen) { form_.setGame(progressStore_.customGames().value(chosen, form_.game())); });
    connect(ui_->names, &QComboBox::editTextChanged, this, &KeptGames::updateButtons);
    connect(&form, &CustomForm::changed, this, &KeptGames::updateButtons);
    connect(&progressStore, &ProgressStore::changed, this, &KeptGames::listNames);
    connect(ui_->keep, &QPushButton::clicked, this, &KeptGames::keep);
    connect(ui_->remove, &QPushButton::clicked, this, &KeptGames::remove);
    connect(ui_->save, &QPushButton::clicked, this, &KeptGames::chooseFile);
    listNames();
}

KeptGames::~KeptGames() = default;

void KeptGames::present(const NamedGame& named)
{
    form_.setGame(named.game);
    ui_->names->setEditText(named.name);
}

QString KeptGames::name() const
{
    const QString typed = plainName(ui_->names->currentText(), CustomGame::longestName);
    return typed.isEmpty() ? ui_->names->lineEdit()->placeholderText() : typed;
}

void KeptGames::listNames()
{
    const QString typed = ui_->names->currentText();
    ui_->names->clear();
    ui_->names->addItems(progressStore_.customGames().keys());
    ui_->names->setCurrentIndex(ui_->names->findText(typed));
    ui_->names->setEditText(typed);

    // The placeholder is used as the name if none is typed, so that a gamepad can keep a game too.
    QString suggested = tr("My game");
    while (progressStore_.customGames().contains(suggested))
        suggested = withNextNumber(suggested, CustomGame::longestName);
    ui_->names->lineEdit()->setPlaceholderText(suggested);
    updateButtons();
}

void KeptGames::updateButtons()
{
    const auto kept = progressStore_.customGames().find(name());
    const bool hasName = kept != progressStore_.customGames().end();
    ui_->keep->setText(hasName && *kept == form_.game() ? tr("Kept") : tr("Keep"));
    ui_->remove->setEnabled(hasName);
}

void KeptGames::keep()
{
    const auto store = [this, named = NamedGame{name(), form_.game()}] {
        if (progressStore_.keepCustomGame(named)) {
            ui_->names->setCurrentIndex(ui_->names->findText(named.name));
        } else {
            warn(this, tr("The game cannot be kept."),
                 tr("There is room for %n game(s). Delete one first.", nullptr, ProgressStore::mostCustomGames));
        }
    };
    if (progressStore_.customGames().value(name(), form_.game()) == form_.game())
        store();
    else
        ask(this, tr("Replace \"%1\"?").arg(name()), tr("The game that has this name will be lost."), tr("Replace"),
            store);
}

void KeptGames::remove()
{
    ask(this, tr("Delete \"%1\"?").arg(name()), tr("The game that has this name will be lost."), tr("Delete"),
        [this, doomed = name()] {
            ui_->names->setFocus();
            ui_->names->clearEditText();
            progressStore_.removeCustomGame(doomed);
        });
}

void KeptGames::chooseFile()
{
    static const QRegularExpression barredInFileNames(R"([\\/:*?"<>|])");
    const QString suffix = CustomGameText::suffix;
    const SaveFileChooser chooser{tr("Save custom game"),
                                  QDir::home().filePath(name().replace(barredInFileNames, "-") + '.' + suffix),
                                  tr("Custom games (*.%1)").arg(suffix),
                                  {suffix}};
    chooser.open(this, [this, bytes = CustomGameText::fileOf({name(), form_.game()})](const QString& path) {
        archive_.exportFile(bytes, path, this, [this](const WriteFailure& failure) {
            if (failure)
                warn(this, tr("The game was not saved."), failure->message);
        });
    });
}

void KeptGames::retranslate()
{
    ui_->retranslateUi(this);
    listNames();
}

} // namespace fangkuai

#include "moc_KeptGames.cpp"
