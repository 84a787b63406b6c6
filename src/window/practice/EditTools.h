#pragma once

#include "window/practice/Tools.h"

namespace fangkuai {

namespace Ui {
class EditTools;
}
class Appearance;

/// The tab that sets up a position. It paints the board, and sets the held piece and the queue.
class EditTools : public Tools {
    Q_OBJECT

public:
    EditTools(Session& session, PracticeMode& mode, const Appearance& appearance);
    ~EditTools() override;

    /// Begins or ends painting with a cursor.
    void togglePainting();

protected:
    void retranslate() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectPainting();
    void connectPieces();
    void showPosition();
    void deal();
    void endPainting();
    bool paintByKey(int key);

    std::unique_ptr<Ui::EditTools> ui_;
    /// Whether the board had the focus when painting with the cursor began, and so gets it back afterwards.
    bool cameFromBoard_ = false;
};

} // namespace fangkuai
