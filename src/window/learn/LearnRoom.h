#pragma once

#include "game/core/Setup.h"
#include "play/training/Assignment.h"
#include "window/kit/Context.h"
#include "window/kit/Page.h"

class QStackedLayout;

namespace fangkuai {

class ExercisePage;
class LearnPage;

/// Leads between the shelves and the exercise that is chosen from them.
class LearnRoom : public Page {
    Q_OBJECT

public:
    explicit LearnRoom(const Context& context, QWidget* parent = nullptr);

    /// \a request names a shelf, or the first lesson.
    void open(Request request);
    /// From a review, to which it leads back.
    void beginAside(const Assignment& assignment);
    [[nodiscard]] bool isAside() const;
    void enter() override;

signals:
    void gameChosen(const fangkuai::Setup& setup);
    void reminderChosen(const QString& id);

protected:
    void retranslate() override {}
    void hideEvent(QHideEvent* event) override;

private:
    Context context_;
    QStackedLayout* pages_;
    LearnPage* shelves_;
    ExercisePage* exercise_;
};

} // namespace fangkuai
