#include "goal.h"

namespace luofang {

bool haveSameShape(const Board& a, const Board& b)
{
    for (int y = 0; y < Board::maxHeight; ++y) {
        if (a.row(y) != b.row(y))
            return false;
    }
    return true;
}

bool Goal::isMet(const Events& locks, const Game& game) const
{
    int cleared = 0;
    for (const Event& event : locks) {
        const Clear& clear = event.lock.clear;
        cleared += clear.lines;
        if ((kind == Kind::Lines && cleared >= lines) || (kind == Kind::Quad && clear.lines >= 4) ||
            (kind == Kind::TSpin && clear.spin != Spin::None && clear.lines == lines) ||
            (kind == Kind::PerfectClear && clear.perfect))
            return true;
    }
    switch (kind) {
    case Kind::Dig: return game.board().garbageRowCount() == 0;
    case Kind::Shape: return haveSameShape(game.board(), shape);
    case Kind::AllPieces: return game.isOver() && game.state().outcome == Outcome::Finished;
    default: return false;
    }
}

Attempt Goal::judge(const Events& locks, const Game& game) const
{
    if (!locks.empty() && isMet(locks, game))
        return Attempt::Solved;
    const bool isOutOfPieces = pieces > 0 && std::ssize(locks) >= pieces;
    return game.isOver() || isOutOfPieces ? Attempt::Failed : Attempt::Open;
}

QString Goal::task() const
{
    switch (kind) {
    case Kind::Lines: return tr("Clear %n line(s).", nullptr, lines);
    case Kind::Quad: return tr("Clear four lines at once.");
    case Kind::TSpin: return tr("Clear %n line(s) with a T-spin.", nullptr, lines);
    case Kind::Dig: return tr("Clear every grey row.");
    case Kind::PerfectClear: return tr("Leave the well empty.");
    case Kind::Shape: return tr("Build the outlined shape.");
    case Kind::AllPieces: return tr("Place every piece.");
    }
    return {};
}

QString Goal::text() const
{
    return pieces > 0 ? tr("%1 Place at most %n piece(s).", nullptr, pieces).arg(task()) : task();
}

} // namespace luofang
