#pragma once

#include "practice_stage.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace luofang {

/// The rules and the gravity of a stage.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    /// Its shortcuts work throughout `scope`.
    PlayPanel(PracticeStage& stage, QWidget* scope);

private:
    void openRules(int index);
    void showSandbox();

    PracticeStage& m_stage;
    QComboBox* m_rules;
    QCheckBox* m_gravity;
    QSpinBox* m_level;
};

} // namespace luofang
