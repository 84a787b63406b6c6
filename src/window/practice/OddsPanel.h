#pragma once

#include "window/practice/OddsModel.h"

#include <QButtonGroup>
#include <QWidget>

namespace fangkuai {

namespace Ui {
class OddsPanel;
}
class Appearance;

/// Takes a pattern of queues, and shows what the study finds out about it.
class OddsPanel : public QWidget {
    Q_OBJECT

public:
    /// Where the player was in the lists.
    struct Bookmark {
        OddsModel::Listing listing = OddsModel::Listing::All;
        std::optional<int> row{};
    };

    OddsPanel(OddsStudy& study, const Appearance& appearance, Bookmark bookmark, QWidget* parent);
    ~OddsPanel() override;

signals:
    /// The solution or the queue at the \a bookmark is now on the board in Practice.
    void boardSetUp(fangkuai::OddsPanel::Bookmark bookmark);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ask();
    void choose(const QModelIndex& index);
    void copy();
    void showStudy();
    void showListing(OddsModel::Listing listing);
    void showCounts();
    [[nodiscard]] bool hasAnswer() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString note() const;

    OddsStudy& study_;
    std::unique_ptr<Ui::OddsPanel> ui_;
    OddsModel model_;
    QButtonGroup listings_;
};

} // namespace fangkuai
