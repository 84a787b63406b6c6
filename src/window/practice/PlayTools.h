#pragma once

#include "window/practice/Tools.h"

namespace fangkuai {

namespace Ui {
class PlayTools;
}

/// The tab that sets Practice's gravity, its training aids, and which pieces a restart deals.
class PlayTools : public Tools {
    Q_OBJECT

public:
    PlayTools(Session& session, PracticeMode& mode);
    ~PlayTools() override;

    void setOffersReplay(bool offers);

signals:
    void rulesRequested();
    void replayRequested();

protected:
    void retranslate() override;

private:
    void showAdvice();
    void showSpeed();

    std::unique_ptr<Ui::PlayTools> ui_;
};

} // namespace fangkuai
