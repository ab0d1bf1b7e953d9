#include "fumen_text.h"

#include "fumen_digits.h"

#include <QRegularExpression>

namespace luofang {
namespace {

using Gap = FumenText::Gap;

/// No word is longer, and looking no further keeps reading linear.
constexpr std::size_t longestWord = 48;

/// A pattern in which a line may break, and be indented or quoted, at each `~`.
QRegularExpression breakable(QString pattern)
{
    return QRegularExpression(pattern.replace('~', R"((?:\h*+\v[\s>]*+)?)"));
}

const QRegularExpression& anyPrefix()
{
    static const auto pattern = breakable(R"([vmdVMD]~(\d)~(\d)~(\d)~(?:@|%~4~0))");
    return pattern;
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

/// Drops what links, mail and chat put into a fumen, and notes where it was.
void closeGaps(std::vector<FumenText::Character>& characters)
{
    std::size_t kept = 0;
    Gap gap = Gap::None;
    for (const FumenText::Character& c : characters) {
        gap = std::max(gap, c.gap);
        if (QStringView(u"\n\r\u2028\u2029").contains(c.value))
            gap = Gap::LineBreak;
        else if (c.value.isSpace())
            gap = std::max(gap, Gap::Space);
        else if (c.value == '?')
            gap = std::max(gap, Gap::QuestionMark);
        else if (c.value.category() != QChar::Other_Format &&
                 (c.value != '>' || gap != Gap::LineBreak))
            characters[kept++] = {c.value, std::exchange(gap, Gap::None), c.place};
    }
    characters.resize(kept);
}

/// Words, names, abbreviations and numbers. Data changes between cases and figures far more often.
bool isLikeWords(const QString& letters)
{
    static const QRegularExpression words(
        R"(^(?:(?:\d*+(?:[A-Z]?[a-z]*|[A-Z]+s?|[a-z]*(?:[A-Z][a-z]{2,})+)\d*|[a-f\d]+|[A-Z\d]+))"
        R"((?:[+/]|$)(*PRUNE))++$)");
    return words.match(letters).hasMatch();
}

} // namespace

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

bool FumenText::hasPrefix(const QString& text)
{
    return anyPrefix().match(text).hasMatch();
}

std::optional<FumenText> FumenText::find(const QString& text)
{
    static const auto readable = breakable(R"([vmdVMD]~(1)~(1)~([05])~(?:@|%~4~0))");
    static const QRegularExpression next(anyPrefix().pattern() + "|https?://");
    auto prefix = readable.match(text);
    if (!prefix.hasMatch())
        prefix = anyPrefix().match(text);
    if (!prefix.hasMatch())
        return std::nullopt;

    FumenText found;
    found.m_version = prefix.captured(1) + prefix.captured(2) + prefix.captured(3);
    found.m_standsFirst = QStringView(text).first(prefix.capturedStart()).trimmed().isEmpty();
    found.m_prefixEnd = static_cast<int>(prefix.capturedEnd());
    const auto end = next.match(text, prefix.capturedEnd());
    found.gather(QStringView(text).first(end.hasMatch() ? end.capturedStart() : text.size()),
                 prefix.capturedEnd());
    return found;
}

void FumenText::gather(QStringView text, qsizetype from)
{
    m_characters.reserve(text.size() - from);
    for (qsizetype at = from; at < text.size(); ++at)
        m_characters.push_back({.value = text[at], .place = static_cast<int>(at) + 1});
    // A line may break inside an escape, and an escape may stand for a gap.
    closeGaps(m_characters);
    const QString escaped = letters(0, size());
    std::size_t kept = 0;
    for (qsizetype at = 0; at < escaped.size();) {
        Character c = m_characters[at];
        c.value = takeUnescaped(escaped, at);
        m_characters[kept++] = c;
    }
    m_characters.resize(kept);
    closeGaps(m_characters);

    // A link's next parameter, or its fragment.
    const auto end = std::ranges::find_if(m_characters, [](const Character& c) {
        return (c.value == '&' || c.value == '#') && c.gap != Gap::LineBreak;
    });
    m_characters.erase(end, m_characters.end());
}

bool FumenText::isDigit(std::size_t at) const
{
    return at < size() &&
           digits::alphabet.find(m_characters[at].value.toLatin1()) != std::string_view::npos;
}

bool FumenText::continuesWord(std::size_t at) const
{
    return at > 0 && isDigit(at) && isDigit(at - 1) && m_characters[at].gap < Gap::Space;
}

std::size_t FumenText::wordBegin(std::size_t at) const
{
    std::size_t begin = at;
    while (continuesWord(begin) && at - begin < longestWord)
        --begin;
    return begin;
}

std::size_t FumenText::wordEnd(std::size_t at) const
{
    std::size_t end = at + 1;
    while (continuesWord(end) && end - at < longestWord)
        ++end;
    return end;
}

QString FumenText::letters(std::size_t begin, std::size_t end) const
{
    QString text;
    for (std::size_t at = begin; at < end; ++at)
        text += m_characters[at].value;
    return text;
}

/// The word that begins here. Lines as short as words say nothing one by one, so where the fumen
/// is wrapped that narrowly they are joined.
QString FumenText::headAt(std::size_t at) const
{
    std::size_t end = wordEnd(at);
    const std::size_t lineBefore = wordBegin(at - 1);
    if (lineBefore == 0 || m_characters[at].gap == Gap::None)
        return letters(at, end);
    const std::size_t width = std::max(at - lineBefore, lineBefore - wordBegin(lineBefore - 1));
    const auto isFull = [width](std::size_t digits) {
        return digits == width || digits + 1 == width; // one of them may have been a `?`
    };
    for (std::size_t line = at; isFull(end - line) && end - at < longestWord && isDigit(end) &&
                                m_characters[end].gap == m_characters[lineBefore].gap;) {
        line = end;
        end = wordEnd(line);
    }
    return letters(at, end);
}

bool FumenText::goesOnWith(const Attempt& attempt) const
{
    const std::size_t at = attempt.begin;
    const Character& first = m_characters[at];
    const QString head = headAt(at);
    const bool isData = !isLikeWords(head);
    const bool isPage = attempt.isSound && (attempt.keepsTopLeft || isData) &&
                        !isLikeWords(letters(at, std::min(attempt.end, at + longestWord)));
    if (isPage || head.startsWith("vh")) // the run that keeps the whole field
        return true;
    if (!isDigit(at - 1))
        return false;
    const bool isEditorsMark = first.gap == Gap::QuestionMark && head != "/" &&
                               (at + digits::prefixLength) % digits::charactersPerMark == 0;
    // Outside a link no words are joined on, however like them a page is spelt.
    if (m_standsFirst && attempt.isSound && (first.gap == Gap::None || isEditorsMark))
        return true;
    if (first.gap == Gap::None) // Only a link's `/` or `+` sets words off without a gap.
        return first.value.isLetterOrNumber() || isData || attempt.keepsTopLeft;
    return (isData && attempt.keepsTopLeft) || (isEditorsMark && (isData || head.size() < 3));
}

std::optional<std::size_t> FumenText::proseAround(std::size_t at) const
{
    static const QRegularExpression prose("^(?:I|[A-Z]?[a-z]+)$");
    const std::size_t begin = wordBegin(at);
    const bool isProse = begin > 0 && m_characters[begin].gap >= Gap::Space &&
                         prose.match(letters(begin, wordEnd(at))).hasMatch();
    return isProse ? std::optional{begin} : std::nullopt;
}

bool FumenText::followsFullLine(std::size_t at) const
{
    const auto lineBegin = [this](std::size_t end) {
        std::size_t begin = end - 1;
        while (continuesWord(begin))
            --begin;
        return begin;
    };
    const std::size_t last = lineBegin(at);
    if (last == 0 || m_characters[last].gap != m_characters[at].gap || proseAround(last))
        return false;
    const auto span = [this](std::size_t begin, std::size_t end) {
        return m_characters[end].place - m_characters[begin].place;
    };
    const std::size_t before = lineBegin(last);
    // The first line also holds the prefix, and whatever stands before that.
    return before == 0 ? span(last, at) > span(before, last) : span(last, at) == span(before, last);
}

} // namespace luofang
