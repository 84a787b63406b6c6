#pragma once

#include "window/practice/Tools.h"

namespace fangkuai {

namespace Ui {
class ShareTools;
}

/// The tab that copies and pastes fumens, and turns the pages of a pasted one.
class ShareTools : public Tools {
    Q_OBJECT

public:
    ShareTools(Session& session, PracticeMode& mode);
    ~ShareTools() override;

    void copy();
    void paste();

signals:
    /// The player wants to see the open fumen as a game.
    void reviewRequested();

protected:
    void retranslate() override;

private:
    void showPage();
    [[nodiscard]] QString note() const;

    std::unique_ptr<Ui::ShareTools> ui_;
};

} // namespace fangkuai
