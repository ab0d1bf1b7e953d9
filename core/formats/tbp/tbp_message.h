#pragma once

// The messages of the Tetris Bot Protocol, each one JSON object on one line.

#include "core/base/result.h"
#include "core/field/centred_piece.h"
#include "core/rules/scoring.h"

#include <QByteArray>

#include <variant>
#include <vector>

namespace luofang::tbp {

/// A placement as the protocol spells it.
struct Move : CentredPiece {
    Spin spin = Spin::None;

    friend bool operator==(const Move&, const Move&) = default;
};

struct Info {
    QString name;
    QString version;
    QString author;

    friend bool operator==(const Info&, const Info&) = default;
};

/// The message `rules`.
struct Offer {
    QString randomizer;

    friend bool operator==(const Offer&, const Offer&) = default;
};

struct Ready {
    friend bool operator==(Ready, Ready) = default;
};

/// The message `error`.
struct Refusal {
    QString reason;

    friend bool operator==(const Refusal&, const Refusal&) = default;
};

/// All that a bot knows of a game.
struct Start {
    Board board;
    std::vector<PieceType> queue; ///< the first is the piece in play
    std::optional<PieceType> hold;
    Streak streak;
    std::optional<PieceSet> bag; ///< what the queue left in a seven-bag; never empty

    static constexpr std::size_t longestQueue = 10'000;

    /// Locks a piece, holding if its type says so. False, and no change, if that piece is not at
    /// hand or does not fit.
    bool play(const Move& move);
    /// Adds a piece to the queue and takes it from the bag.
    void reveal(PieceType piece);

    friend bool operator==(const Start&, const Start&) = default;
};

struct Suggest {
    friend bool operator==(Suggest, Suggest) = default;
};

struct Suggestion {
    std::vector<Move> moves; ///< best first
    double nodes = 0;

    friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

struct Play {
    Move move;

    friend bool operator==(const Play&, const Play&) = default;
};

struct NewPiece {
    PieceType piece = PieceType::I;

    friend bool operator==(NewPiece, NewPiece) = default;
};

struct Stop {
    friend bool operator==(Stop, Stop) = default;
};

struct Quit {
    friend bool operator==(Quit, Quit) = default;
};

/// A blank line, or a type that we do not know. Both sides skip it.
struct Unknown {
    friend bool operator==(Unknown, Unknown) = default;
};

using Message = std::variant<Unknown, Info, Offer, Ready, Refusal, Start, Suggest, Suggestion, Play,
                             NewPiece, Stop, Quit>;

inline constexpr qsizetype longestLine = 256 * 1024;

/// Reads one line from either side. Any bytes are safe to pass.
Result<Message> parseMessage(const QByteArray& line);
/// One line, without its line end.
QByteArray formatMessage(const Message& message);

/// A short, printable piece of something that another program wrote, to quote in a message.
QString excerpt(const QString& text, qsizetype length = 60);

} // namespace luofang::tbp
