#pragma once

#include "practice_stage.h"
#include "side_panel.h"
#include "ui/kit/page.h"

namespace luofang {

/// A page with a practice stage, and beside it a card with a title and whatever a subclass adds.
class StageScreen : public Page {
    Q_OBJECT

public:
    StageScreen(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);
    ~StageScreen() override;

    [[nodiscard]] PracticeStage& stage() const { return *m_stage; }
    void togglePause() override;

protected:
    [[nodiscard]] Sandbox& sandbox() const { return m_stage->sandbox(); }
    [[nodiscard]] QVBoxLayout& body() const { return *m_body; }
    /// For news and errors, at the foot of the card.
    [[nodiscard]] Remark& remark() const { return *m_remark; }
    void setTitle(const QString& title) { m_title->setText(title); }
    /// Adds the buttons, their shortcuts and the player's keys for them. Returns their row.
    QHBoxLayout* addUndoRow();
    void addToLegend(Action action);

    void command(Action action) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showPause();
    void showLegend();

    PracticeStage* m_stage;
    QWidget* m_card;
    QVBoxLayout* m_side;
    QLabel* m_title;
    QVBoxLayout* m_body;
    LegendPanel* m_legend;
    Remark* m_pause;
    Remark* m_remark;
    QList<Action> m_moreKeys;
    bool m_hasUndoRow = false;
};

} // namespace luofang
