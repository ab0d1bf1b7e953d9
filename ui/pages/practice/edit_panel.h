#pragma once

#include "practice_stage.h"
#include "side_panel.h"

class QButtonGroup;
class QComboBox;

namespace luofang {

class QueueField;

/// Paints the cells of a stage with the mouse or the keys, and sets its queue, its hold and its
/// garbage.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    /// Its shortcuts work throughout `scope`.
    EditPanel(PracticeStage& stage, QWidget* scope);

    /// Whether the stage's mouse and raw keys paint.
    void setPainting(bool painting);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A drag of the mouse, which is undone as one.
    struct Drag {
        Cell cell = Cell::Empty;
        Point last;
        bool hasPainted = false;
    };

    QLayout* makeSwatches();
    void retranslate();
    void showPosition();
    void edit(const std::function<void(Position&)>& change);

    bool takeMouse(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    void startDrag(Point at, bool erases);
    void dragTo(Point to);
    void moveCursor(Point to);

    PracticeStage& m_stage;
    bool m_painting = false;
    Point m_cursor;
    std::optional<Drag> m_drag;
    QButtonGroup* m_swatches;
    QLabel* m_help;
    QLabel* m_queueLabel;
    QueueField* m_queue;
    QLabel* m_holdLabel;
    QComboBox* m_hold;
    QPushButton* m_mirror;
    QPushButton* m_clear;
};

} // namespace luofang
