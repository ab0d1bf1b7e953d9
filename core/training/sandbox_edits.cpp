#include "sandbox_edits.h"

#include "coming_pieces.h"
#include "core/engine/reflection.h"
#include "core/formats/pattern_text.h"
#include "core/formats/presets.h"

#include <QRandomGenerator>

namespace luofang {
namespace {

/// The position with a queue of the pattern at its front.
Position drawnFrom(const QueuePattern& pattern, Setup setup)
{
    Random random(QRandomGenerator::global()->generate64());
    setup.position.queue.clear();
    return withQueue(setup, pattern.draw(random));
}

} // namespace

void mirror(Sandbox& sandbox)
{
    PracticeExtras extras = sandbox.extras();
    for (QChar& letter : extras.pattern) {
        if (const auto type = pieceTypeOf(letter.toLatin1()))
            letter = QChar(letterOf(reflected(*type)));
    }
    for (GarbageQueue::Packet& packet : extras.waiting.packets)
        packet.hole = sandbox.rules().field.width - 1 - packet.hole;
    sandbox.edit(mirrored(dealtAhead(sandbox.setup())), extras);
}

void setQueue(Sandbox& sandbox, const std::vector<PieceType>& queue)
{
    if (queue != sandbox.position().queue || !sandbox.extras().pattern.isEmpty())
        sandbox.edit(withQueue(sandbox.setup(), queue), {.waiting = sandbox.extras().waiting});
}

Status setQueue(Sandbox& sandbox, const QString& text)
{
    const Result<QueuePattern> pattern = parsePattern(text);
    if (!pattern)
        return pattern.error();
    const PracticeExtras extras{sandbox.extras().waiting, text.simplified()};
    if (Random any; pattern->count() == 1)
        setQueue(sandbox, pattern->draw(any));
    else if (extras.pattern != sandbox.extras().pattern || sandbox.tree().step().locked)
        sandbox.edit(drawnFrom(*pattern, sandbox.setup()), extras);
    return Done{};
}

void dealNewBag(Sandbox& sandbox)
{
    sandbox.rewind();
    const PracticeExtras extras = sandbox.extras();
    Setup dealt = sandbox.setup();
    const std::uint64_t seed = freshSeed(dealt.mode);
    dealt.position = redealt(dealt, seed);
    dealt.seed = seed;
    dealt.mode.queueOnly = false;
    if (const auto pattern = parsePattern(extras.pattern); pattern && pattern->length() > 0)
        dealt.position = drawnFrom(*pattern, dealt);
    sandbox.open(dealt, extras);
}

void raiseGarbage(Sandbox& sandbox, int rows, int hole)
{
    Position raised = sandbox.position();
    for (; rows > 0 && raised.board->stackHeight() < sandbox.rules().field.height - 1; --rows)
        raised.board->raise(hole);
    if (raised != sandbox.position())
        sandbox.edit(raised);
}

void queueGarbage(Sandbox& sandbox, int rows, int hole)
{
    PracticeExtras extras = sandbox.extras();
    rows = std::min(rows, Attack::mostRows - extras.waiting.rows());
    if (rows <= 0)
        return;
    extras.waiting.push({rows, hole});
    sandbox.edit(sandbox.position(), extras);
}

void dropWaitingGarbage(Sandbox& sandbox)
{
    if (sandbox.extras().waiting.size > 0)
        sandbox.edit(sandbox.position(), {.pattern = sandbox.extras().pattern});
}

} // namespace luofang
