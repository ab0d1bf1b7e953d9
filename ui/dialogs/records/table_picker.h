#pragma once

#include "core/store/history.h"

#include <QWidget>

class QComboBox;

namespace luofang {

/// Chooses a rule set and a mode, among the built-in ones and those that were played.
class TablePicker : public QWidget {
    Q_OBJECT

public:
    enum class Offer : std::uint8_t {
        RankedModes,
        AllModes,
        AllOrAny, ///< each list starts with an entry that matches everything, and is empty as a key
    };

    TablePicker(Offer offer, QWidget* parent);

    /// Keeps the choice, or the one last wished for, where it is on offer.
    void fill(const std::vector<TableSummary>& summaries);
    /// Takes effect at the next `fill`.
    void wishFor(const Category& category) { m_choice = category; }

    [[nodiscard]] const QString& rulesDigest() const { return m_choice.rulesDigest; }
    [[nodiscard]] const QString& mode() const { return m_choice.mode; }

signals:
    /// By the player.
    void picked();

private:
    void readChoice();

    Offer m_offer;
    Category m_choice;
    QComboBox* m_rules;
    QComboBox* m_modes;
};

} // namespace luofang
