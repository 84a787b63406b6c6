#pragma once

#include "base/Worker.h"
#include "window/kit/Context.h"
#include "window/kit/Page.h"
#include "window/learn/Shelves.h"

#include <memory>

class QPushButton;

namespace fangkuai {

namespace Ui {
class LearnPage;
}

/// `LearnPage` has a tab each for lessons, puzzles, the daily challenges, due mistakes, openers and the glossary.
class LearnPage : public Page {
    Q_OBJECT

public:
    explicit LearnPage(const Context& context, QWidget* parent = nullptr);
    ~LearnPage() override;

    /// Shows the shelf of \a tab, and gives the focus to the card of \a latest.
    void open(LearnTab tab, const std::optional<Assignment>& latest = {});
    void enter() override;

signals:
    void gameChosen(const fangkuai::Setup& setup);
    void reminderChosen(const QString& id);

protected:
    void retranslate() override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Shelves::Sections sections() const;
    void fill();
    void refill();
    void beginDay();
    void choose(const Shelf::Choice& choice);

    Context context_;
    std::unique_ptr<Ui::LearnPage> ui_;
    QMap<LearnTab, QPushButton*> tabs_;
    LearnTab tab_ = LearnTab::Lessons;
    std::optional<Assignment> latest_;
    /// The day to which daysBoards_ belongs.
    exercises::Day day_;
    Shelves::DaysBoards daysBoards_{};
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
