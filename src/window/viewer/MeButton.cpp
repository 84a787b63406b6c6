#include "window/viewer/MeButton.h"

#include "data/storage/Preferences.h"
#include "play/replays/ImportReview.h"
#include "window/kit/Prompts.h"

namespace fangkuai {

MeButton::MeButton(Preferences& preferences, ImportReview& importReview, QWidget* parent)
    : Localized(parent), preferences_(preferences), importReview_(importReview)
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QPushButton::clicked, this, &MeButton::choose);
    connect(&preferences, &Preferences::changed, this, &MeButton::retranslate);
    setPlayer({}, {});
}

void MeButton::setPlayer(SharedImport file, const QString& name)
{
    file_ = std::move(file);
    name_ = name;
    setHidden(name.isEmpty());
    MeButton::retranslate();
}

void MeButton::retranslate()
{
    setChecked(preferences_.options().isOnlineName(name_));
    setText(isChecked() ? tr("This is me") : tr("Is this you?"));
}

void MeButton::choose()
{
    if (isChecked()) {
        preferences_.set(&Options::onlineName, QString());
        return;
    }
    ask(parentWidget(), tr("Are you %1?").arg(name_),
        tr("The coach then goes through the games of that name, in this file and in those that you open later. Their "
           "mistakes join your reminders and insights."),
        tr("That is me"), [this, file = file_, name = name_] {
            preferences_.set(&Options::onlineName, name);
            importReview_.noteFile(file);
        });
}

} // namespace fangkuai

#include "moc_MeButton.cpp"
