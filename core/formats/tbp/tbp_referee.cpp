#include "tbp_referee.h"

#include <QCoreApplication>
#include <QStringList>

namespace luofang::tbp {
namespace {

class Referee {
    Q_DECLARE_TR_FUNCTIONS(TbpReferee)

public:
    explicit Referee(const Game& game) : m_game(game)
    {
        const GameState& state = game.state();
        admit(state.piece.type);
        if (state.holdUsed)
            return;
        const PieceType other = state.hold.value_or(state.preview.pieces[0].type);
        if (other != state.piece.type)
            admit(other);
    }

    /// The ways to fill the move's cells, that with its own spin first.
    [[nodiscard]] std::vector<Placement> readingsOf(const Move& move) const
    {
        std::vector<Placement> readings;
        const Cells cells = move.cells();
        for (const Placement& placement : m_legal) {
            if (placement.type == move.type && placement.cells == cells)
                readings.insert(placement.spin == move.spin ? readings.begin() : readings.end(),
                                placement);
        }
        return readings;
    }

    [[nodiscard]] QString objectionTo(const Move& move) const
    {
        QStringList cells;
        for (const Point cell : move.cells())
            cells.append(QStringLiteral("[%1,%2]").arg(cell.x).arg(cell.y));
        return tr("It played an illegal move: %1 at %2. %3")
            .arg(QString(QLatin1Char(letterOf(move.type))), cells.join(' '), faultOf(move));
    }

    static QString surrender() { return tr("It found no move."); }

private:
    void admit(PieceType type)
    {
        const Rules& rules = m_game.rules();
        const auto placements = placementsOf(m_game.board(), rules, rules.spawned(type));
        m_legal.insert(m_legal.end(), placements.begin(), placements.end());
        m_atHand.push_back(type);
    }

    [[nodiscard]] QString faultOf(const Move& move) const
    {
        if (std::find(m_atHand.begin(), m_atHand.end(), move.type) == m_atHand.end())
            return tr("That piece is not at hand.");
        if (!m_game.board().fits(move.cells()))
            return tr("Those cells are not free.");
        return tr("The piece cannot come to rest there.");
    }

    const Game& m_game;
    std::vector<PieceType> m_atHand;
    std::vector<Placement> m_legal;
};

Plan plainDrop(const Game& game)
{
    const Piece landing = *game.landing();
    const auto keys = tap(game.rules(), game.now(), Key::HardDrop);
    return {{landing.type, game.rules().system().cells(landing)}, {keys.begin(), keys.end()}};
}

} // namespace

Result<Plan> judge(const Game& game, const std::vector<Move>& moves, const Pace& pace)
{
    if (moves.empty())
        return Error{Referee::surrender()};

    const Referee referee(game);
    std::vector<Placement> tried;
    for (const Move& move : moves) {
        for (const Placement& placement : referee.readingsOf(move)) {
            if (std::find(tried.begin(), tried.end(), placement) != tried.end())
                continue;
            if (auto inputs = findPath(game, placement, pace))
                return Plan{placement, std::move(*inputs)};
            tried.push_back(placement);
        }
    }
    if (tried.empty())
        return Error{referee.objectionTo(moves.front())};
    return plainDrop(game);
}

Move moveOf(const Placement& placement)
{
    return {CentredPiece::covering(placement.type, placement.cells), placement.spin};
}

} // namespace luofang::tbp
