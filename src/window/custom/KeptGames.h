#pragma once

#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class KeptGames;
}
class Archive;
class CustomForm;
class ProgressStore;
struct NamedGame;

/// `KeptGames` keeps the game in a form under a name, brings a kept one back, and saves one as a file.
class KeptGames : public Localized<QWidget> {
    Q_OBJECT

public:
    KeptGames(CustomForm& form, ProgressStore& progressStore, Archive& archive, QWidget* parent = nullptr);
    ~KeptGames() override;

    /// Shows a game and its name, whether it has been kept or not.
    void present(const NamedGame& named);

protected:
    void retranslate() override;

private:
    /// Returns the name that is typed, or else the one that is suggested.
    [[nodiscard]] QString name() const;
    void listNames();
    void updateButtons();
    void keep();
    void remove();
    void chooseFile();

    CustomForm& form_;
    ProgressStore& progressStore_;
    Archive& archive_;
    std::unique_ptr<Ui::KeptGames> ui_;
};

} // namespace fangkuai
