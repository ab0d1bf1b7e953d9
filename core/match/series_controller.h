#pragma once

#include "core/formats/replay_file.h"
#include "seat_driver.h"

namespace luofang {

/// Who takes a seat of a series. People take the first ones.
struct Entrant {
    Role role;
    QString name;
    QString command; ///< a program's, like its time for each piece
    Millis time{};
    /// The whole of its board's game, in a round that is played on from a replay. A recorded player
    /// follows it, and a person is sent the attacks that it received.
    std::optional<Recording> recording;
};

/// Runs rounds in real time, first to N: their score, their participants, and the round in play.
class SeriesController : public QObject {
    Q_OBJECT

public:
    explicit SeriesController(QObject* parent = nullptr);
    ~SeriesController() override;

    /// Each of these first abandons any round in play. Every round has new pieces.
    void begin(const Rules& rules, std::vector<Entrant> entrants, int roundsToWin);
    /// Goes on with an unfinished round and its series, paused.
    void takeUp(const Replay& round, std::vector<Entrant> entrants);
    /// The same for a single round, which a rematch starts from this point again.
    void playOn(const Replay& round, std::vector<Entrant> entrants);
    void rematch();

    void beginRound();
    /// Ends a round that no person is left in. The board with the least on it wins.
    void callRound();
    /// Ends the series. A round in play counts as given up.
    void abandon();
    void resume();
    /// Pauses, and ends the bots' threads and programs until they are needed again.
    void rest();
    /// For the people.
    void setHandling(const Handling& handling);
    void setName(Seat seat, const QString& name) { m_entrants[seat].name = name; }

    [[nodiscard]] GameController& controller() { return m_controller; }
    [[nodiscard]] const GameController& controller() const { return m_controller; }
    [[nodiscard]] const Series& series() const { return m_series; }
    [[nodiscard]] const std::vector<Entrant>& entrants() const { return m_entrants; }
    [[nodiscard]] int people() const;
    /// Whether the round goes on without any of them.
    [[nodiscard]] bool arePeopleOut() const;
    [[nodiscard]] std::optional<Seat> champion() const;
    /// Why an opponent forfeited the round, if one did.
    [[nodiscard]] const QString& forfeit() const { return m_forfeit; }
    [[nodiscard]] bool hasPlacedPieces() const;
    /// Whether a round that is played on from a replay still stands where the replay did.
    [[nodiscard]] bool isUnbegun() const { return m_opening && !hasPlacedPieces(); }
    /// The round as it stands; nothing if no piece has been placed in it.
    [[nodiscard]] std::optional<Replay> round() const;
    /// Whether rounds have been played, and have not yet decided the match.
    [[nodiscard]] bool isHalfway() const;
    /// What `takeUp` can go on from: the round in play, or between two rounds the next one. Nothing
    /// if nothing would be lost with the series.
    [[nodiscard]] std::optional<Replay> unfinished() const;

signals:
    /// Names, score or state are no longer what they were.
    void changed();
    /// A round in which a piece was placed has been finished or abandoned.
    void roundEnded(const luofang::Replay& replay);
    /// A round was played to its end, and the score is up to date.
    void roundDecided();

private:
    struct Seated {
        std::unique_ptr<Participant> participant;
        std::unique_ptr<SeatDriver> driver;
    };

    [[nodiscard]] std::vector<Setup> freshSetups() const;
    [[nodiscard]] Replay replayOf(const Match& match, QDateTime playedAt, Series series) const;
    void reset(std::vector<Entrant> entrants, Series series);
    void load(const Replay& round);
    void seatEveryone();
    void onGameEnded();

    GameController m_controller;
    std::vector<Entrant> m_entrants;
    std::vector<Seated> m_seated;
    Rules m_rules;
    Handling m_handling;
    Series m_series;
    Series m_beforeRound;
    std::optional<Replay> m_opening; ///< of a round that is played on from a replay
    QDateTime m_playedAt;
    QString m_forfeit;
    bool m_programBroke = false;
    bool m_abandoning = false;
};

} // namespace luofang
