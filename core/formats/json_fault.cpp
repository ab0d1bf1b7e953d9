#include "json_fault.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace luofang {
namespace {

class JsonScanner {
    Q_DECLARE_TR_FUNCTIONS(JsonScanner)

public:
    explicit JsonScanner(QStringView text) : m_text(text) {}

    std::optional<JsonFault> scan()
    {
        for (qsizetype at = 0; at < m_text.size();) {
            if (QStringView(u" \t\n").contains(m_text[at])) {
                ++at;
                continue;
            }
            const QStringView token = tokenAt(at);
            if (auto fault = check(token))
                return misquoted(token).value_or(*fault);
            m_last = token;
            at += token.size();
        }
        return std::nullopt;
    }

private:
    static bool isInWord(QChar c)
    {
        return c.unicode() < 0x80 && (c.isLetterOrNumber() || QStringView(u"+-._").contains(c));
    }
    static bool isOneOf(QStringView token, QStringView characters)
    {
        return token.size() == 1 && characters.contains(token.front());
    }
    static bool isLiteral(QStringView word)
    {
        static const QRegularExpression literal(
            R"(^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?)$)");
        return literal.match(word.toString()).hasMatch();
    }

    /// Past the closing quote, or else at the end of the line.
    [[nodiscard]] std::pair<qsizetype, bool> stringEnd(qsizetype at) const
    {
        for (++at; at < m_text.size() && m_text[at] != '\n'; at += m_text[at] == '\\' ? 2 : 1) {
            if (m_text[at] == '"')
                return {at + 1, true};
        }
        return {std::min(at, m_text.size()), false};
    }

    [[nodiscard]] QStringView tokenAt(qsizetype at) const
    {
        qsizetype end = at + (m_text[at].isHighSurrogate() ? 2 : 1);
        if (m_text[at] == '"')
            end = stringEnd(at).first;
        while (isInWord(m_text[at]) && end < m_text.size() && isInWord(m_text[end]))
            ++end;
        return m_text.mid(at, end - at);
    }

    [[nodiscard]] qsizetype placeOf(QStringView token) const
    {
        return token.data() - m_text.data();
    }

    /// `cause` takes the token and its column.
    [[nodiscard]] JsonFault faultAt(QStringView token, const QString& cause) const
    {
        constexpr qsizetype longestQuote = 24;
        const QStringView before = m_text.first(placeOf(token));
        QString shown = token.left(longestQuote).toString();
        // It may be invisible, or look just like the right one.
        if (const QChar c = token.front(); c.unicode() > '~' || !c.isPrint()) {
            const QString code = QString::asprintf("U+%04X", shown.toUcs4().front());
            shown = c.isPrint() || c.isSurrogate() ? tr("“%1” (%2)").arg(shown, code) : code;
        } else {
            shown = tr("“%1”").arg(shown);
        }
        return {before.count('\n') + 1,
                cause.arg(shown, QString::number(before.size() - before.lastIndexOf('\n')))};
    }

    [[nodiscard]] JsonFault wrongQuote(QStringView quote) const
    {
        return faultAt(quote, tr("%1 in column %2 must be a straight double quote (\")"));
    }

    /// A curly quote closes nothing, so its string runs on and the fault shows only after it.
    [[nodiscard]] std::optional<JsonFault> misquoted(QStringView token) const
    {
        static const QRegularExpression closing(R"(([“”＂])\s*(?:[,:，：}\]][^“”]*)?$)");
        for (const QStringView string : {m_last, token}) {
            const bool ranOn = string.startsWith('"') && (!stringEnd(placeOf(string)).second ||
                                                          string.end() == token.begin());
            if (const auto match = closing.match(string.toString()); ranOn && match.hasMatch())
                return wrongQuote(string.mid(match.capturedStart(1), 1));
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<JsonFault> check(QStringView token) const
    {
        const bool followsValue = !m_last.isEmpty() && !isOneOf(m_last, u"{[,:");
        if (isOneOf(token, u"}]") && m_last == u",")
            return faultAt(m_last, tr("%1 in column %2 follows the last item, and must go"));
        if (isOneOf(token, u"}]") ? m_last != u":" : isOneOf(token, u",:") && followsValue)
            return std::nullopt;
        if (isOneOf(token, u"}],:"))
            return faultAt(token, tr("a value is missing before %1 in column %2"));
        if (isOneOf(token, u"“”‘’＂'「」"))
            return wrongQuote(token);
        if (isOneOf(token, u"/#"))
            return faultAt(token, tr("%1 in column %2 starts a comment, and JSON allows none"));
        if (token.startsWith('"') && !stringEnd(placeOf(token)).second)
            return faultAt(token.first(1), tr("%1 in column %2 is not closed"));
        if (token.startsWith('"') || isOneOf(token, u"{[") || isLiteral(token)) {
            if (!followsValue)
                return std::nullopt;
            return faultAt(token, tr("a comma or a colon is missing before %1 in column %2"));
        }
        if (isInWord(token.front())) {
            return faultAt(token, tr("%1 in column %2 is no number, true, false or null, and text "
                                     "needs double quotes"));
        }
        if (token.toString().normalized(QString::NormalizationForm_KC).front().unicode() <= '~' &&
            token.front().unicode() > '~')
            return faultAt(token, tr("%1 in column %2 must be typed in its plain half-width form"));
        return faultAt(token, tr("%1 in column %2 does not belong there"));
    }

    QStringView m_text;
    QStringView m_last; ///< the token before the one at hand
};

} // namespace

std::optional<JsonFault> findJsonFault(QStringView text)
{
    return JsonScanner(text).scan();
}

} // namespace luofang
