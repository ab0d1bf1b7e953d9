#pragma once

#include "core/engine/search.h"
#include "tbp_message.h"

#include <QCoreApplication>

namespace luofang::tbp {

/// How long the built-in bot thinks about a move.
struct Effort {
    std::optional<Millis> time;
    Limits limits;

    /// The limits for a search that begins now.
    [[nodiscard]] Limits fromNow() const;
};

/// The bot's side of the protocol: the built-in bot, which thinks only when asked for a move.
class Responder {
    Q_DECLARE_TR_FUNCTIONS(TbpResponder)

public:
    explicit Responder(Effort effort) : m_effort(std::move(effort)) {}

    /// The first message, which is sent unasked.
    static Info greeting();
    /// The answer, if the message has one. After an error the bot offers no moves until the next
    /// `start`, since it has lost track of the game.
    Result<std::optional<Message>> respond(const Message& message);

private:
    [[nodiscard]] Suggestion suggest() const;

    Effort m_effort;
    std::optional<Start> m_position;
};

} // namespace luofang::tbp
