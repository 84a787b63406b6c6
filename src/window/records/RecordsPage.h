#pragma once

#include "ai/coach/Reason.h"
#include "data/profile/Result.h"
#include "play/training/Assignment.h"
#include "window/kit/Context.h"
#include "window/kit/PanelPage.h"

namespace fangkuai {

class RecordsPanel;

/// Joins the high scores, the replays and the insights.
class RecordsPage : public PanelPage {
    Q_OBJECT

public:
    explicit RecordsPage(const Context& context, QWidget* parent = nullptr);

    /// Sets the table at which the next panel opens, and the game that it marks as the latest.
    void setSubject(Table table, const QString& latestGameId);

signals:
    void replayChosen(const QString& path);
    void playChosen(fangkuai::Table table);
    /// The player wants to retry their own mistakes of this kind, or of any.
    void positionsChosen(std::optional<fangkuai::coach::Reason> reason);
    void drillChosen(const fangkuai::Assignment& drill);

protected:
    QWidget* createPanel(QWidget* parent) override;

private:
    RecordsPanel* createInsights(QWidget* parent);

    Context context_;
    Table table_;
    QString latestGameId_;
};

} // namespace fangkuai
