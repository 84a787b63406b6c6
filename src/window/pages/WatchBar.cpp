#include "window/pages/WatchBar.h"

#include "session/Session.h"
#include "ui_WatchBar.h"

namespace fangkuai {

WatchBar::WatchBar(Session& session, QWidget* parent) : Localized(parent), ui_(std::make_unique<Ui::WatchBar>())
{
    ui_->setupUi(this);
    for (const double speed : {0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0})
        ui_->speed->addItem(locale().toString(speed), speed);
    ui_->speed->setCurrentIndex(ui_->speed->findData(session.watchSpeed()));
    connect(ui_->speed, &QComboBox::currentIndexChanged, this,
            [this, &session] { session.setWatchSpeed(ui_->speed->currentData().toDouble()); });
}

WatchBar::~WatchBar() = default;

void WatchBar::retranslate()
{
    ui_->retranslateUi(this);
}

} // namespace fangkuai
