#pragma once

#include "core/engine/player.h"
#include "core/game/recording.h"

#include <QObject>

namespace luofang {

/// Bots play with any handling, but this one lets them spin without waiting for the piece to sink.
inline constexpr Handling botHandling{.softDropFactor = Handling::maxSoftDropFactor};

/// A question to a participant: what to do with the piece in play.
struct MoveRequest {
    Game game;
    Time start = Time::min(); ///< no key may come before this
    Time gap{};               ///< nor closer than this to the one before
    /// The real time that it may take. None: the clock stands still until it answers.
    std::optional<Millis> budget;
};

/// Whatever supplies one board's inputs. `SeatDriver` puts one at a match in real time, and
/// `BotGame` at one that waits for it.
class Participant : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] virtual QString name() const = 0;
    [[nodiscard]] virtual Role role() const = 0;

    /// A game under these rules is about to begin.
    virtual void prepare(const Rules& /*rules*/) {}
    /// False while it starts up. Then `changed` or `forfeited` follows.
    [[nodiscard]] virtual bool isReady() const { return true; }
    /// Whether it has broken down, and so forfeits until it is prepared again.
    [[nodiscard]] virtual bool isBroken() const { return false; }

    /// The inputs that are settled beforehand, beyond those of the game so far.
    [[nodiscard]] virtual std::vector<Input> script(const Recording& /*soFar*/) const { return {}; }

    /// Whether it is to be asked for each move. Then `chose` or `forfeited` follows `choose`,
    /// perhaps before it returns, unless `rest` or another question comes first.
    [[nodiscard]] virtual bool choosesMoves() const { return false; }
    virtual void choose(const MoveRequest& /*request*/) {}
    virtual void rest() {}
    /// The clock waits for it, so it must not think until it is asked again.
    virtual void freeze() {}
    /// The game time from a piece's entry to its first key. One that names any may be asked about
    /// a turn before it has begun.
    [[nodiscard]] virtual std::optional<Time> leadTime() const { return std::nullopt; }
    /// The game time between its keys, when people watch.
    [[nodiscard]] virtual Time keyGap() const { return {}; }

signals:
    /// Nothing if the piece locks before a key could reach it.
    void chose(const std::optional<luofang::Plan>& plan);
    void forfeited(const QString& cause);
    /// It is ready, and may have another name.
    void changed();
};

/// Someone whose keys reach the match as they are pressed.
class Person : public Participant {
public:
    explicit Person(QString name) : m_name(std::move(name)) {}

    [[nodiscard]] QString name() const override { return m_name; }
    [[nodiscard]] Role role() const override { return {Role::Kind::Person}; }

private:
    QString m_name;
};

/// A board that plays as it once did, and sends its attacks at their times.
class RecordedPlayer : public Participant {
public:
    RecordedPlayer(QString name, Recording recording)
        : m_name(std::move(name)), m_recording(std::move(recording))
    {
    }

    [[nodiscard]] QString name() const override { return m_name; }
    [[nodiscard]] Role role() const override { return {Role::Kind::Recording}; }
    /// It resigns where the recording runs out.
    [[nodiscard]] std::vector<Input> script(const Recording& soFar) const override;

private:
    QString m_name;
    Recording m_recording;
};

} // namespace luofang
