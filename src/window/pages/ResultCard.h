#pragma once

#include "storage/Result.h"
#include "window/Context.h"
#include "window/pages/Card.h"

namespace fangkuai {

namespace Ui {
class ResultCard;
}

/// How the session's game ended. The result is stored already; only its name can still change.
class ResultCard : public Card {
    Q_OBJECT

public:
    ResultCard(const Context& context, Result result, QWidget* parent = nullptr);
    ~ResultCard() override;

    void enter() override;

protected:
    void retranslate() override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] bool takesName() const;
    [[nodiscard]] QString rankText() const;
    [[nodiscard]] QString clearsText() const;
    void showDetails();
    void saveName();

    Context context_;
    std::unique_ptr<Ui::ResultCard> ui_;
    Result result_;
    Match match_;
    std::optional<int> place_;
};

} // namespace fangkuai
