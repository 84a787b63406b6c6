#pragma once

#include "window/practice/Tools.h"

namespace fangkuai {

namespace Ui {
class SaveTools;
}
class ProgressStore;
struct SavedPosition;

/// The tab that saves positions under names, and loads them again.
class SaveTools : public Tools {
    Q_OBJECT

public:
    SaveTools(Session& session, PracticeMode& mode, ProgressStore& progressStore);
    ~SaveTools() override;

protected:
    void retranslate() override;

private:
    void choose(const QString& name);
    void showPositions();
    void updateButtons();
    [[nodiscard]] const SavedPosition* chosen() const;
    void save();
    void store(const SavedPosition& position);
    void load();
    void remove();

    ProgressStore& progressStore_;
    std::unique_ptr<Ui::SaveTools> ui_;
};

} // namespace fangkuai
