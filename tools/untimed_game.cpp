#include "untimed_game.h"

#include "core/rules/attack.h"

#include <bit>

namespace luofang {

UntimedGame::UntimedGame(Situation blank, std::uint64_t seed)
    : m_situation(std::move(blank)), m_randomizer(m_situation.rules.randomizer, seed),
      m_holeRandom(~seed)
{
    m_situation.board = m_situation.rules.field.emptyBoard();
    deal();
    // Holding at once loses nothing, and spares the rest of the class an empty hold.
    if (m_situation.rules.can.hold)
        m_situation.hold = take();
}

Clear UntimedGame::play(const Placement& placement)
{
    const Clear clear = playInLine(placement);
    settle();
    return clear;
}

void UntimedGame::settle()
{
    for (const int hole : m_risen)
        m_situation.board.raise(hole);
    m_risen.clear();
}

Clear UntimedGame::playInLine(const Placement& placement)
{
    if (const PieceType current = take(); current != placement.type)
        m_situation.hold = current;
    Board& board = m_situation.board;
    board.place(placement.cells, placement.type);
    const RowSet garbage = board.garbageRows();
    const RowSet full = board.clearFullRows();
    const Rules& rules = m_situation.rules;
    const Clear clear = m_situation.streak.add(rules, std::popcount(full), placement.spin,
                                               board.isEmpty() && m_risen.empty());

    const int waiting = m_situation.incoming;
    const Exchange exchange = exchangeOf(rules, clear,
                                         {.waiting = waiting,
                                          .ripe = waiting,
                                          .garbageCleared = std::popcount(full & garbage),
                                          .pieces = m_situation.pieces++,
                                          .sent = m_situation.sent});
    m_holes.erase(m_holes.begin(), m_holes.begin() + exchange.cancelled);
    for (int row = 0; row < exchange.rising; ++row) {
        m_risen.push_back(m_holes.front());
        m_holes.pop_front();
    }
    m_situation.sent += exchange.sent;
    m_situation.incoming = static_cast<int>(m_holes.size());
    return clear;
}

void UntimedGame::receive(int rows)
{
    m_holes.insert(m_holes.end(), rows, m_holeRandom.below(m_situation.board.width()));
    m_situation.incoming = static_cast<int>(m_holes.size());
}

void UntimedGame::deal()
{
    while (std::ssize(m_situation.queue) <= m_situation.rules.can.previews) {
        m_bags.push_back(m_randomizer.bagLeft());
        m_situation.queue.push_back(m_randomizer.draw());
    }
    m_situation.bag = m_randomizer.bagLeft();
}

PieceType UntimedGame::take()
{
    const PieceType piece = m_situation.queue.front();
    m_situation.queue.erase(m_situation.queue.begin());
    m_bags.pop_front();
    deal();
    return piece;
}

} // namespace luofang
