#pragma once

#include "core/store/settings.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSlider;
class QSpinBox;
class QStackedWidget;

namespace luofang {

class RulesBox;
class SettingsStore;

/// The screen on which the player picks an opponent and the length of the match.
class VersusSetup : public QWidget {
    Q_OBJECT

public:
    explicit VersusSetup(SettingsStore& settings, QWidget* parent = nullptr);

signals:
    /// The choice is sound, and is in the settings.
    void confirmed();
    void cancelled();
    void networkChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeOpponentRow();
    QWidget* makeComputerPane();
    QWidget* makeFriendPane();
    QWidget* makeProgramPane();
    QLayout* makeComputerOptions();
    QLayout* makeFooter();

    void showChoice(const VersusSettings& choice);
    void browse();
    void confirm();

    SettingsStore& m_settings;
    QWidget* m_column;
    QLabel* m_summary = nullptr;
    QButtonGroup* m_opponents = nullptr;
    QStackedWidget* m_panes = nullptr;
    QSlider* m_level = nullptr;
    QSpinBox* m_computers = nullptr;
    QSpinBox* m_pace = nullptr;
    QCheckBox* m_watches = nullptr;
    RulesBox* m_rules = nullptr;
    QLabel* m_levelName = nullptr;
    QLabel* m_levelSummary = nullptr;
    QLineEdit* m_program = nullptr;
    QLabel* m_programFault = nullptr;
    QSpinBox* m_programTime = nullptr;
    QSpinBox* m_firstTo = nullptr;
    QPushButton* m_start = nullptr;
};

} // namespace luofang
