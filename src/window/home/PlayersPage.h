#pragma once

#include "base/Failure.h"
#include "window/kit/Context.h"
#include "window/kit/TabbedPage.h"

namespace fangkuai {

namespace Ui {
class PlayersPage;
}
class PlayerButton;

/// Lets the current player change their name and seal, and lets anyone else take over or join.
class PlayersPage : public TabbedPage {
    Q_OBJECT

public:
    explicit PlayersPage(const Context& context, QWidget* parent = nullptr);
    ~PlayersPage() override;

    /// Only a player who \a isNew finds their name open for typing. Anyone else might be a child at her parent's place.
    void open(bool isNew);
    void enter() override;
    /// Whether the next player is one who is being added here, and has yet to type their name.
    [[nodiscard]] bool isAddingPlayer() const { return isAdding_; }

protected:
    void retranslate() override;
    void proceed() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPlayers();
    void arrange();
    /// Returns false, and says why, if the name is refused.
    bool saveName();
    void setEditingName(bool editing);
    void askToRemove();
    void offerRemoved();
    /// Makes a \a change of player. That deletes this page, so it waits until the present event has been handled.
    void changePlayer(const std::function<std::optional<Failure>(Profiles&)>& change);
    void showRefusal(const std::optional<Failure>& refusal);

    Profiles& profiles_;
    Preferences& preferences_;
    const Appearance& appearance_;
    std::unique_ptr<Ui::PlayersPage> ui_;
    PlayerButton* seal_;
    PlayerButton* add_;
    QList<PlayerButton*> others_;
    bool isAdding_ = false;
};

} // namespace fangkuai
