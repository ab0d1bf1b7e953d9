#include "perft.h"

#include "generator.h"

namespace luofang {
namespace {

/// Boards that wait until there are enough to fill the generator.
template <class Lane>
struct BoardBatch {
    explicit BoardBatch(VectorSet vectors) : generator(vectors) {}

    Generator<Lane> generator;
    StackBatch<Lane> stacks;
};

/// The boards on which one piece of the queue is placed.
struct Stage {
    Geometry geometry;
    BoardBatch<LowLane> low;
    BoardBatch<FullLane> high;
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
            m_stages.push_back({Geometry(rules, type), BoardBatch<LowLane>(vectors),
                                BoardBatch<FullLane>(vectors)});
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
    void push(Stage& stage, const Stack& stack)
    {
        if (stack.height <= lowStack) {
            stage.low.stacks.add(stack);
            flushIfFull(stage, stage.low);
        } else {
            stage.high.stacks.add(stack);
            flushIfFull(stage, stage.high);
        }
    }

    template <class Lane>
    LUOFANG_KERNEL void flushIfFull(Stage& stage, BoardBatch<Lane>& batch)
    {
        if (batch.stacks.isFull())
            flush(stage, batch);
    }

    /// Makes each move that was found, and hands the boards to the next stage.
    template <class Lane>
    LUOFANG_KERNEL void play(const Geometry& geometry, const BoardBatch<Lane>& batch, Stage& next)
    {
        Stack parent;
        for (int lane = 0; lane < batch.stacks.size(); ++lane) {
            batch.stacks.copyTo(parent, lane);
            next.low.stacks.prime(parent);
            batch.generator.forEach(geometry, lane, [&](Landing at) LUOFANG_KERNEL {
                const Shape& shape = geometry.shapes[at.state];
                if (std::max(parent.height, at.y + shape.height) <= lowStack) {
                    next.low.stacks.addPlayed(parent, shape, at.x, at.y);
                    if (next.low.stacks.isFull()) {
                        flush(next, next.low);
                        next.low.stacks.prime(parent);
                    }
                } else {
                    next.high.stacks.prime(parent);
                    next.high.stacks.addPlayed(parent, shape, at.x, at.y);
                    flushIfFull(next, next.high);
                }
            });
        }
    }

    template <class Lane>
    void flush(Stage& stage, BoardBatch<Lane>& batch)
    {
        const Geometry& geometry = stage.geometry;
        if (&stage != &m_stages.front())
            withVectors(m_vectors, [&]<int>() LUOFANG_KERNEL { batch.stacks.clearFullRows(); });
        batch.generator.run(batch.stacks, geometry, geometry.spawn);
        stage.count += batch.generator.count(geometry);
        if (&stage != &m_stages.back()) {
            // Wider vectors gain nothing here, and the newer scalar instructions come with AVX2.
            withVectors(std::min(m_vectors, VectorSet::Avx2),
                        [&]<int>() LUOFANG_KERNEL { play(geometry, batch, *(&stage + 1)); });
        }
        batch.stacks.clear();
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
