#include "fumen.h"

#include "fumen_digits.h"
#include "fumen_quiz.h"
#include "fumen_text.h"

#include <QCoreApplication>

namespace luofang {
namespace {

class FumenReader {
    Q_DECLARE_TR_FUNCTIONS(FumenReader)

public:
    static Result<FumenPages> read(const QString& text)
    {
        if (text.size() > fumenTextLimit)
            return Error{tr("The fumen is longer than %L1 characters.").arg(fumenTextLimit)};
        const auto found = FumenText::find(text);
        if (!found)
            return Error{tr("This is no fumen: it lacks a beginning such as “v115@”.")};
        const QString& version = found->version();
        if (version != "115" && version != "110")
            return Error{tr("Fumen version %1 cannot be read, only 115 and 110.").arg(version)};
        return FumenReader(*found).readPages();
    }

private:
    explicit FumenReader(const FumenText& text)
        : m_text(text), m_place(text.prefixEnd()),
          m_height(text.version() == "115" ? FumenField::height : 21)
    {
    }

    Result<FumenPages> readPages()
    {
        FumenPages pages;
        qsizetype commentSize = 0;
        std::size_t end = 0;
        for (;; end = m_next) {
            const bool mayEnd = !pages.empty() && m_repeats == 0;
            while (mayEnd && m_next < m_text.size() && !m_text.isDigit(m_next))
                ++m_next;
            if (mayEnd && m_next == m_text.size())
                break;

            m_attempt = {.begin = m_next, .isSound = true};
            FumenPage page;
            if (!pages.empty())
                page.field = pages.back().fieldAfter();
            readField(page.field);
            readAction(page);
            m_attempt.end = m_next;
            if (mayEnd && !m_text.goesOnWith(m_attempt))
                break;
            if (m_attempt.begin != end)
                return damage(pages.size() + 1, m_text[end].place, stray(end));
            if (!m_fault.isEmpty())
                return damageOfAttempt(pages.size() + 1);

            if (std::ssize(pages) == fumenPageLimit)
                return Error{tr("The fumen has more than %L1 pages.").arg(fumenPageLimit)};
            if (pages.empty() || !page.comment.isSharedWith(pages.back().comment))
                commentSize += page.comment.size();
            if (commentSize > fumenAllCommentsLimit) {
                return Error{tr("The fumen's comments have more than %L1 characters in all.")
                                 .arg(fumenAllCommentsLimit)};
            }
            m_lastIsBlank = m_isBlank;
            m_trail.leave(page);
            pages.push_back(std::move(page));
        }
        if (const auto word = wordThatFinished(pages.back(), end))
            return damage(pages.size(), m_text[*word - 1].place, endsEarly());
        return pages;
    }

    /// A word after a cut fumen can happen to have just the digits that its last page lacks. The
    /// short last line of a wrapped one looks the same, but makes a page that people would.
    [[nodiscard]] std::optional<std::size_t> wordThatFinished(const FumenPage& page,
                                                              std::size_t end) const
    {
        const auto word = m_text.proseAround(end - 1);
        if (!word)
            return std::nullopt;
        const bool isLikely = page.piece && !page.rise && !page.mirror &&
                              page.field.board().fits(page.piece->cells());
        const bool isOnNextLine = m_text[*word].gap == FumenText::Gap::LineBreak;
        const bool isData =
            m_lastIsBlank || (isLikely && isOnNextLine) || m_text.followsFullLine(*word);
        return isData ? std::nullopt : word;
    }

    static QString endsEarly() { return tr("it ends too early. Was all of it copied?"); }

    [[nodiscard]] QString stray(std::size_t at) const
    {
        return tr("“%1” does not belong in a fumen.").arg(m_text[at].value);
    }

    static Error damage(std::size_t page, int place, const QString& fault)
    {
        return {tr("The fumen is damaged on page %1, at character %2: %3")
                    .arg(QString::number(page), QString::number(place), fault)};
    }

    /// Words that were read as the rest of a cut page are not to blame.
    [[nodiscard]] Error damageOfAttempt(std::size_t page) const
    {
        std::size_t cut = m_next;
        while (const auto word = cut > 0 ? m_text.proseAround(cut - 1) : std::nullopt)
            cut = *word;
        return cut == m_next ? damage(page, m_place, m_fault)
                             : damage(page, m_text[cut - 1].place, endsEarly());
    }

    [[nodiscard]] int cellCount() const { return (m_height + 1) * FumenField::width; }

    void fail(const QString& fault)
    {
        if (m_fault.isEmpty())
            m_fault = fault;
        m_attempt.isSound = false;
    }

    /// Zero once there is a fault.
    int number(int count)
    {
        int value = 0;
        for (int i = 0; i < count && m_fault.isEmpty(); ++i) {
            if (m_text.isDigit(m_next)) {
                const FumenText::Character& c = m_text[m_next++];
                m_place = c.place;
                value += static_cast<int>(digits::alphabet.find(c.value.toLatin1())) << (6 * i);
            } else if (m_text.isDigit(m_next + 1) &&
                       m_text[m_next + 1].gap == FumenText::Gap::None) {
                m_place = m_text[m_next].place;
                fail(stray(m_next));
            } else {
                fail(endsEarly());
            }
        }
        return m_fault.isEmpty() ? value : 0;
    }

    void readField(FumenField& field)
    {
        if (m_repeats > 0) {
            --m_repeats;
            return;
        }
        const int end = static_cast<int>(field.cells.size());
        std::optional<int> lastChange;
        for (int index = end - cellCount(); index < end && m_fault.isEmpty();) {
            const int run = number(2);
            const int change = run / cellCount() - digits::unchanged;
            const int length = run % cellCount() + 1;
            if (!lastChange)
                m_attempt.keepsTopLeft = change == 0;
            if (std::exchange(lastChange, change) == change || index + length > end)
                m_attempt.isSound = false;
            if (change == 0 && length == cellCount())
                m_repeats = number(1);
            // Some published strings run past the last cell, and editors ignore the excess.
            for (const int stop = std::min(index + length, end); index < stop; ++index) {
                const int code = digits::codeIn(digits::cells, field.cells[index]) + change;
                if (code < 0 || code >= std::ssize(digits::cells))
                    return fail(tr("a cell has no valid colour."));
                field.cells[index] = digits::cells[code];
            }
        }
    }

    void readAction(FumenPage& page)
    {
        const int action = number(3);
        const int position = action / 32 % cellCount();
        const int flags = action / 32 / cellCount();
        m_isBlank = action % (32 * cellCount()) == 0;
        if (flags >= 2 * digits::noLockFlag)
            return fail(tr("the page's flags are not valid."));
        if (const int code = action % 8; code != 0) {
            const PieceType type = *pieceTypeOf(letterOf(digits::cells[code]));
            const Rotation rotation = digits::rotations[action / 8 % 4];
            const Point anchor{position % FumenField::width,
                               m_height - 1 - position / FumenField::width};
            page.piece = {type, rotation, anchor + digits::anchorToCentre(type, rotation)};
            if (!FumenField::holds(*page.piece))
                return fail(tr("the piece lies outside the field."));
        }
        page.rise = (flags & digits::riseFlag) != 0;
        page.mirror = (flags & digits::mirrorFlag) != 0;
        page.colorize = (flags & digits::colorizeFlag) != 0;
        page.lock = (flags & digits::noLockFlag) == 0;
        if ((flags & digits::commentFlag) != 0)
            m_trail.store(readComment());
        page.comment = m_trail.comment();
        page.quiz = m_trail.isInQuiz();
    }

    QString readComment()
    {
        const int length = number(2);
        QString escaped;
        while (escaped.size() < length && m_fault.isEmpty()) {
            int group = number(digits::groupDigits);
            for (int i = 0; i < digits::groupCharacters; ++i, group /= digits::characterBase)
                escaped += QChar(' ' + group % digits::characterBase);
            if (group != 0)
                fail(tr("the comment is not valid text."));
        }
        escaped.truncate(length);
        QString comment;
        for (qsizetype at = 0; at < escaped.size();)
            comment += takeUnescaped(escaped, at);
        return comment;
    }

    const FumenText& m_text;
    std::size_t m_next = 0;
    int m_place = 0; ///< of the last character read
    int m_height = 0;
    int m_repeats = 0;
    FumenText::Attempt m_attempt; ///< at the page being read
    bool m_isBlank = false;       ///< its action has flags and nothing else
    bool m_lastIsBlank = false;   ///< likewise, of the last page kept
    CommentTrail m_trail;
    QString m_fault;
};

} // namespace

bool looksLikeFumen(const QString& text)
{
    return FumenText::hasPrefix(text);
}

Result<FumenPages> decodeFumen(const QString& text)
{
    return FumenReader::read(text);
}

} // namespace luofang
