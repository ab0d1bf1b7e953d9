#pragma once

#include "ui/kit/page.h"

#include <QPushButton>

class QLabel;
class QVBoxLayout;

namespace luofang {

class ChoiceRow;
class LegendPanel;
class SettingsStore;

/// Pick the rules and the mode, see the keys, press Enter. The choice is kept in the settings.
class StartPage : public Page {
    Q_OBJECT

public:
    enum class Destination : std::uint8_t { Learn, Versus, Practice, Records, Settings };

    explicit StartPage(SettingsStore& settings, QWidget* parent = nullptr);

    /// Offers to continue the game of this title, or with an empty one none. Enter then continues
    /// it, until the player makes another choice here.
    void setWaitingGame(const QString& title);

signals:
    void playRequested();
    void continueRequested();
    void destinationChosen(luofang::StartPage::Destination destination);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addChoices(QVBoxLayout* column);
    void addButtons(QVBoxLayout* column);
    void choose(const QString& rules, const QString& mode);
    void refresh();
    void refreshButtons();
    void rescale();
    [[nodiscard]] QPushButton* mainButton() const;

    SettingsStore& m_settings;
    QWidget* m_column;
    ChoiceRow* m_rules;
    ChoiceRow* m_modes;
    ChoiceRow* m_goals;
    QLabel* m_rulesSummary;
    QLabel* m_modeSummary;
    QPushButton* m_continue;
    QPushButton* m_play;
    std::array<QPushButton*, 5> m_destinations{};
    LegendPanel* m_legend;
    QString m_waitingGame;
    bool m_choseAnew = false;
};

} // namespace luofang
