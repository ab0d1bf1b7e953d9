#include "tetrio_simulator.h"

#include "tetrio_garbage.h"
#include "tetrio_piece.h"
#include "tetrio_scorer.h"
#include "tetrio_shifter.h"

#include <cmath>

namespace luofang::tetrio {
namespace {

/// A step is dear in memory, which the budget bounds too.
constexpr std::size_t workOfStep = 40;
constexpr int safeLockFalls = 7;

class Simulator {
public:
    Simulator(const Options& options, WorkBudget& work)
        : m_options(options), m_work(work), m_board(options.width, options.height + options.buffer),
          m_dealer(options), m_piece(options, m_board, work), m_shifter(options.handling),
          m_scorer(options), m_garbage(options, m_log, work)
    {
    }

    std::optional<Replayed> run(const Script& script)
    {
        spawn(m_dealer.take());
        auto event = script.events.begin();
        for (; !m_isOver; ++m_frame) {
            m_subframe = 0;
            for (; event != script.events.end() && event->frame == m_frame && !m_isOver; ++event) {
                std::visit([this](const auto& what) { apply(what); }, event->what);
                if (!payForSteps())
                    return std::nullopt;
            }
            const bool isLast = m_frame >= script.lastFrame;
            if (!m_isOver && (!isLast || script.ending != ForeignEnding::Won))
                advanceTo(1);
            if (isLast || m_isOver)
                break;
            drip();
            m_scorer.endFrame(m_frame + 1);
            if (!payForSteps())
                return std::nullopt;
        }
        return result(script.ending);
    }

private:
    bool payForSteps()
    {
        m_work.spend(1 + workOfStep * (std::max(m_log.size(), m_stepsPaid) - m_stepsPaid));
        m_stepsPaid = m_log.size();
        return !m_work.isSpent();
    }

    Replayed result(ForeignEnding ending)
    {
        ForeignGame game;
        game.width = m_options.width;
        game.height = m_options.height;
        game.hiddenRows = m_options.buffer;
        game.previews = m_options.previews;
        game.hasHold = m_options.hasHold;
        game.hasHalfTurns = m_options.hasHalfTurns;
        game.spins = m_options.spins;
        game.kicks = m_options.kicks;
        game.hasLeagueRules = m_options.areLeague();
        game.sequence = m_dealer.sequence(m_options.previews);
        game.steps = m_log.take();
        game.ending = ending == ForeignEnding::Left && m_isOver ? ForeignEnding::ToppedOut : ending;
        game.end = m_log.now();
        game.totals = m_totals;
        return {std::move(game),     m_garbageCleared, m_scorer.topCombo(),
                m_scorer.topChain(), m_endedByHold,    m_board.letters()};
    }

    [[nodiscard]] bool isDown(ForeignKey key) const { return m_down[indexOf(key)]; }
    void show() { m_log.move(m_piece.type(), m_piece.cells()); }

    void apply(const PacketEvent& packet)
    {
        m_garbage.receive(packet);
        m_log.waiting(m_garbage.rows());
    }

    void apply(const ConfirmEvent& confirm) { m_garbage.confirm(confirm.id, m_frame); }

    void apply(const KeyEvent& event)
    {
        if (event.subframe > m_subframe)
            advanceTo(event.subframe);
        if (!event.key || m_isOver)
            return;
        const ForeignKey key = *event.key;
        m_down[indexOf(key)] = event.isDown;
        if (event.isDown)
            press(key, event.isHoisted);
        else if (key == ForeignKey::Left || key == ForeignKey::Right)
            m_shifter.release(key == ForeignKey::Left ? -1 : 1);
    }

    void press(ForeignKey key, bool isHoisted)
    {
        m_log.countKey();
        switch (key) {
        case ForeignKey::Left:
        case ForeignKey::Right:
            m_shifter.press(key == ForeignKey::Left ? -1 : 1, isHoisted);
            shift(1);
            break;
        case ForeignKey::SoftDrop: break;
        case ForeignKey::HardDrop:
            if (m_options.hasHardDrop && m_guard == 0) {
                m_totals.score += 2 * m_piece.drop();
                lock();
            }
            break;
        case ForeignKey::Clockwise:
        case ForeignKey::Half:
        case ForeignKey::Anticlockwise: turn(turnOf(key)); break;
        case ForeignKey::Hold: hold(); break;
        }
    }

    void advanceTo(double subframe)
    {
        const double frames = subframe - m_subframe;
        m_subframe = subframe;
        m_log.setTime(m_frame * frameTime + Time{std::llround(subframe * frameTime.count())});
        shift(m_shifter.slide(frames, m_options.width));
        fall(frames);
    }

    void shift(int times)
    {
        for (int i = 0; i < times; ++i) {
            m_isAtWall = !m_piece.shift(m_shifter.direction());
            if (m_isAtWall)
                break;
            slamIfInstant();
            m_piece.resetLockDelay();
            show();
        }
    }

    void turn(TurnDirection turn)
    {
        if ((turn == TurnDirection::Half && !m_options.hasHalfTurns) || !m_piece.turn(turn))
            return;
        if (m_isAtWall)
            m_shifter.cut();
        show();
    }

    void fall(double frames)
    {
        m_guard = std::max(0, m_guard - 1);
        const bool isSoft = isDown(ForeignKey::SoftDrop);
        const double factor = m_options.handling.sdf;
        double distance = m_scorer.gravity() * frames;
        if (isSoft) {
            distance = factor == infiniteSoftDrop ? 400 * frames
                                                  : std::max(distance * factor, 0.05 * factor);
        }
        const FallingPiece::Fall fall = m_piece.fall(distance, frames);
        m_totals.score += isSoft ? fall.rows : 0;
        if (fall.rows > 0)
            show();
        if (fall.locks) {
            m_guard = m_options.handling.safeLock ? safeLockFalls : 0;
            lock();
        }
    }

    [[nodiscard]] bool fallsInstantly() const
    {
        if (m_options.version < 17)
            return false;
        const bool hasSwitches = m_options.version > 17;
        const double gravity = m_scorer.gravity();
        const bool isHeavy =
            gravity >= m_options.height && (m_options.gravityMay20g || !hasSwitches);
        if (!isDown(ForeignKey::SoftDrop))
            return isHeavy;
        const HandlingOptions& handling = m_options.handling;
        return (handling.sdf == infiniteSoftDrop || gravity * handling.sdf >= m_options.height) &&
               (handling.may20g || !hasSwitches || isHeavy);
    }

    void slamIfInstant()
    {
        if (!fallsInstantly())
            return;
        const int rows = m_piece.drop();
        m_piece.clearSpin();
        m_totals.score += isDown(ForeignKey::SoftDrop) ? rows : 0;
    }

    bool hold()
    {
        if (!m_options.hasHold || (m_hasHeld && !m_options.infiniteHold))
            return false;
        m_hasHeld = true;
        ++m_totals.holds;
        m_log.hold();
        const std::optional<PieceType> held = std::exchange(m_held, m_piece.type());
        spawn(held ? *held : m_dealer.take());
        m_endedByHold = m_isOver;
        return true;
    }

    void spawn(PieceType type)
    {
        if (std::exchange(m_isAtWall, false))
            m_shifter.cut();
        m_piece.spawn(type);
        const bool mayClutch = m_options.version >= 19 && m_options.clutch && m_hasJustCleared;
        while (!m_piece.fits()) {
            if (!mayClutch || !m_piece.lift()) {
                m_isOver = true;
                return;
            }
        }
        show();

        const HandlingOptions& handling = m_options.handling;
        if (handling.initialHold == Initial::Hold && isDown(ForeignKey::Hold) && !m_hasHeld &&
            hold())
            return;
        if (handling.initialTurn == Initial::Hold) {
            const int quarters = (isDown(ForeignKey::Clockwise) ? 1 : 0) +
                                 (isDown(ForeignKey::Half) ? 2 : 0) +
                                 (isDown(ForeignKey::Anticlockwise) ? 3 : 0);
            if (quarters % 4 != 0)
                turn(static_cast<TurnDirection>(quarters % 4 - 1));
        }
        slamIfInstant();
        show();
    }

    void lock()
    {
        show();
        const Cells cells = m_piece.cells();
        const ForeignBoard::Clear clear = m_board.lock(m_piece.type(), cells);
        m_hasJustCleared = clear.lines > 0;
        ++m_totals.pieces;
        m_totals.lines += clear.lines;
        m_garbageCleared += clear.garbageLines;

        const Scorer::Award award = m_scorer.lock(
            {clear, m_piece.spin(), m_hasJustCleared && m_board.isEmpty()}, m_garbage.generator());
        int attack = 0;
        int sent = 0;
        for (const int rows : award.packets) {
            attack += rows;
            sent += m_garbage.spend(rows, m_totals.pieces);
        }
        m_totals.score += award.score;
        m_totals.attack += attack;
        m_totals.sent += sent;
        m_log.lock(
            {m_piece.type(), cells, m_piece.spin(), clear.lines, attack, sent, m_totals.score});

        if (m_hasJustCleared)
            m_garbage.bump(m_frame);
        if (!m_hasJustCleared || m_options.garbage.blocking != Blocking::Combo)
            m_garbage.release(m_frame);
        while (!m_options.garbage.isContinuous && rise(m_frame)) {
        }
        m_log.waiting(m_garbage.rows());

        const bool isAbove =
            std::ranges::all_of(cells, [&](Point cell) { return cell.y >= m_options.height; });
        if (isAbove && !m_options.noLockOut && !(m_hasJustCleared && m_options.clutch))
            m_isOver = true;
        m_hasHeld = false;
        if (!m_isOver)
            spawn(m_dealer.take());
    }

    bool rise(int frame)
    {
        const std::optional<int> hole = m_garbage.takeRow(frame);
        if (!hole)
            return false;
        if (m_board.isFull(m_options.height + m_options.buffer - 1)) {
            m_isOver = true;
            return false;
        }
        m_board.rise(*hole);
        m_log.rise(*hole);
        return true;
    }

    void drip()
    {
        if (!m_options.garbage.isContinuous || !rise(m_frame + 1))
            return;
        m_log.waiting(m_garbage.rows());
        if (m_piece.fits() || (m_piece.lift() && m_piece.fits()))
            show();
        else
            m_isOver = true;
    }

    const Options& m_options;
    WorkBudget& m_work;
    StepLog m_log;
    ForeignBoard m_board;
    Dealer m_dealer;
    FallingPiece m_piece;
    Shifter m_shifter;
    Scorer m_scorer;
    GarbageQueue m_garbage;
    ForeignTotals m_totals;
    std::int64_t m_garbageCleared = 0;
    std::size_t m_stepsPaid = 0;
    std::array<bool, indexOf(ForeignKey::Hold) + 1> m_down{};
    std::optional<PieceType> m_held;
    int m_frame = 0;
    double m_subframe = 0;
    int m_guard = 0; ///< falls for which a hard drop is still ignored
    bool m_isAtWall = false;
    bool m_hasHeld = false;
    bool m_hasJustCleared = false;
    bool m_isOver = false;
    bool m_endedByHold = false;
};

} // namespace

std::optional<Replayed> playAgain(const Script& script, WorkBudget& work)
{
    return Simulator(script.options, work).run(script);
}

} // namespace luofang::tetrio
