#include "window/practice/SaveTools.h"

#include "data/storage/ProgressStore.h"
#include "ui_SaveTools.h"

namespace fangkuai {

SaveTools::SaveTools(Session& session, PracticeMode& mode, ProgressStore& progressStore)
    : Tools(session, mode), progressStore_(progressStore), ui_(std::make_unique<Ui::SaveTools>())
{
    ui_->setupUi(this);
    ui_->name->setMaxLength(SavedPosition::longestName);
    connect(ui_->name, &QLineEdit::returnPressed, this, &SaveTools::save);
    connect(ui_->save, &QPushButton::clicked, this, &SaveTools::save);
    connect(ui_->load, &QPushButton::clicked, this, &SaveTools::load);
    connect(ui_->positions, &QListWidget::itemActivated, this, &SaveTools::load);
    connect(ui_->remove, &QPushButton::clicked, this, &SaveTools::remove);
    connect(ui_->positions, &QListWidget::currentRowChanged, this, &SaveTools::updateButtons);
    connect(&progressStore, &ProgressStore::changed, this, &SaveTools::showPositions);
    connect(&progressStore, &ProgressStore::positionRenamed, this, &SaveTools::choose);
    showPositions();
}

SaveTools::~SaveTools() = default;

void SaveTools::retranslate()
{
    ui_->retranslateUi(this);
    showPositions();
}

const SavedPosition* SaveTools::chosen() const
{
    const QListWidgetItem* item = ui_->positions->currentItem();
    return item != nullptr ? progressStore_.positionNamed(item->text()) : nullptr;
}

void SaveTools::choose(const QString& name)
{
    ui_->positions->setCurrentItem(ui_->positions->findItems(name, Qt::MatchExactly).value(0));
}

void SaveTools::showPositions()
{
    const SavedPosition* before = chosen();
    const QList<SavedPosition>& positions = progressStore_.positions();
    const int row = before != nullptr ? static_cast<int>(before - positions.data()) : ui_->positions->currentRow();
    ui_->positions->clear();
    for (const SavedPosition& position : positions)
        ui_->positions->addItem(position.name);
    ui_->positions->setCurrentRow(std::min(std::max(row, 0), ui_->positions->count() - 1));
    updateButtons();

    // The placeholder is used as the name if none is typed, so that a gamepad can save too.
    const auto numbered = [](int number) { return tr("Position %1").arg(number); };
    int number = 1;
    while (progressStore_.positionNamed(numbered(number)) != nullptr)
        ++number;
    ui_->name->setPlaceholderText(numbered(number));
}

void SaveTools::updateButtons()
{
    setAvailable(*ui_->load, chosen() != nullptr);
    setAvailable(*ui_->remove, chosen() != nullptr);
}

void SaveTools::save()
{
    const QString typed = ui_->name->text().simplified();
    const SavedPosition position{typed.isEmpty() ? ui_->name->placeholderText() : typed, practice().position()};
    if (progressStore_.positionNamed(position.name) != nullptr) {
        askInPause({tr("Replace \"%1\"?").arg(position.name), tr("The position that has this name will be lost."),
                    tr("Replace")},
                   [this, position] { store(position); });
    } else if (progressStore_.positions().size() >= ProgressStore::mostPositions) {
        askInPause({tr("The position cannot be saved."),
                    tr("There is room for %n position(s). Delete one first.", nullptr, ProgressStore::mostPositions),
                    {}});
    } else {
        store(position);
    }
}

void SaveTools::store(const SavedPosition& position)
{
    if (!progressStore_.savePosition(position)) {
        askInPause({tr("The position cannot be saved."), tr("Try another name."), {}});
        return;
    }
    choose(position.name);
    ui_->name->clear();
    if (ui_->name->hasFocus()) // The next keys are meant for the game, not for another name.
        emit used();
}

void SaveTools::load()
{
    if (const SavedPosition* position = chosen()) {
        pager().close();
        practice().load(position->start);
        emit used();
    }
}

void SaveTools::remove()
{
    if (const SavedPosition* position = chosen()) {
        askInPause({tr("Delete \"%1\"?").arg(position->name), tr("The position that has this name will be lost."),
                    tr("Delete")},
                   [this, name = position->name] { progressStore_.removePosition(name); });
    }
}

} // namespace fangkuai

#include "moc_SaveTools.cpp"
