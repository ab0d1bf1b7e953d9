#pragma once

#include "core/base/search_worker.h"
#include "core/training/training_record.h"
#include "ui/pages/practice/stage_screen.h"

#include <QElapsedTimer>

class QComboBox;

namespace luofang {

/// One exercise, again and again on new pieces.
class TrainerScreen : public StageScreen {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Dealing, Playing, Over };

    TrainerScreen(SettingsStore& settings, Audio& audio, TrainingLog& log,
                  QWidget* parent = nullptr);

    [[nodiscard]] Phase phase() const { return m_phase; }
    void restart() override;

signals:
    /// The log has been written, or could not be.
    void logged(const luofang::Status& status);

protected:
    /// Calls `setPhase` and then, perhaps later, `begin`.
    virtual void deal() = 0;
    /// On the same pieces.
    virtual void tryAgain() = 0;
    virtual void hint() = 0;
    /// Writes what the log still lacks. A write between two pieces would be felt.
    virtual void settle() = 0;
    void command(Action action) override;
    void hideEvent(QHideEvent* event) override;

    /// Puts a box with so many nameless items above the buttons.
    void addChoice(QComboBox& box, std::size_t items);
    /// Modern rules, the player's handling and a new seed.
    [[nodiscard]] Setup freshSetup() const;
    void begin(const Setup& setup);
    void setPhase(Phase phase);
    /// The game at the start of this turn, before any hold.
    [[nodiscard]] Game turnStart() const;
    /// Shows an earlier position, the move that was made in it, and a better one.
    void showMistake(const Game& before, const std::optional<Cells>& played, const Mark& better);
    [[nodiscard]] static Mark wrongMark(const Cells& cells);
    [[nodiscard]] const TrainingRecord& record() const { return m_log.get(); }
    void log(const std::function<void(TrainingRecord&)>& edit) { emit logged(m_log.change(edit)); }

    SearchWorker m_worker;
    Remark* m_brief;
    Remark* m_result;
    QPushButton* m_again;

private:
    void newBag();

    TrainingLog& m_log;
    QPushButton* m_newBag;
    Phase m_phase = Phase::Dealing;
    QElapsedTimer m_inPhase;
};

} // namespace luofang
