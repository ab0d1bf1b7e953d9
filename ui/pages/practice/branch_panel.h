#pragma once

#include "album.h"
#include "practice_stage.h"

class QPushButton;
class QSlider;

namespace luofang {

/// The branches of a stage's sandbox, to be walked, named and deleted.
class BranchPanel : public QWidget {
    Q_OBJECT

public:
    /// Its shortcuts work throughout `scope`.
    BranchPanel(PracticeStage& stage, QWidget* scope);

signals:
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] static QString nameOf(const PracticeTree::Branch& branch);
    [[nodiscard]] Album::Leaf leafOf(std::size_t branch) const;
    void refresh();
    void turn(int by);
    void rename();
    void remove();

    Sandbox& m_sandbox;
    Album* m_album;
    QSlider* m_steps;
    QPushButton* m_remove;
};

} // namespace luofang
