#pragma once

#include "core/formats/foreign/step_log.h"
#include "tetrio_random.h"
#include "tetrio_script.h"

#include <deque>

namespace luofang::tetrio {

/// The garbage that waits for one board, and the attacks that may still cross it on their way out.
class GarbageQueue {
public:
    GarbageQueue(const Options& options, StepLog& log, WorkBudget& work);

    void receive(const PacketEvent& packet);
    void confirm(int id, int frame);
    /// Cancels what it can with an attack by the game's `piece`th lock, and returns the rows sent.
    int spend(int attack, std::int64_t piece);
    /// Readies the ripe rows to rise, up to the cap.
    void release(int frame);
    /// Holds back dripping rows after a clear.
    void bump(int frame);
    /// Takes a readied row if one may rise now, and returns its hole.
    std::optional<int> takeRow(int frame);

    [[nodiscard]] int rows() const { return m_rows; }
    Generator& generator() { return m_generator; }

private:
    struct WaitingPacket {
        PacketEvent packet;
        std::optional<int> ripeFrame;
        std::size_t step = 0;
    };
    struct SentPacket {
        int serial = 0;
        int rows = 0;
    };
    struct ReadyRow {
        int hole = 0;
        std::size_t step = 0;
    };

    /// Returns what is left of the attack.
    int cancel(int attack);
    int nextHole();
    void finishPacket();

    GarbageOptions m_options;
    int m_width;
    bool m_finishesCancelled;
    StepLog& m_log;
    WorkBudget& m_work;
    Generator m_generator;
    std::deque<WaitingPacket> m_waiting;
    std::deque<SentPacket> m_ledger;
    std::deque<ReadyRow> m_ready;
    int m_rows = 0;
    std::int64_t m_sent = 0;
    int m_serial = 0;
    int m_nextDrip = 0;
    std::optional<int> m_hole;
    bool m_isHoleFresh = false;
};

} // namespace luofang::tetrio
