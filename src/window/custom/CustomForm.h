#pragma once

#include "data/profile/CustomGame.h"
#include "window/kit/Localized.h"
#include "window/kit/Location.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class CustomForm;
}

/// `CustomForm` shows and edits the choices of a custom game. For Practice it has only the rules and the garbage.
class CustomForm : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit CustomForm(CustomTab purpose, QWidget* parent = nullptr);
    ~CustomForm() override;

    [[nodiscard]] CustomGame game() const;
    void setGame(const CustomGame& game);
    /// Names the key that sends garbage in Practice. It is empty if none does.
    void setGarbageKey(const QString& key);

signals:
    void changed();

protected:
    void retranslate() override;

private:
    /// Gives the target the range and a usual value for the goal that is chosen.
    void followGoal();
    void showWords();

    CustomTab purpose_;
    std::unique_ptr<Ui::CustomForm> ui_;
    QString garbageKey_;
};

} // namespace fangkuai
