#include "tbp_responder.h"

#include "tbp_referee.h"

#include <QDeadlineTimer>

namespace luofang::tbp {

Limits Effort::fromNow() const
{
    Limits result = limits;
    if (time) {
        result.stop = [deadline = QDeadlineTimer(*time, Qt::PreciseTimer)] {
            return deadline.hasExpired();
        };
    }
    return result;
}

Info Responder::greeting()
{
    return {"Luofang", QCoreApplication::applicationVersion(), "The Luofang authors"};
}

Result<std::optional<Message>> Responder::respond(const Message& message)
{
    using Answer = std::optional<Message>;
    if (std::holds_alternative<Offer>(message))
        return Answer{Ready{}};
    if (std::holds_alternative<Suggest>(message))
        return Answer{suggest()};

    if (const auto* start = std::get_if<Start>(&message)) {
        m_position = *start;
    } else if (std::holds_alternative<Stop>(message)) {
        m_position.reset();
    } else if (const auto* play = std::get_if<Play>(&message); play != nullptr && m_position) {
        if (!m_position->play(play->move)) {
            m_position.reset();
            return Error{tr("The piece that was played is not at hand, or does not fit.")};
        }
    } else if (const auto* added = std::get_if<NewPiece>(&message);
               added != nullptr && m_position) {
        if (m_position->queue.size() >= Start::longestQueue) {
            m_position.reset();
            return Error{tr("The queue is too long.")};
        }
        m_position->reveal(added->piece);
    }
    return Answer{};
}

Suggestion Responder::suggest() const
{
    constexpr std::size_t piecesInView = Abilities::maxPreviews + 1;
    constexpr std::size_t mostMoves = 10;
    if (!m_position || m_position->queue.empty())
        return {};

    Situation situation{.board = m_position->board,
                        .queue = m_position->queue,
                        .hold = m_position->hold,
                        .streak = m_position->streak};
    if (situation.queue.size() > piecesInView)
        situation.queue.resize(piecesInView);
    else
        situation.bag = m_position->bag.value_or(0);

    const SearchResult result = search(situation, m_effort.fromNow());
    Suggestion suggestion{.nodes = static_cast<double>(result.nodes)};
    for (std::size_t i = 0; i < std::min(result.candidates.size(), mostMoves); ++i)
        suggestion.moves.push_back(moveOf(result.candidates[i].placement));
    return suggestion;
}

} // namespace luofang::tbp
