#pragma once

#include "window/practice/Tools.h"

namespace fangkuai {

namespace Ui {
class EditTools;
}
class Appearance;

/// Sets up a position: paints the board, and names the held and the coming pieces.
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
    /// Painting by keys was begun from the board, and ends there.
    bool cameFromBoard_ = false;
};

} // namespace fangkuai
