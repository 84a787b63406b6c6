#pragma once

#include <QEvent>

namespace fangkuai {

/// Calls retranslate() when the language changes. Dialogs do not need this, because they are modal and are created anew
/// each time.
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
