#include "fumen.h"

#include "fumen_digits.h"
#include "fumen_quiz.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace luofang {
namespace {

QRegularExpressionMatch findPrefix(const QString& text)
{
    static const QRegularExpression prefix(R"([vmdVMD](\d{3})(?:@|%40))");
    return prefix.match(text);
}

std::optional<char16_t> hexUnit(QStringView text, qsizetype from, qsizetype count)
{
    if (from + count > text.size())
        return std::nullopt;
    char16_t unit = 0;
    for (const QChar c : text.mid(from, count)) {
        const qsizetype digit = QLatin1String("0123456789abcdef").indexOf(c.toLower());
        if (digit < 0)
            return std::nullopt;
        unit = static_cast<char16_t>(unit * 16 + digit);
    }
    return unit;
}

/// The character at `at` with JavaScript's escapes undone, and moves `at` past it.
QChar takeUnescaped(QStringView text, qsizetype& at)
{
    const QChar c = text[at++];
    if (c != '%')
        return c;
    const bool isWide = at < text.size() && text[at] == 'u';
    const auto unit = isWide ? hexUnit(text, at + 1, 4) : hexUnit(text, at, 2);
    if (!unit)
        return c;
    at += isWide ? 5 : 2;
    return *unit;
}

class FumenReader {
    Q_DECLARE_TR_FUNCTIONS(FumenReader)

public:
    static Result<FumenPages> read(const QString& text)
    {
        if (text.size() > fumenTextLimit)
            return Error{tr("The fumen is longer than %L1 characters.").arg(fumenTextLimit)};
        const auto prefix = findPrefix(text);
        if (!prefix.hasMatch())
            return Error{tr("This is no fumen: it lacks a beginning such as “v115@”.")};
        const QString version = prefix.captured(1);
        if (version != "115" && version != "110")
            return Error{tr("Fumen version %1 cannot be read, only 115 and 110.").arg(version)};

        FumenReader reader;
        reader.m_height = version == "115" ? FumenField::height : 21;
        reader.gather(text, prefix.capturedEnd());
        return reader.readPages();
    }

private:
    struct Character {
        QChar value;
        int place = 0; ///< in the text as given, from 1
    };

    /// Keeps the data, without what links, mail and chat add to it.
    void gather(const QString& text, qsizetype at)
    {
        m_place = static_cast<int>(at);
        while (at < text.size()) {
            const int place = static_cast<int>(at) + 1;
            const QChar c = takeUnescaped(text, at);
            if (c == '&' || c == '#')
                break;
            if (c != '?' && !c.isSpace() && c.category() != QChar::Other_Format)
                m_data.push_back({c, place});
        }
        while (!m_data.empty() && QStringView(u")]>\"'`.,。").contains(m_data.back().value))
            m_data.pop_back();
    }

    Result<FumenPages> readPages()
    {
        FumenPages pages;
        do {
            if (std::ssize(pages) == fumenPageLimit)
                return Error{tr("The fumen has more than %L1 pages.").arg(fumenPageLimit)};
            FumenPage page;
            if (!pages.empty())
                page.field = pages.back().fieldAfter();
            readField(page.field);
            readAction(page);
            if (!m_fault.isEmpty()) {
                return Error{
                    tr("The fumen is damaged on page %1, at character %2: %3")
                        .arg(QString::number(pages.size() + 1), QString::number(m_place), m_fault)};
            }
            m_trail.leave(page);
            pages.push_back(std::move(page));
        } while (m_next < m_data.size());
        return pages;
    }

    [[nodiscard]] int cellCount() const { return (m_height + 1) * FumenField::width; }

    void fail(const QString& fault)
    {
        if (m_fault.isEmpty())
            m_fault = fault;
    }

    /// Zero once there is a fault.
    int number(int count)
    {
        int value = 0;
        for (int i = 0; i < count && m_fault.isEmpty(); ++i) {
            if (m_next == m_data.size()) {
                fail(tr("it ends too early. Was all of it copied?"));
                break;
            }
            const Character c = m_data[m_next++];
            m_place = c.place;
            const std::size_t digit = digits::alphabet.find(c.value.toLatin1());
            if (digit == std::string_view::npos)
                fail(tr("“%1” does not belong in a fumen.").arg(c.value));
            else
                value += static_cast<int>(digit) << (6 * i);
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
        for (int index = end - cellCount(); index < end && m_fault.isEmpty();) {
            const int run = number(2);
            const int change = run / cellCount() - digits::unchanged;
            const int length = run % cellCount() + 1;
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

    std::vector<Character> m_data;
    std::size_t m_next = 0;
    int m_place = 0; ///< of the last character read
    int m_height = 0;
    int m_repeats = 0;
    CommentTrail m_trail;
    QString m_fault;
};

} // namespace

bool looksLikeFumen(const QString& text)
{
    return findPrefix(text).hasMatch();
}

Result<FumenPages> decodeFumen(const QString& text)
{
    return FumenReader::read(text);
}

} // namespace luofang
