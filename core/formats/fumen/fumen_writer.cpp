#include "fumen.h"

#include "fumen_digits.h"
#include "fumen_quiz.h"

#include <QCoreApplication>

namespace luofang {
namespace {

/// As JavaScript's `escape`, which works on UTF-16 units.
QString escapedComment(const QString& comment)
{
    QString escaped;
    for (const QChar c : comment) {
        const unsigned unit = c.unicode();
        if (unit < 0x80 && (c.isLetterOrNumber() || QLatin1String("@*_+-./").contains(c)))
            escaped += c;
        else
            escaped += unit < 0x100 ? QString::asprintf("%%%02X", unit)
                                    : QString::asprintf("%%u%04X", unit);
    }
    return escaped;
}

class FumenWriter {
    Q_DECLARE_TR_FUNCTIONS(FumenWriter)

public:
    static Result<QString> write(const FumenPages& pages)
    {
        if (pages.empty() || std::ssize(pages) > fumenPageLimit) {
            return Error{tr("A fumen holds 1 to %L1 pages, and this would have %L2.")
                             .arg(fumenPageLimit)
                             .arg(pages.size())};
        }
        FumenWriter writer;
        for (std::size_t i = 0; i < pages.size(); ++i) {
            if (const Status written = writer.writePage(pages[i], i + 1); !written)
                return written.error();
        }
        const QString text = writer.wrapped();
        if (text.size() > fumenTextLimit)
            return Error{tr("The fumen would be longer than %L1 characters.").arg(fumenTextLimit)};
        return text;
    }

private:
    static constexpr int cellCount = std::tuple_size_v<decltype(FumenField::cells)>;

    Status writePage(const FumenPage& page, std::size_t number)
    {
        if (page.piece && !FumenField::holds(*page.piece))
            return Error{tr("The piece of page %1 lies outside the field.").arg(number)};
        const bool endsQuiz = m_trail.isInQuiz() && !page.quiz && !Quiz::parse(page.comment);
        const bool storesComment = page.comment != m_trail.comment() || endsQuiz;

        writeField(page.field);
        writeAction(page, storesComment);
        if (storesComment) {
            const QString escaped = escapedComment(page.comment);
            if (escaped.size() > fumenCommentLimit) {
                return Error{tr("The comment of page %1 takes %L2 characters once escaped, and a "
                                "fumen holds %L3.")
                                 .arg(number)
                                 .arg(escaped.size())
                                 .arg(fumenCommentLimit)};
            }
            writeComment(escaped);
            m_trail.store(page.comment);
        }
        m_trail.leave(page);
        m_field = page.fieldAfter();
        return Done{};
    }

    void put(int value, int count)
    {
        for (int i = 0; i < count; ++i, value /= digits::base)
            m_digits.push_back(static_cast<std::uint8_t>(value % digits::base));
    }

    void writeField(const FumenField& field)
    {
        const bool isSame = field == m_field;
        if (isSame && m_repeatsAt && m_digits[*m_repeatsAt] < digits::base - 1) {
            ++m_digits[*m_repeatsAt];
            return;
        }
        const auto changeAt = [&](int index) {
            return digits::codeIn(digits::cells, field.cells[index]) -
                   digits::codeIn(digits::cells, m_field.cells[index]) + digits::unchanged;
        };
        for (int start = 0, end = 1; start < cellCount; start = end++) {
            const int change = changeAt(start);
            while (end < cellCount && changeAt(end) == change)
                ++end;
            put(change * cellCount + end - start - 1, 2);
        }
        m_repeatsAt.reset();
        if (isSame) {
            m_repeatsAt = m_digits.size();
            put(0, 1);
        }
    }

    void writeAction(const FumenPage& page, bool storesComment)
    {
        const int flags =
            (page.rise ? digits::riseFlag : 0) | (page.mirror ? digits::mirrorFlag : 0) |
            (page.colorize ? digits::colorizeFlag : 0) | (storesComment ? digits::commentFlag : 0) |
            (page.lock ? 0 : digits::noLockFlag);
        int action = 32 * cellCount * flags;
        if (const auto& piece = page.piece) {
            const Point offset = digits::anchorToCentre(piece->type, piece->rotation);
            action += digits::codeIn(digits::cells, cellOf(piece->type)) +
                      8 * digits::codeIn(digits::rotations, piece->rotation) +
                      32 * FumenField::indexAt(piece->centre + Point{-offset.x, -offset.y});
        }
        put(action, 3);
    }

    void writeComment(const QString& escaped)
    {
        put(static_cast<int>(escaped.size()), 2);
        for (qsizetype at = 0; at < escaped.size(); at += digits::groupCharacters) {
            const QStringView characters = QStringView(escaped).mid(at, digits::groupCharacters);
            int group = 0;
            for (qsizetype i = characters.size() - 1; i >= 0; --i)
                group = group * digits::characterBase + characters[i].unicode() - ' ';
            put(group, digits::groupDigits);
        }
    }

    /// With the `?` marks at which forums may break the line.
    [[nodiscard]] QString wrapped() const
    {
        QString text = "v115@";
        for (const std::uint8_t digit : m_digits) {
            if (text.size() % (digits::charactersPerMark + 1) == digits::charactersPerMark)
                text += '?';
            text += digits::alphabet[digit];
        }
        return text;
    }

    std::vector<std::uint8_t> m_digits;
    std::optional<std::size_t> m_repeatsAt; ///< the digit that counts the unchanged pages
    FumenField m_field;
    CommentTrail m_trail;
};

} // namespace

Result<QString> encodeFumen(const FumenPages& pages)
{
    return FumenWriter::write(pages);
}

} // namespace luofang
