#pragma once

#include "core/game/game.h"
#include "tbp_program.h"

#include <QElapsedTimer>
#include <QTimer>

namespace luofang::tbp {

/// Whether the protocol can describe games under these rules.
Status checkRules(const Rules& rules);

/// What a player sees of a game that has a piece in play.
Start positionOf(const Game& game);

/// How long a host waits for a program.
struct Patience {
    Millis launch{10'000}; ///< until `ready`
    Millis answer{5'000};  ///< after each `suggest`
};

/// The host's side of the protocol. It starts a program and asks it for moves, without ever
/// waiting. The program keeps its search from move to move unless something else changed the game.
class Host : public QObject {
    Q_OBJECT

public:
    explicit Host(Patience patience = {}, QObject* parent = nullptr);

    /// `ready` or `failed` follows. Call it once.
    void launch(const QString& command, RandomizerKind randomizer);
    /// Gives the program this long with the position, counted from when it is ready. `suggested`
    /// or `failed` follows.
    void think(const Start& position, Millis time);
    /// Says which move was made from that position.
    void setPlayed(const Move& move) { m_played = move; }
    /// Drops the question and tells the program to stop thinking.
    void stop();
    /// Keeps the program from thinking until the next `think`, with its search intact where the
    /// system allows. Only between questions.
    void suspend();
    /// Ends the program for a fault of the caller's finding, and emits `failed`.
    void dismiss(const QString& cause);
    /// Asks the program to quit, and waits at most this long before ending it.
    void quit(Millis grace);

    [[nodiscard]] bool isReady() const { return m_stage == Stage::Ready; }
    [[nodiscard]] bool hasFailed() const { return m_stage == Stage::Gone; }
    /// What the program calls itself; until it has said, the name of its file.
    [[nodiscard]] const QString& name() const { return m_name; }

signals:
    void ready();
    /// No moves means that the program gives the game up.
    void suggested(const luofang::tbp::Suggestion& suggestion);
    /// The program is dead by now.
    void failed(const QString& cause);

private:
    enum class Stage : std::uint8_t { AwaitingInfo, AwaitingReady, Ready, Gone };
    struct Question {
        Start position;
        Millis time;
    };

    void onMessage(const Message& message);
    void onSuggestion(const Suggestion& suggestion);
    void onTimeOut();
    void proceed();
    bool carryOn(const Start& position);
    void ask();

    Patience m_patience;
    Program m_program;
    Stage m_stage = Stage::AwaitingInfo;
    QString m_name;
    Offer m_offer;
    QTimer m_thinking;
    QTimer m_deadline;

    std::optional<Start> m_known; ///< the program's position, between `start` and `stop`
    std::optional<Move> m_played;
    std::optional<Question> m_waiting; ///< not yet put to the program
    bool m_asked = false;              ///< a `suggest` is unanswered
    bool m_stopping = false;           ///< `stop` is due, once that answer is in
    QElapsedTimer m_sinceEmpty;
};

} // namespace luofang::tbp
