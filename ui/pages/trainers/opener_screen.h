#pragma once

#include "core/book/book.h"
#include "core/training/rehearsal.h"
#include "trainer_screen.h"

namespace luofang {

/// Openers, built on one bag after another with ever less help.
class OpenerScreen : public TrainerScreen {
    Q_OBJECT

public:
    OpenerScreen(SettingsStore& settings, Audio& audio, TrainingLog& log,
                 QWidget* parent = nullptr);

    void train(const QString& id);
    /// Whichever of the player's openers fits each bag. With none, it emits `left`.
    void trainMine();
    /// Those that are due, until none is. It then emits `left`.
    void trainWeak();

    /// Of the attempt in hand, unless pieces are being dealt.
    [[nodiscard]] const Rehearsal& rehearsal() const { return m_steps.back(); }

protected:
    void deal() override;
    void tryAgain() override;
    void hint() override;
    void settle() override;
    void command(Action action) override;

private:
    enum class Choice : std::uint8_t { One, Mine, Weak };
    /// What counts of one deal: its first slip, or else the opener's completion.
    struct Outcome {
        QString id;
        OpenerAttempt attempt;
    };

    void open(Choice choice, const QString& id = {});
    [[nodiscard]] QStringList chosenIds();
    void startAttempt();
    void onPlaced(const Event& locked);
    void onSlip(const Slip& slip, const Event& locked);
    void conclude(bool isBuilt);
    void finish();
    void noteHelp();
    void refresh();
    [[nodiscard]] QString openerId() const;
    [[nodiscard]] OpenerHelp help() const;
    [[nodiscard]] std::vector<Mark> helpMarks() const;
    [[nodiscard]] QString briefText() const;
    [[nodiscard]] QList<Figure> figures() const;

    Choice m_choice = Choice::One;
    QString m_id;
    QStringList m_dealtIds; ///< of the repertoire
    std::shared_ptr<Repertoire> m_repertoire;
    std::vector<Rehearsal> m_steps;       ///< before each placement, and now
    OpenerRecord m_before;                ///< the record of the opener in hand, as it was dealt
    std::optional<OpenerHelp> m_moreHelp; ///< for this move
    bool m_wasHelped = false;
    bool m_sawNothing = true;
    bool m_isConcluded = false;
    std::optional<Outcome> m_unlogged;
    QElapsedTimer m_clock;
    QComboBox* m_help;
};

} // namespace luofang
