#pragma once

#include "ui/kit/page.h"

#include <QPushButton>

class QLabel;
class QVBoxLayout;

namespace luofang {

class ChoiceRow;
class LegendPanel;
class SettingsStore;

/// Pick the mode and the rules, see the keys, press Enter. The choice is kept in the settings.
class ChoicePage : public Page {
    Q_OBJECT

public:
    explicit ChoicePage(SettingsStore& settings, QWidget* parent = nullptr);

signals:
    void playRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addChoices(QVBoxLayout* column);
    void choose(const QString& rules, const QString& mode);
    void refresh();

    SettingsStore& m_settings;
    QWidget* m_sheet;
    QLabel* m_modeHeading;
    QLabel* m_rulesHeading;
    ChoiceRow* m_modes;
    ChoiceRow* m_goals;
    ChoiceRow* m_rules;
    QLabel* m_modeSummary;
    QLabel* m_rulesSummary;
    QPushButton* m_play;
    QPushButton* m_back;
    LegendPanel* m_legend;
};

} // namespace luofang
