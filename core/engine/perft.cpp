#include "perft.h"

#include "generator.h"

namespace luofang {
namespace {

/// Boards that wait until there are enough to fill the generator.
template <class Lane>
struct BoardBatch {
    explicit BoardBatch(VectorSet vectors) : generator(vectors) {}

    Generator<Lane> generator;
    std::array<Stack, Generator<Lane>::capacity> stacks;
};

/// The boards on which one piece of the queue is placed.
struct Stage {
    Geometry geometry;
    BoardBatch<std::int16_t> low;
    BoardBatch<std::int64_t> high;
    std::uint64_t count = 0;
};

/// The last stages run too often to report from.
constexpr std::size_t unwatchedStages = 2;

class PerftCounter {
public:
    PerftCounter(const Rules& rules, std::span<const PieceType> queue, VectorSet vectors)
        : m_vectors(vectors)
    {
        m_stages.reserve(queue.size());
        for (const PieceType type : queue) {
            m_stages.push_back({Geometry(rules, type), BoardBatch<std::int16_t>(vectors),
                                BoardBatch<std::int64_t>(vectors)});
        }
    }

    /// `counts` are the finished ones of the first few pieces, by which the share is told.
    void watch(const PerftWatcher& watcher, const std::vector<std::uint64_t>& counts)
    {
        m_watched = &m_stages[m_stages.size() - 1 - unwatchedStages];
        m_report = [this, watcher, stage = counts.size() - 1, total = counts.back()] {
            watcher({m_stages.back().count,
                     static_cast<double>(m_stages[stage].count) /
                         static_cast<double>(std::max<std::uint64_t>(total, 1))});
        };
    }

    std::vector<std::uint64_t> count(const Stack& start)
    {
        std::vector<std::uint64_t> counts;
        if (!m_stages.empty())
            push(m_stages.front(), start);
        for (Stage& stage : m_stages) {
            flush(stage, stage.low);
            flush(stage, stage.high);
            counts.push_back(stage.count);
        }
        return counts;
    }

private:
    LUOFANG_KERNEL void push(Stage& stage, const Stack& stack)
    {
        if (stack.height <= Generator<std::int16_t>::lowStack)
            push(stage, stage.low, stack);
        else
            push(stage, stage.high, stack);
    }

    template <class Lane>
    LUOFANG_KERNEL void push(Stage& stage, BoardBatch<Lane>& batch, const Stack& stack)
    {
        if (&stage != &m_stages.back())
            batch.stacks[batch.generator.size()] = stack;
        batch.generator.add(stack);
        if (batch.generator.isFull())
            flush(stage, batch);
    }

    template <class Lane>
    void flush(Stage& stage, BoardBatch<Lane>& batch)
    {
        const Geometry& geometry = stage.geometry;
        Generator<Lane>& generator = batch.generator;
        generator.run(geometry, geometry.spawn);
        stage.count += generator.count(geometry);
        if (&stage != &m_stages.back()) {
            Stage& next = *(&stage + 1);
            // Wider vectors gain nothing here, and the newer scalar instructions come with AVX2.
            withVectors(std::min(m_vectors, VectorSet::Avx2), [&]<int>() LUOFANG_KERNEL {
                for (int lane = 0; lane < generator.size(); ++lane) {
                    const Stack& parent = batch.stacks[lane];
                    Stack child = parent;
                    generator.forEach(geometry, lane, [&](Landing at) LUOFANG_KERNEL {
                        const RowSet cleared = child.place(geometry.shapes[at.state], at.x, at.y);
                        push(next, child);
                        // Mostly, taking the piece back is quicker than a fresh copy.
                        if (cleared != 0)
                            child = parent;
                        unrolled<4>([&](int i) LUOFANG_KERNEL {
                            child.columns[at.x + i] = parent.columns[at.x + i];
                        });
                        child.height = parent.height;
                    });
                }
            });
        }
        generator.clear();
        if (&stage == m_watched)
            m_report();
    }

    std::vector<Stage> m_stages;
    VectorSet m_vectors;
    const Stage* m_watched = nullptr;
    std::function<void()> m_report;
};

} // namespace

std::vector<std::uint64_t> perft(const Board& board, std::span<const PieceType> queue,
                                 VectorSet vectors, const PerftWatcher& watcher)
{
    constexpr int spawnRow = 19;
    Rules rules = plainSrsRules();
    rules.field = {board.width(), spawnRow, Board::maxHeight - spawnRow};
    rules.spawn.dropsOneRow = false;
    rules.scoring.spins = false;
    PerftCounter counter(rules, queue, vectors);
    if (watcher && queue.size() > unwatchedStages) {
        constexpr std::size_t countedAtOnce = 5;
        const auto first = queue.first(std::min(queue.size() - unwatchedStages, countedAtOnce));
        counter.watch(watcher, PerftCounter(rules, first, vectors).count(Stack(board)));
    }
    return counter.count(Stack(board));
}

} // namespace luofang
