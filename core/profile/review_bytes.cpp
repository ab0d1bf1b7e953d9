#include "review_bytes.h"

#include <QCborArray>
#include <QtEndian>

#include <cmath>

namespace luofang {
namespace {

/// Writes values or reads them back, so that the order is described once for both ways.
class Packer {
public:
    Packer() = default;
    explicit Packer(const QByteArray& bytes)
        : m_values(QCborValue::fromCbor(bytes).toArray()), m_reading(true)
    {
    }

    [[nodiscard]] QByteArray bytes() const
    {
        // Each of these narrows only a number that loses nothing by it.
        return m_values.toCborValue().toCbor(QCborValue::EncodingOptions(QCborValue::UseFloat) |
                                             QCborValue::UseIntegers);
    }
    [[nodiscard]] bool hasReadAll() const { return m_sound && m_next == m_values.size(); }

    /// A count, a flag or an enumerator, from 0 to `most`.
    template <class T>
    void whole(T& value, T most = std::numeric_limits<T>::max())
    {
        const qint64 number = exchange(static_cast<qint64>(value)).toInteger(-1);
        if (require(number >= 0 && number <= static_cast<qint64>(most)))
            value = static_cast<T>(number);
    }

    template <std::floating_point T>
    void real(T& value)
    {
        value = static_cast<T>(exchange(double{value}).toDouble(qQNaN()));
        require(std::isfinite(value));
    }

    void time(Time& value)
    {
        // Most times are whole milliseconds, which take fewer bytes than ticks.
        qint64 millis = toMillis(value);
        qint64 ticks = (value - Millis{millis}).count();
        whole<qint64>(millis, toMillis(longestGame));
        whole<qint64>(ticks, Time{Millis{1}}.count());
        value = Millis{millis} + Time{ticks};
    }

    void text(std::string& value)
    {
        value = exchange(QString::fromStdString(value)).toString().toStdString();
    }

    /// Each as the step from the one before, since a piece's shape repeats where its place does
    /// not.
    void points(std::span<Point> points)
    {
        Point last;
        for (Point& point : points) {
            coordinate(point.x, last.x, Board::maxWidth);
            coordinate(point.y, last.y, Board::maxHeight);
            last = point;
        }
    }

    template <class T>
    void sizeOf(std::vector<T>& items)
    {
        qsizetype size = std::ssize(items);
        whole(size, m_reading ? m_values.size() - m_next : size);
        items.resize(size);
    }

    /// Says whether it has a value, which is to follow.
    template <class T>
    bool presenceOf(std::optional<T>& item)
    {
        bool isThere = item.has_value();
        whole(isThere);
        if (isThere && !item)
            item.emplace();
        return isThere;
    }

    bool require(bool condition) { return m_sound = m_sound && condition; }

private:
    QCborValue exchange(const QCborValue& value)
    {
        if (m_reading)
            return m_values.at(m_next++);
        m_values.append(value);
        return value;
    }

    void coordinate(int& value, int from, int end)
    {
        const qint64 step = exchange(value - from).toInteger(end);
        if (require(step >= -from && step < end - from))
            value = from + static_cast<int>(step);
    }

    QCborArray m_values;
    qsizetype m_next = 0;
    bool m_reading = false;
    bool m_sound = true;
};

void describePly(Packer& packer, Ply& ply)
{
    packer.whole(ply.type, allPieceTypes.back());
    packer.points(ply.cells);
    packer.whole(ply.afterHold);
    Clear& clear = ply.clear;
    packer.whole(clear.lines, Board::maxHeight);
    packer.whole(clear.spin, Spin::Full);
    packer.whole(clear.backToBack);
    packer.whole(clear.combo);
    packer.whole(clear.perfect);
    packer.whole(clear.brokenChain);
}

void describeJudgement(Packer& packer, Judgement& judgement)
{
    packer.whole(judgement.verdict, allVerdicts.back());
    packer.real(judgement.loss);
    packer.real(judgement.health);
    packer.real(judgement.merit);
    describePly(packer, judgement.played);
    packer.sizeOf(judgement.line);
    packer.require(!judgement.line.empty());
    for (Ply& ply : judgement.line)
        describePly(packer, ply);

    Reason& reason = judgement.reason;
    packer.whole(reason.flaw, static_cast<Flaw>(flawCount - 1));
    packer.whole(reason.count);
    packer.whole(reason.piece, allPieceTypes.back());
    packer.sizeOf(reason.cells);
    packer.points(reason.cells);

    packer.whole(judgement.prize.kind, Prize::Kind::PerfectClear);
    packer.whole(judgement.prize.ply, static_cast<int>(judgement.line.size()) - 1);
    packer.whole(judgement.prize.count);
    if (packer.presenceOf(judgement.book)) {
        packer.text(judgement.book->opener);
        if (packer.presenceOf(judgement.book->wanted))
            describePly(packer, *judgement.book->wanted);
    }
}

void describeMoves(Packer& packer, std::vector<ReviewedMove>& moves)
{
    packer.sizeOf(moves);
    for (ReviewedMove& move : moves) {
        describeJudgement(packer, move.judgement);
        packer.whole(move.finesse.judged);
        packer.whole(move.finesse.presses);
        packer.sizeOf(move.finesse.shortest);
        for (Stroke& stroke : move.finesse.shortest) {
            packer.whole(stroke.key, allKeys.back());
            packer.whole(stroke.toWall);
        }
        packer.time(move.took);
    }
}

void describeSums(Packer& packer, GameSums& sums)
{
    for (int* count : {&sums.inherited, &sums.pieces, &sums.attack, &sums.piecesOverGarbage,
                       &sums.garbageCleared, &sums.keyedPieces, &sums.cleanPieces})
        packer.whole(*count);
    packer.time(sums.time);
    packer.whole(sums.isMatch);
    packer.whole(sums.ending, GameSums::Ending::Lost);
    if (packer.presenceOf(sums.openingAttack))
        packer.whole(*sums.openingAttack);
    packer.real(sums.accuracy);
    for (GameSums::Habit& habit : sums.habits) {
        packer.whole(habit.moves);
        packer.real(habit.loss);
    }
    packer.text(sums.opener);
    packer.whole(sums.leftOpener);
}

template <class T>
QByteArray packed(const T& value, void (*describe)(Packer&, T&))
{
    // One description serves both ways, so it cannot take a constant.
    T copy = value;
    Packer packer;
    describe(packer, copy);
    return packer.bytes();
}

template <class T>
std::optional<T> unpacked(const QByteArray& bytes, void (*describe)(Packer&, T&))
{
    Packer packer(bytes);
    T value;
    describe(packer, value);
    return packer.hasReadAll() ? std::optional{std::move(value)} : std::nullopt;
}

} // namespace

QByteArray packMoves(std::span<const ReviewedMove> moves)
{
    return qCompress(packed(std::vector(moves.begin(), moves.end()), describeMoves));
}

QByteArray packSums(const GameSums& sums)
{
    return packed(sums, describeSums);
}

std::optional<std::vector<ReviewedMove>> unpackMoves(const QByteArray& bytes)
{
    // Qt would reserve whatever size the first four bytes name.
    constexpr quint32 sizeLimit = 1 << 20;
    if (bytes.size() <= 4 || qFromBigEndian<quint32>(bytes.constData()) > sizeLimit)
        return std::nullopt;
    return unpacked(qUncompress(bytes), describeMoves);
}

std::optional<GameSums> unpackSums(const QByteArray& bytes)
{
    return unpacked(bytes, describeSums);
}

} // namespace luofang
