#pragma once

#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class PracticePanel;
}
class Session;

/// The controls beside the practice board.
class PracticePanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit PracticePanel(Session& session, QWidget* parent = nullptr);
    ~PracticePanel() override;

signals:
    /// The board can have the keyboard back.
    void used();

protected:
    void retranslate() override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectEditing();
    void followGame();
    void paste();
    bool paintByKey(int key);

    Session& session_;
    std::unique_ptr<Ui::PracticePanel> ui_;
};

} // namespace fangkuai
