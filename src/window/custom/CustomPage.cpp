#include "window/custom/CustomPage.h"

#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "platform/input/KeyLabels.h"
#include "play/session/Session.h"
#include "ui_CustomPage.h"
#include "window/custom/CustomForm.h"
#include "window/custom/KeptGames.h"
#include "window/kit/Zoom.h"

namespace fangkuai {

CustomPage::CustomPage(const Context& context, QWidget* parent)
    : TabbedPage({CustomTab::Game, CustomTab::Practice}, parent),
      context_(context),
      ui_(std::make_unique<Ui::CustomPage>()),
      game_(new CustomForm(CustomTab::Game, this)),
      practice_(new CustomForm(CustomTab::Practice, this)),
      kept_(new KeptGames(*game_, context.progressStore, context.archive, this))
{
    ui_->setupUi(&body());
    ui_->scrollArea->keepTo(ScrollColumn::End::Bottom); // The main button stays in sight, however tall the font is.
    ui_->sections->removeWidget(ui_->start);
    for (QWidget* part : QWidgetList{game_, practice_, kept_, ui_->start})
        ui_->sections->addWidget(part);
    setTabOrder(kept_->findChildren<QPushButton*>().last(), ui_->start);
    connect(ui_->start, &QPushButton::clicked, this, &CustomPage::start);

    const CustomGame& last = context.preferences.options().custom;
    kept_->present({context.progressStore.customGames().key(last), last});
}

CustomPage::~CustomPage() = default;

void CustomPage::open(CustomTab tab)
{
    setCurrentTab(tab);
    const Options& options = context_.preferences.options();
    practice_->setGame({.rules = options.practiceRules, .feed = options.practiceFeed});
    const QList<Key> keys = context_.session.input().bindings().keys({Scheme::Keyboard, Control::Garbage});
    practice_->setGarbageKey(KeyLabels().of(keys).value(0));
    enter(); // Otherwise hiding the focused control would pass the focus to any other.
    practice_->setVisible(isForPractice());
    game_->setHidden(isForPractice());
    kept_->setHidden(isForPractice());
    retranslate();
}

void CustomPage::offer(const NamedGame& named)
{
    open(CustomTab::Game);
    kept_->present(named);
}

void CustomPage::enter()
{
    ui_->start->setFocus();
}

void CustomPage::start()
{
    enter(); // A number that is still being typed takes effect as it loses the focus.
    if (isForPractice()) {
        context_.preferences.change([chosen = practice_->game()](Options& options) {
            options.practiceRules = chosen.rules;
            options.practiceFeed = chosen.feed;
        });
        emit practiceChosen();
    } else {
        context_.preferences.set(&Options::custom, game_->game());
        emit playChosen({GameKind::Custom});
    }
}

void CustomPage::retranslate()
{
    TabbedPage::retranslate();
    ui_->start->setText(isForPractice() ? tr("Practise like this") : tr("Play this game"));
}

void CustomPage::resizeEvent(QResizeEvent* event)
{
    const bool isLow = height() < 520;
    ui_->panel->setMaximumWidth(zoomed(this, 740));
    ui_->start->setProperty("role", isLow ? "signpost" : "main");
    applyZoom(*ui_->start);
    setGaps(*ui_->sections, isLow ? 6 : 16, isLow ? QMargins(16, 10, 16, 10) : QMargins(30, 24, 30, 24));
    setGaps(*ui_->column, 0, {8, isLow ? 2 : 20, 8, 8});
    TabbedPage::resizeEvent(event);
}

} // namespace fangkuai

#include "moc_CustomPage.cpp"
