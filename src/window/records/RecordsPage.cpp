#include "window/records/RecordsPage.h"

#include "data/storage/Profiles.h"
#include "window/records/HighScoresPanel.h"
#include "window/records/InsightsPanel.h"
#include "window/records/RemedyBar.h"
#include "window/records/ReplaysPanel.h"

namespace fangkuai {

RecordsPage::RecordsPage(const Context& context, QWidget* parent)
    : PanelPage({RecordsTab::HighScores, RecordsTab::Replays, RecordsTab::Insights}, {860, 560}, parent),
      context_(context)
{
}

void RecordsPage::setSubject(Table table, const QString& latestGameId)
{
    table_ = table;
    latestGameId_ = latestGameId;
}

QWidget* RecordsPage::createPanel(QWidget* parent)
{
    RecordsPanel* panel = nullptr;
    switch (std::get<RecordsTab>(currentTab())) {
    case RecordsTab::HighScores:
        panel = new HighScoresPanel(context_.archive, context_.profiles.roster(), table_, latestGameId_, parent);
        break;
    case RecordsTab::Replays:
        panel = new ReplaysPanel(context_.archive, context_.session, context_.clock, table_, parent);
        break;
    case RecordsTab::Insights:
        panel = createInsights(parent);
        break;
    }
    connect(panel, &RecordsPanel::replayChosen, this, &RecordsPage::replayChosen);
    connect(panel, &RecordsPanel::playChosen, this, &RecordsPage::playChosen);
    connect(panel, &RecordsPanel::tableChosen, this, [this](Table table) { table_ = table; });
    return panel;
}

RecordsPanel* RecordsPage::createInsights(QWidget* parent)
{
    auto* panel = new InsightsPanel(context_.archive, context_.backgroundReview, context_.importReview,
                                    context_.progressStore, context_.clock, context_.appearance, table_,
                                    context_.preferences.options().onlineName, parent);
    connect(&panel->remedyBar(), &RemedyBar::positionsChosen, this, &RecordsPage::positionsChosen);
    connect(&panel->remedyBar(), &RemedyBar::drillChosen, this, &RecordsPage::drillChosen);
    return panel;
}

} // namespace fangkuai

#include "moc_RecordsPage.cpp"
#include "moc_RecordsPanel.cpp"
