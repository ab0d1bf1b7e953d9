#pragma once

#include "practice_stage.h"

class QSpinBox;

namespace luofang {

/// Adds garbage to a stage, at once or to wait for a lock that clears nothing.
class GarbagePanel : public QWidget {
    Q_OBJECT

public:
    explicit GarbagePanel(PracticeStage& stage);

private:
    [[nodiscard]] int hole() const;

    Sandbox& m_sandbox;
    QSpinBox* m_rows;
    QSpinBox* m_hole;
};

} // namespace luofang
