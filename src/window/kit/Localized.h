#pragma once

#include <QEvent>

namespace fangkuai {

/// A widget that outlives a change of language. Dialogs need not be one: they are modal, and made afresh each time.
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
