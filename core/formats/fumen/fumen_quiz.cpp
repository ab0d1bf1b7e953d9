#include "fumen_quiz.h"

#include <QRegularExpression>

namespace luofang {
namespace {

QString takeFirstLetter(QString& letters)
{
    const QString first = letters.left(1);
    letters.remove(0, 1);
    return first;
}

std::vector<PieceType> piecesNamedIn(const QString& letters)
{
    std::vector<PieceType> pieces;
    for (const QChar letter : letters) {
        if (const auto type = pieceTypeOf(letter.toLatin1()))
            pieces.push_back(*type);
    }
    return pieces;
}

} // namespace

std::optional<Quiz> Quiz::parse(const QString& comment)
{
    if (!comment.startsWith("#Q="))
        return std::nullopt;
    static const QRegularExpression form(R"(^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)(.*)$)");
    const QString head = comment.section(';', 0, 0);
    const auto match = form.match(head.simplified().remove(' ').toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    return Quiz{match.captured(1), match.captured(2), match.captured(3), comment.mid(head.size())};
}

Quiz Quiz::of(std::optional<PieceType> hold, const std::vector<PieceType>& pieces)
{
    Quiz quiz;
    if (hold)
        quiz.hold = QChar(letterOf(*hold));
    for (const PieceType type : pieces)
        quiz.queue += letterOf(type);
    quiz.current = takeFirstLetter(quiz.queue);
    return quiz;
}

void Quiz::use(PieceType type)
{
    const QChar letter(letterOf(type));
    if (current != letter) {
        if (hold.isEmpty() && queue.startsWith(letter))
            takeFirstLetter(queue);
        else if (hold != letter)
            return;
        hold = current;
    }
    current = takeFirstLetter(queue);
}

bool Quiz::refill()
{
    if (current.isEmpty())
        current = takeFirstLetter(hold.isEmpty() ? queue : hold);
    return !current.isEmpty();
}

QString Quiz::text() const
{
    return "#Q=[" + hold + "](" + current + ')' + queue + tail;
}

std::optional<PieceType> Quiz::heldPiece() const
{
    return hold.isEmpty() ? std::nullopt : pieceTypeOf(hold[0].toLatin1());
}

std::vector<PieceType> Quiz::pieces() const
{
    return piecesNamedIn(current + queue);
}

void CommentTrail::store(const QString& comment)
{
    m_comment = comment;
    m_inQuiz = Quiz::parse(comment).has_value();
}

void CommentTrail::leave(const FumenPage& page)
{
    std::optional<Quiz> quiz = m_inQuiz ? Quiz::parse(m_comment) : std::nullopt;
    if (!quiz)
        return;
    if (page.lock && page.piece)
        quiz->use(page.piece->type);
    const QString next = quiz->refill() ? quiz->text() : quiz->tail.mid(1);
    // An unchanged comment goes on sharing its memory with the pages before.
    if (next != m_comment)
        m_comment = next;
}

} // namespace luofang
