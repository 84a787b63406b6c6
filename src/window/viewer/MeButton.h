#pragma once

#include "data/import/ImportedFile.h"
#include "window/kit/Localized.h"

#include <QPushButton>

namespace fangkuai {

class ImportReview;
class Preferences;

/// `MeButton` lets the player say that a name in an imported file is theirs, or take that back.
class MeButton : public Localized<QPushButton> {
    Q_OBJECT

public:
    MeButton(Preferences& preferences, ImportReview& importReview, QWidget* parent = nullptr);

    /// The button is hidden while the \a name is empty.
    void setPlayer(SharedImport file, const QString& name);

protected:
    void retranslate() override;
    /// A click only asks, so the check follows the player's options instead.
    void nextCheckState() override {}

private:
    void choose();

    Preferences& preferences_;
    ImportReview& importReview_;
    SharedImport file_;
    QString name_;
};

} // namespace fangkuai
