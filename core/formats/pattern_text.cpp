#include "pattern_text.h"

#include "board_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <bit>
#include <cmath>

namespace luofang {
namespace {

class PatternText {
    Q_DECLARE_TR_FUNCTIONS(PatternText)

public:
    static Result<QueuePattern> read(const QString& text)
    {
        static const QRegularExpression ignored(R"([\s,、\x{FEFF}])",
                                                QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression partPattern(R"((\*|\[[^\[\]]*\]?)(!|[pP]\d*)?|.)");
        const QString plain = text.normalized(QString::NormalizationForm_KC)
                                  .replace(u'【', u'[')
                                  .replace(u'】', u']')
                                  .remove(ignored);
        QueuePattern pattern;
        int length = 0;
        for (auto found = partPattern.globalMatch(plain); found.hasNext();) {
            const Result<QueuePattern::Part> part = partOf(found.next());
            if (!part)
                return part.error();
            pattern.parts.push_back(*part);
            length += part->count;
            if (length > queueLimit)
                return Error{tr("The queue has more than %1 pieces.").arg(queueLimit)};
        }
        if (pattern.count() <= mostPatternQueues)
            return pattern;
        return Error{tr("The pattern stands for %1 queues, and at most %2 are allowed.")
                         .arg(countText(pattern), QString::number(mostPatternQueues))};
    }

private:
    static QString countText(const QueuePattern& pattern)
    {
        constexpr double largestExact = 9e15;
        if (pattern.count() < largestExact)
            return QString::number(pattern.count(), 'f', 0);
        double digits = 0;
        for (const QueuePattern::Part& part : pattern.parts)
            digits += std::log10(QueuePattern{{part}}.count());
        return tr("about %1e%2")
            .arg(std::pow(10, digits - std::floor(digits)), 0, 'f', 1)
            .arg(std::floor(digits));
    }

    static Result<PieceSet> setOf(const QString& letters)
    {
        const auto pieces = parseQueue(letters);
        if (!pieces)
            return pieces.error();
        unsigned set = 0;
        for (const PieceType type : *pieces) {
            if ((set >> indexOf(type) & 1U) != 0)
                return Error{tr("“[%1]” names the %2 twice.").arg(letters, QChar(letterOf(type)))};
            set |= 1U << indexOf(type);
        }
        return static_cast<PieceSet>(set);
    }

    static Result<PieceSet> choiceOf(const QString& text)
    {
        if (text == "*")
            return everyPiece;
        if (!text.endsWith(']'))
            return Error{tr("“%1” lacks its closing ].").arg(text.left(20))};
        const bool isOthers = text[1] == '^';
        const Result<PieceSet> named = setOf(text.sliced(isOthers ? 2 : 1).chopped(1));
        if (!named)
            return named;
        const auto set = static_cast<PieceSet>(isOthers ? everyPiece ^ *named : *named);
        if (set == 0)
            return Error{tr("“%1” leaves no piece to choose.").arg(text)};
        return set;
    }

    static Result<QueuePattern::Part> partOf(const QRegularExpressionMatch& match)
    {
        const bool isLetter = match.capturedLength(1) == 0;
        if (isLetter && QStringView(u"!pP^]").contains(match.captured()))
            return Error{tr("“%1” is out of place. Patterns look like *p4, [TIJ]! or [^TI].")
                             .arg(match.captured())};
        const Result<PieceSet> set =
            isLetter ? setOf(match.captured()) : choiceOf(match.captured(1));
        if (!set)
            return set.error();
        const int size = std::popcount(*set);
        const QString amount = match.captured(2);
        const int count = amount.isEmpty() ? 1 : amount == "!" ? size : amount.sliced(1).toInt();
        if (count < 1 || count > size)
            return Error{tr("In “%1”, p takes a number from 1 to %2.")
                             .arg(match.captured().left(20), QString::number(size))};
        return QueuePattern::Part{*set, count};
    }
};

} // namespace

Result<QueuePattern> parsePattern(const QString& text)
{
    return PatternText::read(text);
}

} // namespace luofang
