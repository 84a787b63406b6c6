#pragma once

#include "window/home/NextStep.h"
#include "window/kit/Context.h"
#include "window/kit/Page.h"

namespace fangkuai {

namespace Ui {
class HomePage;
}
class DoorButton;
class IconButton;
class NextStepButton;
class PlayerButton;

/// Shows who is playing, their next step, and the doors to everything else.
class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(const Context& context, QWidget* parent = nullptr);
    ~HomePage() override;

    void enter() override;

signals:
    void playChosen(fangkuai::Table table);
    void continueChosen(fangkuai::GameSlot slot);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButtons();
    void take(const NextStep& step);
    void moveFocus(const QWidget& from, const QKeyEvent& arrow);
    void refresh();
    void arrange();

    Context context_;
    std::unique_ptr<Ui::HomePage> ui_;
    NextStepButton* next_;
    std::optional<NextStep> aside_;
    QList<DoorButton*> doors_;
    PlayerButton* player_;
    IconButton* settings_;
    /// The buttons in the order of Tab.
    QWidgetList buttons_;
};

} // namespace fangkuai
