#pragma once

#include "core/formats/json_fields.h"
#include "json_store.h"

#include <QJsonDocument>

namespace luofang {

/// A value and its JSON file. `Value` has a `describe(JsonFields&)` and a `sizeLimit`. Each change
/// reads the file afresh under a lock, so running copies keep each other's.
template <class Value>
class KeptJson {
public:
    /// Touches no file.
    explicit KeptJson(QString path) : m_file(std::move(path), Value::sizeLimit) {}

    /// A missing file is no error, and a damaged one is set aside.
    Status load() { return m_file.load(reader()); }
    /// The same, and what could be read of a damaged one is written in its place.
    Status loadAndMend()
    {
        m_isSalvaged = false;
        const Status status = load();
        return status && m_isSalvaged ? change([](Value&) {}) : status;
    }
    /// Like `load`, but a damaged one is an error and stays as it is.
    Status peek() { return m_file.peek(reader()); }
    /// What cannot be saved is still kept in memory, until the file is next read.
    Status change(const std::function<void(Value&)>& edit)
    {
        bool isEdited = false;
        std::size_t written = 0;
        Status status = m_file.change(reader(), [&] {
            edit(m_value);
            isEdited = true;
            QByteArray bytes = QJsonDocument(JsonFields::write([&](JsonFields& f) {
                                   m_value.describe(f);
                               })).toJson();
            written = qHash(bytes);
            return bytes;
        });
        if (!isEdited)
            edit(m_value);
        m_known = status ? std::optional{written} : std::nullopt;
        return status;
    }

    /// As of the last call above.
    [[nodiscard]] const Value& get() const { return m_value; }
    /// What the player should be told, once: that a damaged file was set aside. Else empty.
    QString takeNotice() { return m_file.takeNotice(); }

private:
    JsonStore::Read reader()
    {
        return [this](const QByteArray& bytes) -> Status {
            const std::size_t hash = qHash(bytes);
            if (m_known == hash)
                return Done{};
            m_known.reset();
            const auto object = parseJsonObject(bytes);
            if (!object)
                return object.error();
            Value value;
            Status status = JsonFields::read(
                *object, [&](JsonFields& f) { value.describe(f); }, JsonFields::Unknown::Ignore);
            // Even a damaged file gives up whatever of it could be read.
            m_isSalvaged = !status && status.error().kind == Error::Kind::Invalid;
            if (status || m_isSalvaged)
                m_value = std::move(value);
            if (status)
                m_known = hash;
            return status;
        };
    }

    JsonStore m_file;
    Value m_value;
    /// The hash of the file that `m_value` stands for, which need not be parsed again.
    std::optional<std::size_t> m_known;
    bool m_isSalvaged = false;
};

} // namespace luofang
