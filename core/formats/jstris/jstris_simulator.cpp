#include "jstris_simulator.h"

#include "core/formats/foreign/foreign_pieces.h"
#include "core/formats/foreign/step_log.h"
#include "jstris_dealer.h"

namespace luofang::jstris {
namespace {

class ActionPlayer {
public:
    explicit ActionPlayer(const ActionScript& script)
        : m_script(script), m_board(m_game.width, rows()), m_dealer(script.seed, script.isSprint)
    {
    }

    Playback run()
    {
        std::optional<Millis> impossibleAt;
        spawn(m_dealer.take());
        for (const RecordedAction& action : m_script.actions) {
            m_log.setTime(action.at);
            if (!apply(action)) {
                impossibleAt = action.at;
                break;
            }
        }
        m_game.sequence = m_dealer.sequence(m_game.previews);
        m_game.steps = m_log.take();
        m_game.ending = m_isOver ? ForeignEnding::ToppedOut : ForeignEnding::Finished;
        m_game.end = m_log.now();
        return {std::move(m_game), impossibleAt, m_longestWithoutAllClear};
    }

private:
    [[nodiscard]] int rows() const { return m_game.height + m_game.hiddenRows; }

    /// Returns whether the action could happen. Real replays record shifts and turns that were
    /// blocked, so those always can.
    bool apply(const RecordedAction& action)
    {
        if (m_isOver && action.kind != ActionKind::SoftDrop && action.kind != ActionKind::Meter)
            return false;
        switch (action.kind) {
        case ActionKind::Left: shift(-1, 1); return true;
        case ActionKind::Right: shift(1, 1); return true;
        case ActionKind::LeftWall: shift(-1, m_game.width); return true;
        case ActionKind::RightWall: shift(1, m_game.width); return true;
        case ActionKind::Repeat: slide({action.amount, 0}, 1); return true;
        case ActionKind::Anticlockwise: turn(TurnDirection::Anticlockwise); return true;
        case ActionKind::Clockwise: turn(TurnDirection::Clockwise); return true;
        case ActionKind::Half: turn(TurnDirection::Half); return true;
        case ActionKind::HardDrop: lock(); return true;
        case ActionKind::SoftDrop:
            m_isSoft = !m_isSoft;
            if (m_isSoft)
                m_log.countKey();
            return true;
        case ActionKind::Fall: {
            constexpr std::array further{0, 0, 1, 2, 20};
            return slide({0, -1}, 1 + (m_isSoft ? further[m_script.softDropSpeed] : 0));
        }
        case ActionKind::Hold: return hold();
        case ActionKind::Garbage: return rise(action.amount, action.hole);
        case ActionKind::Meter: m_log.waiting(action.amount); return true;
        case ActionKind::SolidRow:
        case ActionKind::Other: break;
        }
        return false;
    }

    bool place(const Piece& piece)
    {
        const Cells cells = foreignCells(piece);
        if (!m_board.fits(cells))
            return false;
        m_piece = piece;
        m_spin = Spin::None;
        m_log.move(piece.type, cells);
        return true;
    }

    bool slide(Point by, int most)
    {
        int moves = 0;
        while (moves < most && place(m_piece.moved(by)))
            ++moves;
        return moves > 0;
    }

    void shift(int direction, int most)
    {
        // A slide to the wall goes on from the press that made the first shift.
        if (most == 1 || m_lastShift != direction)
            m_log.countKey();
        m_lastShift = most == 1 ? direction : 0;
        slide({direction, 0}, most);
    }

    void turn(TurnDirection turn)
    {
        m_log.countKey();
        const Piece to{m_piece.type, turned(m_piece.rotation, turn), m_piece.origin};
        static constexpr Cells halfKicks{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
        const std::span<const Point> kicks =
            turn == TurnDirection::Half
                ? std::span<const Point>(&halfKicks[indexOf(m_piece.rotation)], 1)
                : foreignKicks(ForeignKicks::Srs, m_piece, turn);
        std::size_t kick = 0;
        if (!place(to)) {
            while (kick < kicks.size() && !place(to.moved(kicks[kick])))
                ++kick;
            if (kick == kicks.size())
                return;
        }
        if (m_piece.type == PieceType::T)
            m_spin = foreignCornerSpin(m_board, m_piece, kick == foreignFarKick);
    }

    void spawn(PieceType type)
    {
        const Piece piece{type, Rotation::Spawn, {m_game.width / 2 - 1, m_game.height - 1}};
        m_isOver = !place(piece) && !place(piece.moved({0, 1}));
        m_lastShift = 0;
    }

    bool hold()
    {
        if (std::exchange(m_hasHeld, true))
            return false;
        ++m_game.totals.holds;
        m_log.countKey();
        m_log.hold();
        const std::optional<PieceType> held = std::exchange(m_held, m_piece.type);
        spawn(held ? *held : m_dealer.take());
        return true;
    }

    void lock()
    {
        m_log.countKey();
        slide({0, -1}, rows());
        const Cells cells = foreignCells(m_piece);
        const int lines = m_board.lock(m_piece.type, cells).lines;
        m_log.lock({m_piece.type, cells, m_spin, lines});
        ++m_game.totals.pieces;
        m_game.totals.lines += lines;
        m_longestWithoutAllClear = std::max(m_longestWithoutAllClear, ++m_sinceAllClear);
        if (m_board.isEmpty())
            m_sinceAllClear = 0;
        m_hasHeld = false;
        spawn(m_dealer.take());
    }

    bool rise(int count, int hole)
    {
        if (hole >= m_game.width)
            return false;
        for (int i = 0; i < count && !m_isOver; ++i) {
            m_board.rise(hole);
            m_log.rise(hole);
            m_isOver = !m_board.fits(foreignCells(m_piece)) && !place(m_piece.moved({0, 1}));
        }
        return true;
    }

    const ActionScript& m_script;
    ForeignGame m_game;
    ForeignBoard m_board;
    AleaDealer m_dealer;
    StepLog m_log;
    Piece m_piece;
    Spin m_spin = Spin::None;
    std::optional<PieceType> m_held;
    int m_lastShift = 0;
    int m_sinceAllClear = 0;
    int m_longestWithoutAllClear = 0;
    bool m_hasHeld = false;
    bool m_isSoft = false;
    bool m_isOver = false;
};

} // namespace

Playback playActions(const ActionScript& script)
{
    return ActionPlayer(script).run();
}

} // namespace luofang::jstris
