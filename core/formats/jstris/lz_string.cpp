#include "lz_string.h"

#include <bit>
#include <vector>

namespace luofang::jstris {
namespace {

constexpr std::string_view lzAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-$";

/// Letters give their six bits highest first, and numbers take theirs lowest first.
class LetterBits {
public:
    explicit LetterBits(std::string_view code) : m_code(code) {}

    std::size_t read(int bits)
    {
        std::size_t number = 0;
        for (int i = 0; i < bits; ++i) {
            if (m_left == 0) {
                m_letter = m_next < m_code.size() ? lzAlphabet.find(m_code[m_next++])
                                                  : std::string_view::npos;
                m_hasFailed = m_hasFailed || m_letter == std::string_view::npos;
                m_left = 6;
            }
            --m_left;
            number |= (m_letter >> m_left & 1) << i;
        }
        return number;
    }
    [[nodiscard]] bool hasFailed() const { return m_hasFailed; }

private:
    std::string_view m_code;
    std::size_t m_next = 0;
    std::size_t m_letter = 0;
    int m_left = 0;
    bool m_hasFailed = false;
};

/// Every word of the dictionary is a stretch of the text so far.
struct LzWord {
    std::size_t start = 0;
    std::size_t length = 0;
};

} // namespace

std::variant<std::u16string, UnpackFault> unpackLzString(std::string_view code, std::size_t limit)
{
    constexpr std::size_t endMark = 2; // 0 and 1 announce a new character of 8 or 16 bits
    LetterBits bits(code);
    std::u16string text;
    std::vector<LzWord> words(endMark + 1);
    LzWord last;
    while (true) {
        const std::size_t index = bits.read(static_cast<int>(std::bit_width(words.size())));
        if (bits.hasFailed() || index > words.size() || (index == words.size() && text.empty()))
            return UnpackFault::Damaged;
        if (index == endMark)
            return text;

        // The last word and the first character of this one, which this one may itself be.
        const LzWord grown{last.start, last.length + 1};
        LzWord word{text.size(), 1};
        if (index < endMark) {
            words.push_back(word);
            text.push_back(static_cast<char16_t>(bits.read(index == 0 ? 8 : 16)));
        } else {
            const LzWord known = index < words.size() ? words[index] : grown;
            word.length = known.length;
            for (std::size_t i = 0; i < known.length; ++i)
                text.push_back(text[known.start + i]);
        }
        if (text.size() > limit)
            return UnpackFault::TooLong;
        if (last.length > 0)
            words.push_back(grown);
        last = word;
    }
}

} // namespace luofang::jstris
