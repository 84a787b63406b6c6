#pragma once

#include "window/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class WatchBar;
}
class Session;

/// Sets the speed of a game that the computer plays.
class WatchBar : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit WatchBar(Session& session, QWidget* parent = nullptr);
    ~WatchBar() override;

protected:
    void retranslate() override;

private:
    std::unique_ptr<Ui::WatchBar> ui_;
};

} // namespace fangkuai
