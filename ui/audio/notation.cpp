#include "notation.h"

#include <algorithm>
#include <utility>

namespace luofang {
namespace {

bool takesTime(char sign)
{
    return (sign >= '0' && sign <= '9') || sign == '-' || sign == '.';
}

} // namespace

int Cipher::step() const
{
    return digit - (digit > 3 ? 2 : 1) + (has('\'') ? 5 : 0) - (has(',') ? 5 : 0);
}

CipherLine readCiphers(std::string_view text)
{
    CipherLine line;
    bool isSounding = false;
    while (!text.empty()) {
        const std::string_view beat = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(text.size(), beat.size() + 1));
        const auto shares = std::count_if(beat.begin(), beat.end(), takesTime);
        if (shares == 0)
            continue;
        const float share = 1 / static_cast<float>(shares);
        float offset = 0;
        std::string before;
        for (const char sign : beat) {
            if (!takesTime(sign)) {
                (sign == '/' || sign == '=' ? before : line.notes.back().marks) += sign;
                continue;
            }
            if (sign != '-')
                isSounding = sign != '.';
            if (sign != '-' && sign != '.')
                line.notes.push_back(
                    {sign - '0', line.beats, offset, 0, std::exchange(before, {})});
            if (isSounding)
                line.notes.back().length += share;
            offset += share;
        }
        ++line.beats;
    }
    return line;
}

} // namespace luofang
