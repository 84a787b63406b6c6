#pragma once

#include <QEvent>

namespace fangkuai {

/// Calls retranslate() when the language changes. The panels of a PanelPage do not need this, because they are then
/// created anew.
template <class Widget>
class Localized : public Widget {
public:
    using Widget::Widget;

protected:
    virtual void retranslate() = 0;

    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange)
            retranslate();
        Widget::changeEvent(event);
    }
};

} // namespace fangkuai
