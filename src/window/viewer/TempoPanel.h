#pragma once

#include "window/kit/Localized.h"
#include "window/viewer/MomentList.h"
#include "window/viewer/ReferenceRace.h"

#include <QButtonGroup>

namespace fangkuai {

namespace Ui {
class TempoPanel;
}

/// `TempoPanel` shows where the time of a race went: its splits, its longest hesitations or its finesse faults.
class TempoPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit TempoPanel(QWidget* parent = nullptr);
    ~TempoPanel() override;

    void setTempo(coach::Tempo tempo, std::optional<ReferenceRace> reference);

    [[nodiscard]] MomentList& list() const;
    /// Returns the chosen piece, or the first piece of the chosen split, or null if nothing is chosen.
    [[nodiscard]] const coach::Tempo::Span* chosen() const;

signals:
    void choiceChanged();

protected:
    void retranslate() override;

private:
    enum class Topic : std::uint8_t { Splits, Hesitations, Finesse };

    [[nodiscard]] Topic topic() const { return static_cast<Topic>(topics_.checkedId()); }
    void present();
    void listSplits();
    void listHesitations();
    void listFaults();
    void showKeys();

    std::unique_ptr<Ui::TempoPanel> ui_;
    QButtonGroup topics_;
    coach::Tempo tempo_;
    std::optional<ReferenceRace> reference_;
};

} // namespace fangkuai
