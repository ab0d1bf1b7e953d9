#pragma once

#include "fumen_page.h"

namespace luofang {

/// The pieces that a comment such as `#Q=[H](C)NEXT;tail` deals. They are kept as letters, because
/// published quizzes have stray ones.
struct Quiz {
    QString hold;    ///< one letter or none
    QString current; ///< likewise
    QString queue;
    QString tail; ///< with its `;`

    static std::optional<Quiz> parse(const QString& comment);
    /// The first piece is the one in play.
    static Quiz of(std::optional<PieceType> hold, const std::vector<PieceType>& pieces);

    /// Takes out a piece that was locked, if the quiz offers it now.
    void use(PieceType type);
    /// Gives it a current piece if it lacks one. False if none is left.
    bool refill();

    [[nodiscard]] QString text() const;
    [[nodiscard]] std::optional<PieceType> heldPiece() const;
    /// The current piece and the queue.
    [[nodiscard]] std::vector<PieceType> pieces() const;
};

/// Works out the comment of a page that stores none. Reader and writer must agree on it.
class CommentTrail {
public:
    [[nodiscard]] const QString& comment() const { return m_comment; }
    [[nodiscard]] bool isInQuiz() const { return m_inQuiz; }

    void store(const QString& comment);
    /// Moves on to the page after this one.
    void leave(const FumenPage& page);

private:
    QString m_comment;
    bool m_inQuiz = false;
};

} // namespace luofang
