#include "window/custom/CustomForm.h"

#include "game/core/Notation.h"
#include "ui_CustomForm.h"
#include "window/text/GameTexts.h"

namespace fangkuai {
namespace {

/// One entry in the list of goals.
struct GoalChoice {
    std::string_view word;
    Range<int> targets;
    int usualTarget;
};

constexpr std::array<GoalChoice, 4> goalChoices{{
    {"survive", {0, 0}, 0},
    {"lines", CustomGame::linesRange, 40},
    {"dig", CustomGame::linesRange, 10},
    {"seconds", CustomGame::secondsRange, 120},
}};

void setRangeOf(QSpinBox& box, Range<int> range)
{
    box.setRange(range.least, range.most);
}

} // namespace

CustomForm::CustomForm(CustomTab purpose, QWidget* parent)
    : Localized(parent), purpose_(purpose), ui_(std::make_unique<Ui::CustomForm>())
{
    ui_->setupUi(this);
    ui_->rules->addItems(QStringList(offeredRules.size(), QString()));
    ui_->rules->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    ui_->goal->addItems(QStringList(goalChoices.size(), QString()));
    setRangeOf(*ui_->gravity, infoOf(GameKind::Custom).levels);
    setRangeOf(*ui_->previews, {0, modernRules().dealing.previews});
    setRangeOf(*ui_->every, GarbageFeed::secondsRange);
    setRangeOf(*ui_->rows, GarbageFeed::rowsRange);
    setRangeOf(*ui_->share, GarbageFeed::shareRange);
    setRangeOf(*ui_->holeMoves, GarbageFeed::holeMovesRange);
    for (QWidget* each : QWidgetList{ui_->goalLabel, ui_->goal, ui_->gravityLabel, ui_->gravity, ui_->speedsUp,
                                     ui_->previewsLabel, ui_->previews, ui_->hold})
        each->setVisible(purpose == CustomTab::Game);

    connect(ui_->goal, &QComboBox::currentIndexChanged, this, &CustomForm::followGoal);
    for (const QComboBox* list : findChildren<QComboBox*>())
        connect(list, &QComboBox::currentIndexChanged, this, &CustomForm::changed);
    for (const QSpinBox* number : findChildren<QSpinBox*>())
        connect(number, &QSpinBox::valueChanged, this, &CustomForm::changed);
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &CustomForm::changed);
    connect(this, &CustomForm::changed, this, &CustomForm::showWords);
    followGoal();
    CustomForm::retranslate();
}

CustomForm::~CustomForm() = default;

CustomGame CustomForm::game() const
{
    RuleSet rules = offeredRules[ui_->rules->currentIndex()];
    rules.hiddenPreviews = static_cast<std::uint8_t>(ui_->previews->maximum() - ui_->previews->value());
    rules.barsHold = !ui_->hold->isChecked();
    return {
        .rules = rules,
        .goal = goalSpelled(goalChoices[ui_->goal->currentIndex()].word, ui_->target->value()).value_or(Goal()),
        .level = ui_->gravity->value(),
        .speedsUp = ui_->speedsUp->isChecked(),
        .feed = {std::chrono::seconds(ui_->every->value()), ui_->rows->value(), ui_->share->value(),
                 ui_->holeMoves->value()},
    };
}

void CustomForm::setGame(const CustomGame& game)
{
    const QStringList goal = QString::fromStdString(spellingOf(game.goal)).split(' ');
    const auto chosenGoal = std::ranges::find(goalChoices, goal.first().toStdString(), &GoalChoice::word);
    ui_->rules->setCurrentIndex(
        static_cast<int>(std::ranges::find(offeredRules, game.rules.whole()) - offeredRules.begin()));
    ui_->goal->setCurrentIndex(static_cast<int>(chosenGoal - goalChoices.begin()));
    ui_->target->setValue(goal.last().toInt());
    ui_->gravity->setValue(game.level);
    ui_->speedsUp->setChecked(game.speedsUp);
    ui_->previews->setValue(game.rules->dealing.previews);
    ui_->hold->setChecked(!game.rules.barsHold);
    ui_->every->setValue(static_cast<int>(game.feed.every.count()));
    ui_->rows->setValue(game.feed.rows);
    ui_->share->setValue(game.feed.share);
    ui_->holeMoves->setValue(game.feed.holeMoves);
}

void CustomForm::setGarbageKey(const QString& key)
{
    garbageKey_ = key;
    showWords();
}

void CustomForm::followGoal()
{
    const GoalChoice& goal = goalChoices[ui_->goal->currentIndex()];
    setRangeOf(*ui_->target, goal.targets);
    ui_->target->setValue(goal.usualTarget);
    ui_->target->setVisible(goal.usualTarget > 0);
}

void CustomForm::showWords()
{
    const CustomGame chosen = game();
    ui_->aboutRules->setText(GameTexts::aboutRules(chosen.rules));
    ui_->speedsUp->setToolTip(chosen.rules.whole() == rulesets::modern
                                  ? tr("A level faster with every 10 lines")
                                  : tr("Faster after two minutes, and stronger attacks after three"));
    ui_->aboutGarbage->setText(
        purpose_ == CustomTab::Practice && !garbageKey_.isEmpty()
            ? tr("While you practise, %1 sends %n row(s) at once.", nullptr, chosen.feed.rows).arg(garbageKey_)
            : tr("Grey rows rise from below, unless your own attack cancels them."));
}

void CustomForm::retranslate()
{
    ui_->retranslateUi(this);
    for (int index = 0; const RuleSet rules : offeredRules)
        ui_->rules->setItemText(index++, GameTexts::rules(rules));
    for (int index = 0;
         const QString& goal : {tr("Endless"), tr("Lines to clear"), tr("Rows to dig"), tr("Seconds to play")})
        ui_->goal->setItemText(index++, goal);
    showWords();
}

} // namespace fangkuai

#include "moc_CustomForm.cpp"
