#include "tetrio_garbage.h"

namespace luofang::tetrio {

GarbageQueue::GarbageQueue(const Options& options, StepLog& log, WorkBudget& work)
    : m_options(options.garbage), m_width(options.width),
      m_finishesCancelled(options.version >= 19 && options.era == Era::Current), m_log(log),
      m_work(work), m_generator(options.seed)
{
    if (options.era == Era::BeforeFebruary2025)
        --m_options.openerPhase;
}

void GarbageQueue::receive(const PacketEvent& packet)
{
    PacketEvent left = packet;
    if (m_options.cancelsCrossing && packet.acknowledged) {
        while (!m_ledger.empty() && m_ledger.front().serial <= *packet.acknowledged)
            m_ledger.pop_front();
        while (!m_ledger.empty() && left.rows > 0) {
            const int crossed = std::min(left.rows, m_ledger.front().rows);
            left.rows -= crossed;
            m_ledger.front().rows -= crossed;
            if (m_ledger.front().rows == 0)
                m_ledger.pop_front();
        }
    }
    if (left.rows == 0)
        return;
    m_waiting.push_back({left, std::nullopt, m_log.attack(left.rows)});
    m_rows += left.rows;
}

void GarbageQueue::confirm(int id, int frame)
{
    m_work.spend(m_waiting.size());
    for (WaitingPacket& waiting : m_waiting) {
        if (waiting.packet.id == id && !waiting.ripeFrame) {
            waiting.ripeFrame = frame + m_options.speed;
            m_log.attackAt(waiting.step).ripeAt = *waiting.ripeFrame * frameTime;
            return;
        }
    }
}

int GarbageQueue::cancel(int attack)
{
    for (; attack > 0 && !m_ready.empty(); --attack, --m_rows)
        m_ready.pop_front();
    while (attack > 0 && !m_waiting.empty()) {
        int& rows = m_waiting.front().packet.rows;
        const int cancelled = std::min(attack, rows);
        attack -= cancelled;
        rows -= cancelled;
        m_rows -= cancelled;
        if (rows > 0)
            break;
        m_waiting.pop_front();
        if (m_finishesCancelled)
            finishPacket();
    }
    return attack;
}

int GarbageQueue::spend(int attack, std::int64_t piece)
{
    if (m_options.blocking != Blocking::None) {
        const int bonus = piece <= m_options.openerPhase && m_rows >= m_sent ? attack : 0;
        attack = cancel(attack);
        cancel(bonus);
    }
    if (attack > 0)
        m_ledger.push_back({++m_serial, attack});
    m_sent += attack;
    return attack;
}

int GarbageQueue::nextHole()
{
    if (!m_hole || (m_generator.draw() < m_options.messinessInner && !m_isHoleFresh))
        m_hole = m_generator.below(m_width);
    m_isHoleFresh = false;
    return *m_hole;
}

void GarbageQueue::finishPacket()
{
    if (m_generator.draw() < m_options.messinessChange) {
        m_hole = m_generator.below(m_width);
        m_isHoleFresh = true;
    }
}

void GarbageQueue::release(int frame)
{
    m_work.spend(m_waiting.size());
    int room = static_cast<int>(std::min(m_options.cap, m_options.capMax));
    for (WaitingPacket& waiting : m_waiting) {
        if (!waiting.ripeFrame || *waiting.ripeFrame > frame)
            continue;
        PacketEvent& packet = waiting.packet;
        for (; room > 0 && packet.rows > 0; --room, --packet.rows) {
            m_work.spend(8);
            m_ready.push_back({packet.column ? *packet.column : nextHole(), waiting.step});
            m_nextDrip = std::max(m_nextDrip, frame + m_options.dripDelay);
        }
        if (packet.rows == 0)
            finishPacket();
    }
    std::erase_if(m_waiting, [](const WaitingPacket& waiting) { return waiting.packet.rows == 0; });
}

void GarbageQueue::bump(int frame)
{
    m_nextDrip = std::max(m_nextDrip, frame + m_options.dripBump);
}

std::optional<int> GarbageQueue::takeRow(int frame)
{
    if (m_ready.empty() || (m_options.isContinuous && frame < m_nextDrip))
        return std::nullopt;
    const ReadyRow row = m_ready.front();
    m_ready.pop_front();
    --m_rows;
    m_nextDrip = frame + m_options.dripDelay;
    if (ForeignAttack& attack = m_log.attackAt(row.step); !attack.hole)
        attack.hole = row.hole;
    return row.hole;
}

} // namespace luofang::tetrio
