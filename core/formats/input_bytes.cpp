#include "input_bytes.h"

#include "core/game/setup.h"

#include <limits>
#include <utility>

namespace luofang {
namespace {

// An input's first number: its code, a flag for a time between milliseconds, and the milliseconds
// since the input before.
constexpr unsigned codeMask = 0x1F;
constexpr unsigned fractionFlag = 0x20;
constexpr unsigned gapShift = 6;
constexpr unsigned keyCodes = 16;   ///< eight presses, then eight releases; other kinds follow
constexpr unsigned escapeCode = 31; ///< a number follows, which is added to it

std::optional<Input> takeInput(ByteReader& in, Millis& last)
{
    const std::uint64_t head = in.number();
    const std::uint64_t gap = head >> gapShift;
    auto code = static_cast<unsigned>(head & codeMask);
    if (code == escapeCode)
        code += static_cast<unsigned>(std::min<std::uint64_t>(in.number(), 100));
    const std::uint64_t fraction = (head & fractionFlag) != 0 ? in.number() : 0;
    const std::uint64_t value = code < keyCodes ? code % 8 : in.number();
    if (gap > 2 * static_cast<std::uint64_t>(toMillis(longestGame)) ||
        fraction >= static_cast<std::uint64_t>(Time{Millis{1}}.count()) ||
        value > std::numeric_limits<int>::max())
        return std::nullopt;

    last += Millis{gap};
    const Input input{last + Time{fraction},
                      InputKind(code < keyCodes ? code / 8 : code - keyCodes + 2),
                      static_cast<int>(value)};
    return in.good && input.isValid() ? std::optional{input} : std::nullopt;
}

} // namespace

QByteArrayView ByteReader::take(std::uint64_t size)
{
    good = good && size <= static_cast<std::uint64_t>(rest.size());
    const qsizetype taken = good ? static_cast<qsizetype>(size) : 0;
    return std::exchange(rest, rest.sliced(taken)).first(taken);
}

std::uint64_t ByteReader::number()
{
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && !rest.empty(); shift += 7) {
        const std::uint64_t byte = static_cast<std::uint8_t>(rest.front());
        rest = rest.sliced(1);
        number |= (byte & 0x7FU) << shift;
        if (byte < 0x80)
            return number;
    }
    good = false;
    return 0;
}

void putNumber(QByteArray& out, std::uint64_t number)
{
    for (; number >= 0x80; number >>= 7U)
        out.append(static_cast<char>(number | 0x80U));
    out.append(static_cast<char>(number));
}

void putInputs(QByteArray& out, std::span<const Input> inputs, Time start)
{
    putNumber(out, inputs.size());
    Millis last = std::chrono::floor<Millis>(start);
    for (const Input& input : inputs) {
        const Millis at = std::chrono::floor<Millis>(input.at);
        const Time fraction = input.at - at;
        const auto kind = static_cast<unsigned>(input.kind);
        const unsigned code = kind < 2 ? kind * 8 + input.value : keyCodes + kind - 2;
        const auto gap = static_cast<std::uint64_t>((at - std::exchange(last, at)).count());
        putNumber(out, gap << gapShift | (fraction != Time{} ? fractionFlag : 0) |
                           std::min(code, escapeCode));
        if (code >= escapeCode)
            putNumber(out, code - escapeCode);
        if (fraction != Time{})
            putNumber(out, fraction.count());
        if (code >= keyCodes)
            putNumber(out, input.value);
    }
}

std::vector<Input> takeInputs(ByteReader& in, std::uint64_t count, Time start, Time end)
{
    in.good = in.good && count <= static_cast<std::uint64_t>(in.rest.size());
    std::vector<Input> inputs;
    inputs.reserve(in.good ? count : 0);
    Millis last = std::chrono::floor<Millis>(start);
    while (in.good && inputs.size() < count) {
        const auto input = takeInput(in, last);
        in.good = input && input->at >= start && input->at <= end;
        if (in.good)
            start = inputs.emplace_back(*input).at;
    }
    return inputs;
}

} // namespace luofang
