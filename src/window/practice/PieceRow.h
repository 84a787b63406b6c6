#pragma once

#include "game/core/Vocabulary.h"

#include <QButtonGroup>
#include <QWidget>

#include <optional>

namespace fangkuai {

class Appearance;

/// A button for each of the seven pieces, and an eighth for none of them.
class PieceRow : public QWidget {
    Q_OBJECT

public:
    enum class Look : std::uint8_t {
        Colours, ///< Single cells; the eighth is grey.
        Hold,    ///< Whole pieces; the eighth is empty.
        Queue,   ///< Whole pieces; the eighth takes one back.
    };

    explicit PieceRow(QWidget* parent = nullptr);

    /// To be called once.
    void addButtons(Look look, const Appearance& appearance);
    /// For tool tips and screen readers. \a pattern has a place for a piece's letter.
    void setNames(const QString& pattern, const QString& eighth);
    void mark(std::optional<PieceType> piece);

signals:
    void chosen(std::optional<fangkuai::PieceType> piece);

private:
    QButtonGroup buttons_;
};

} // namespace fangkuai
