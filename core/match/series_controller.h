#pragma once

#include "core/formats/replay_file.h"
#include "core/match/game_controller.h"
#include "core/store/settings.h"

namespace luofang {

class SeatDriver;
class SettingsStore;

/// A match of rounds, first to N: its score, its opponent, and the round in play. The player has
/// the first seat.
class VersusSeries : public QObject {
    Q_OBJECT

public:
    static constexpr Seat opponentSeat = 1;

    explicit VersusSeries(SettingsStore& settings, QObject* parent = nullptr);
    ~VersusSeries() override;

    /// Abandons any round in play, and starts the match that the settings describe.
    void begin();
    void beginRound();
    /// Goes on with an unfinished round of two boards, paused. The opponent is the one in the
    /// settings, whatever the replay says.
    void takeUp(const Replay& replay);
    /// Ends the match. A round in play counts as given up.
    void abandon();
    void resume();
    /// Pauses, and ends the opponent's thread or program until it is needed again.
    void rest();

    [[nodiscard]] GameController& controller() { return m_controller; }
    [[nodiscard]] const GameController& controller() const { return m_controller; }
    /// The opponent, the length of the match and its score.
    [[nodiscard]] const VersusSettings& terms() const { return m_terms; }
    [[nodiscard]] bool isDuel() const { return m_terms.opponent == OpponentKind::Human; }
    [[nodiscard]] QString name(Seat seat) const;
    /// Who has won the match, if anyone has.
    [[nodiscard]] std::optional<Seat> champion() const;
    /// Why the opponent forfeited the round, if it did.
    [[nodiscard]] const QString& forfeit() const { return m_forfeit; }
    /// The round as it stands; nothing if no piece has been placed in it.
    [[nodiscard]] std::optional<Replay> round() const;

signals:
    /// Names, score or state are no longer what they were.
    void changed();
    /// A round in which a piece was placed has been finished or abandoned.
    void roundEnded(const luofang::Replay& replay);
    /// A round was played to its end, and the score is up to date.
    void roundDecided();

private:
    void seatOpponent();
    void onGameEnded();
    void setTerms(const VersusSettings& terms);

    SettingsStore& m_settings;
    GameController m_controller;
    std::unique_ptr<SeatDriver> m_opponent;
    VersusSettings m_terms;
    QDateTime m_playedAt;
    QString m_programName;
    QString m_forfeit;
    bool m_programBroke = false;
    bool m_abandoning = false;
};

} // namespace luofang
