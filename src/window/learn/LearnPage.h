#pragma once

#include "base/Worker.h"
#include "window/kit/Context.h"
#include "window/kit/TabbedPage.h"
#include "window/learn/Shelves.h"

namespace fangkuai {

/// `LearnPage` has a tab each for lessons, puzzles, the day's challenges, openers and the glossary.
class LearnPage : public TabbedPage {
    Q_OBJECT

public:
    explicit LearnPage(const Context& context, QWidget* parent = nullptr);

    /// Shows the shelf of \a tab, and gives the focus to the card of \a latest.
    void open(LearnTab tab, const std::optional<Assignment>& latest = {});
    void enter() override;

signals:
    void gameChosen(const fangkuai::Setup& setup);
    void reminderChosen(const QString& id);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] LearnTab tab() const { return std::get<LearnTab>(currentTab()); }
    [[nodiscard]] Shelves::Sections sections() const;
    /// Takes note of a new day or a new technique, ahead of filling the shelf.
    void catchUp();
    void refill();
    void beginDay();
    void pasteOpener();
    void choose(const Shelf::Choice& choice);

    Context context_;
    Shelf* shelf_;
    /// Whether something has changed while the page was hidden.
    bool isStale_ = false;
    std::optional<Assignment> latest_;
    /// The day and the techniques for which daysBoards_ was made.
    exercises::Day day_;
    exercises::Techniques known_;
    Shelves::DaysBoards daysBoards_{};
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
