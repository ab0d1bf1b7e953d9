#pragma once

#include "core/formats/tbp/tbp_host.h"
#include "seat_driver.h"

namespace luofang {

/// A program that speaks the Tetris Bot Protocol, at a seat whose rules pass `tbp::checkRules`.
/// If it misbehaves it is ended, and it resigns every game from then on.
class ProgramSeat : public SeatDriver {
    Q_OBJECT

public:
    /// The program runs from now until this is destroyed. `time` is its thinking time for a piece.
    ProgramSeat(GameController& controller, Seat seat, const QString& command, Millis time,
                tbp::Patience patience = {}, QObject* parent = nullptr);

    [[nodiscard]] const tbp::Host& host() const { return m_host; }

signals:
    /// Emitted before the seat resigns, and also when no game is in play.
    void forfeited(const QString& cause);

private:
    void beginTurn() override;
    void rest() override;

    void onSuggested(const tbp::Suggestion& suggestion);
    void forfeit(const QString& cause);
    void resign();

    Millis m_time;
    tbp::Host m_host;
    SearchWorker m_worker;
};

} // namespace luofang
