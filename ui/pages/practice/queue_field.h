#pragma once

#include "core/engine/clear_finder.h"
#include "practice_stage.h"
#include "side_panel.h"

#include <QLineEdit>

namespace luofang {

/// The queue of a stage, as letters or as a pattern. Of a pattern it tells how many queues clear
/// the board.
class QueueField : public QLineEdit {
    Q_OBJECT

public:
    explicit QueueField(PracticeStage& stage);

    /// For the owner to lay out.
    [[nodiscard]] Remark* remark() const { return m_remark; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void take();
    void showQueue();
    void describePattern();

    PracticeStage& m_stage;
    ClearFinder m_finder;
    Remark* m_remark;
};

} // namespace luofang
