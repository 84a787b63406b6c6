#pragma once

#include "data/journey/Itinerary.h"
#include "data/profile/GameSlot.h"
#include "window/kit/Context.h"
#include "window/kit/TabbedPage.h"

class QStackedLayout;

namespace fangkuai {

class Album;
class ScrollView;
class StopPanel;

/// Shows the scroll of the journey with the selected stop below it, or the album.
class JourneyPage : public TabbedPage {
    Q_OBJECT

public:
    /// A player who is returning finds the ferry where they left it. It sails on after a lesson, or a stage that they
    /// passed.
    enum class Arrival : std::uint8_t { Afresh, Returning, AfterLesson, AfterGame };

    explicit JourneyPage(const Context& context, QWidget* parent = nullptr);

    void open(JourneyTab tab, Arrival arrival);
    void enter() override;

signals:
    void stageChosen(const fangkuai::Setup& setup);
    void continueChosen(fangkuai::GameSlot slot);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] const Stop& stop() const;
    [[nodiscard]] Setup setup(bool isEased) const;
    [[nodiscard]] bool isUnfinished() const;
    void followProgress(Arrival arrival);
    void followGame(const Match& match);
    void showStop();
    void begin();
    void beginLessons(const Stage::Lessons& lessons);
    void findStar();
    void passBy();
    void celebrate();

    Context context_;
    QStackedLayout* tabs_;
    QWidget* scrollTab_;
    ScrollView* scroll_;
    StopPanel* panel_;
    /// The album is created when it is first opened.
    Album* album_ = nullptr;
};

} // namespace fangkuai
