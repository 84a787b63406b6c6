#pragma once

#include "core/Catalog.h"

#include <QAbstractButton>

namespace fangkuai {

class Appearance;

/// One choice on the start page: a picture, a name, a line about it and a result.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit GameCard(const Appearance& appearance, QWidget* parent = nullptr);

    void setContent(GameKind picture, const QString& name, const QString& description, const QString& result);
    [[nodiscard]] const QString& result() const { return result_; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void paintWords(QPainter& painter, const QRect& room) const;

    const Appearance& appearance_;
    GameKind picture_ = GameKind::Classic;
    QString description_;
    QString result_;
};

} // namespace fangkuai
