#pragma once

#include <QTextBrowser>

namespace fangkuai {

class Appearance;
class Bindings;

/// Shows How to play, with pictures that follow the theme and the zoom.
class HelpView : public QTextBrowser {
    Q_OBJECT

public:
    HelpView(const Bindings& bindings, const Appearance& appearance, QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    const Bindings& bindings_;
    const Appearance& appearance_;
};

} // namespace fangkuai
