#include "jstris_actions.h"

namespace luofang::jstris {

ActionStream readActions(std::string_view bytes, std::size_t limit, IdleTime idle)
{
    constexpr int period = 4094;
    constexpr int endMark = 4095;
    const std::size_t size = bytes.size() * 8;
    std::size_t position = 0;
    const auto read = [&](int bits) {
        int number = 0;
        for (int i = 0; i < bits; ++i, ++position) {
            const int byte = position < size ? static_cast<unsigned char>(bytes[position / 8]) : 0;
            number = number << 1 | (byte >> (7 - position % 8) & 1);
        }
        return number;
    };

    ActionStream stream;
    Millis base{};
    int before = 0;
    while (position + 16 <= size && stream.stop == ActionStream::Stop::End) {
        const int time = read(12);
        if (time == endMark)
            break;
        if (time < before)
            base += Millis{period};
        before = time;
        RecordedAction action{base + Millis{time}, static_cast<ActionKind>(read(4))};
        if (action.kind == ActionKind::Garbage || action.kind == ActionKind::Meter)
            action.amount = read(5);
        if (action.kind == ActionKind::Garbage)
            action.hole = read(4);
        if (action.kind == ActionKind::Repeat)
            action.amount = read(1) == 0 ? -1 : 1;

        if (action.kind == ActionKind::SolidRow ||
            (action.kind == ActionKind::Other && read(4) != 0)) {
            stream.stop = ActionStream::Stop::NotCovered;
        } else if (action.kind == ActionKind::Other) {
            const Millis pause{read(16)};
            base += idle == IdleTime::Added ? pause : Millis{};
        } else if (stream.actions.size() == limit) {
            stream.stop = ActionStream::Stop::TooMany;
        } else {
            stream.actions.push_back(action);
        }
        if (position > size)
            stream.stop = ActionStream::Stop::CutShort;
    }
    return stream;
}

} // namespace luofang::jstris
