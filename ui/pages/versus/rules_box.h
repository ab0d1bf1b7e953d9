#pragma once

#include <QComboBox>

namespace luofang {

/// Offers the built-in rule sets, the player's own, and any rule file.
class RulesBox : public QComboBox {
    Q_OBJECT

public:
    explicit RulesBox(QWidget* parent = nullptr);

    /// A built-in id, or the path of a rule file.
    [[nodiscard]] QString choice() const { return m_choice; }
    /// Rules that cannot be loaded give the default ones.
    void setChoice(const QString& choice);
    /// To the next rules or those before, without ever asking for a file.
    void step(int by);

signals:
    /// By the player.
    void chosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void choose(const QString& choice);
    void browse();

    QString m_choice;
};

} // namespace luofang
