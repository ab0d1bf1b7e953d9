#pragma once

#include "core/base/result.h"
#include "core/rules/rules.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace luofang {

class RulesEditor;

/// Edits the common fields of a rule set, and loads and saves rule files.
class CustomGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit CustomGameDialog(const Rules& base, QWidget* parent = nullptr);

    Status load(const QString& path);
    [[nodiscard]] Status save(const QString& path) const;
    /// Play: stays open, with a message, if the seed or the rules will not do.
    void accept() override;

signals:
    /// The player pressed Play, and the dialog has closed. No seed means a fresh one.
    void chosen(const luofang::Rules& rules, std::optional<std::uint64_t> seed);

private:
    void buildForms();
    /// Rules that are not yet among the bases join them.
    void startFrom(const Rules& rules);
    void askForFile(bool saving);
    /// The edited rules under their name, checked as a rule file is.
    [[nodiscard]] Result<Rules> rules() const;

    std::vector<Rules> m_bases;
    QComboBox* m_base;
    QLineEdit* m_name;
    QLineEdit* m_seed;
    RulesEditor* m_editor = nullptr;
};

} // namespace luofang
