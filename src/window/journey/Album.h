#pragma once

#include "window/kit/Context.h"
#include "window/kit/Localized.h"
#include "window/kit/ScrollColumn.h"

class QLabel;
class QPushButton;

namespace fangkuai {

class Emblem;

/// Shows the styles of block that stars open, and every seal with what earns it.
class Album : public Localized<ScrollColumn> {
    Q_OBJECT

public:
    Album(const Context& context, QWidget* parent);

    void enter();

signals:
    /// The player has pressed Up at the top.
    void topPassed();

protected:
    void retranslate() override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        Emblem* emblem = nullptr;
        QLabel* task = nullptr;
        QLabel* progress = nullptr;
    };

    QLayout* addStyles();
    QLayout* addSeals();
    void refresh();
    void showStyles();
    void showSeals();

    Preferences& preferences_;
    const ProgressStore& progressStore_;
    const Appearance& appearance_;
    QWidget* panel_;
    QLabel* stylesHeading_;
    QLabel* stylesNote_;
    QLabel* sealsHeading_;
    QList<QPushButton*> styles_;
    QList<QLabel*> styleNames_;
    QList<Entry> entries_;
};

} // namespace fangkuai
