#pragma once

#include "window/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class PracticeBar;
}
class Session;

/// The controls under the practice board.
class PracticeBar : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit PracticeBar(Session& session, QWidget* parent = nullptr);
    ~PracticeBar() override;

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
    std::unique_ptr<Ui::PracticeBar> ui_;
};

} // namespace fangkuai
