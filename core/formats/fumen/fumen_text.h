#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace luofang {

/// The text from a fumen's prefix on, as people paste it. Nothing marks a fumen's end, its digits
/// are ordinary letters, and lines break anywhere, so this also tells its data from words.
class FumenText {
public:
    /// What was left out before a character. Of several kinds the last counts.
    enum class Gap : std::uint8_t { None, QuestionMark, Space, LineBreak };

    struct Character {
        QChar value;
        Gap gap = Gap::None;
        int place = 0; ///< in the text as given, from 1
    };

    /// What came of reading a page from characters that may not be one.
    struct Attempt {
        std::size_t begin = 0;
        std::size_t end = 0;
        bool keepsTopLeft = false; ///< as nearly all real pages do
        /// It was read without a fault, and its runs are those that an editor would write.
        bool isSound = false;
    };

    static bool hasPrefix(const QString& text);
    /// The first fumen of a version that can be read, or else the first of any.
    static std::optional<FumenText> find(const QString& text);

    [[nodiscard]] const QString& version() const { return m_version; }
    [[nodiscard]] int prefixEnd() const { return m_prefixEnd; }
    [[nodiscard]] std::size_t size() const { return m_characters.size(); }
    [[nodiscard]] const Character& operator[](std::size_t at) const { return m_characters[at]; }
    [[nodiscard]] bool isDigit(std::size_t at) const;

    /// Whether a fumen that could have ended before this attempt goes on with it.
    [[nodiscard]] bool goesOnWith(const Attempt& attempt) const;
    /// If the character lies in a word of prose that is set off from the data, where that begins.
    [[nodiscard]] std::optional<std::size_t> proseAround(std::size_t at) const;
    /// Whether the two lines before this character are equally long, so that it begins a third.
    [[nodiscard]] bool followsFullLine(std::size_t at) const;

private:
    void gather(QStringView text, qsizetype from);
    [[nodiscard]] bool continuesWord(std::size_t at) const;
    [[nodiscard]] std::size_t wordBegin(std::size_t at) const;
    [[nodiscard]] std::size_t wordEnd(std::size_t at) const;
    [[nodiscard]] QString letters(std::size_t begin, std::size_t end) const;
    [[nodiscard]] QString headAt(std::size_t at) const;

    QString m_version;
    bool m_standsFirst = false; ///< so it is in no link
    int m_prefixEnd = 0;
    std::vector<Character> m_characters;
};

/// The character at `at` with JavaScript's escapes undone, and moves `at` past it.
QChar takeUnescaped(QStringView text, qsizetype& at);

} // namespace luofang
