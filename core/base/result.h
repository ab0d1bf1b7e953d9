#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace luofang {

/// Why something failed, as a translated sentence in plain text that names the cause.
struct Error {
    enum class Kind : std::uint8_t {
        Invalid,
        Newer,  ///< a later version wrote the file, which must stay untouched
        Access, ///< the file or the disk failed, whatever the content
        Busy,   ///< another program has the file for now
    };

    QString message;
    Kind kind = Kind::Invalid;
};

/// A value, or the error that kept it from being had.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

/// The result of something that has no value to give. Return `Done{}` for success.
using Done = std::monostate;
using Status = Result<Done>;

} // namespace luofang
