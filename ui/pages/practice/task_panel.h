#pragma once

#include "practice_stage.h"
#include "side_panel.h"

namespace luofang {

/// Something to be achieved on a stage: what it is, how it went, and a button to try again. It
/// shows only while the sandbox is in the run that the task began.
class TaskPanel : public QWidget {
    Q_OBJECT

public:
    /// What becomes of the sandbox's earlier steps when a task begins.
    enum class History : std::uint8_t { Keep, Forget };

    TaskPanel(PracticeStage& stage, PracticeStage::Layer layer);

    [[nodiscard]] bool isActive() const { return m_run == m_stage.sandbox().run(); }
    /// Goes back to the task's start.
    virtual void retry();

protected:
    void begin(const Setup& setup, History history);
    /// Brings the texts and the marks up to date, while active.
    virtual void refresh() = 0;
    void refreshIfActive();
    void setMarks(std::vector<Mark> marks) { m_stage.setMarks(m_layer, std::move(marks)); }

    PracticeStage& m_stage;
    Remark* m_brief;
    Remark* m_result;
    QHBoxLayout* m_buttons;

private:
    PracticeStage::Layer m_layer;
    std::optional<Sandbox::Run> m_run;
};

} // namespace luofang
