#pragma once

#include "rules.h"

#include <QDialog>

namespace luofang {

/// Edits the common fields of a rule set, and loads and saves rule files.
class CustomGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit CustomGameDialog(const Rules& base, QWidget* parent = nullptr);

signals:
    /// The player pressed Play, and the dialog has closed. No seed means a fresh one.
    void chosen(const luofang::Rules& rules, std::optional<std::uint64_t> seed);
};

} // namespace luofang
