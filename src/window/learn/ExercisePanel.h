#pragma once

#include "window/kit/Context.h"
#include "window/kit/Localized.h"
#include "window/learn/SheetTexts.h"

#include <QWidget>

#include <memory>

class QPushButton;

namespace fangkuai {

namespace Ui {
class ExercisePanel;
}

/// The words, keys and buttons beside an exercise.
class ExercisePanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit ExercisePanel(const Context& context, QWidget* parent = nullptr);
    ~ExercisePanel() override;

    void present(const SheetTexts& texts);
    /// What is printed on the first key for \a control, on the device that is in use. Empty if it has none.
    [[nodiscard]] QString keyFor(Control control) const { return keys_.value(control); }
    void setLow(bool low);

    /// The button for what comes next, or null while the exercise goes on.
    [[nodiscard]] QPushButton* leadingButton() const;
    void takeKeyboard();

signals:
    void backChosen();
    void nextChosen();
    void termsChosen();
    /// A button has done its work, and the board should have the keyboard again.
    void used();

protected:
    void retranslate() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void pointOutKey();
    void followButtons();
    void copySolution();
    [[nodiscard]] QString status() const;
    [[nodiscard]] QString idea() const;
    [[nodiscard]] QString withKey(const QString& label, Control control) const;

    Context context_;
    std::unique_ptr<Ui::ExercisePanel> ui_;
    SheetTexts texts_;
    QMap<Control, QString> keys_;
};

} // namespace fangkuai
