#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace luofang {

/// Parses a JSON object from text in any encoding that `decodeText` knows. A syntax error names
/// its line.
Result<QJsonObject> parseJsonObject(const QByteArray& bytes);

/// Maps a struct to a JSON object or back, so that a format is described once for both ways:
///
///     void describe(JsonFields& f, FieldSize& size) { f.integer("width", size.width, 4, 24); }
///
/// In reading, names and choices match in any letter case, a missing field leaves its value as it
/// is, and so does a bad one. The first fault is kept, with the field's path and its valid range.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    using Describe = std::function<void(JsonFields&)>;
    enum class Unknown : std::uint8_t { Refuse, Ignore };

    static Status read(const QJsonObject& object, const Describe& describe,
                       Unknown unknown = Unknown::Refuse);
    /// The same for a text, which `parseJsonObject` takes.
    static Status parse(const QByteArray& bytes, const Describe& describe,
                        Unknown unknown = Unknown::Refuse);
    static QJsonObject write(const Describe& describe);

    [[nodiscard]] bool isReading() const { return m_reading; }
    /// Whether the object being read has the field, and it is not null.
    [[nodiscard]] bool has(const char* name) const;

    /// The required field `version`. A higher one than `current` is an error of the kind `Newer`.
    void version(int current);
    void boolean(const char* name, bool& value);
    void integer(const char* name, int& value, int min, int max);
    void number(const char* name, double& value, double min, double max);
    /// Written as a string, since a JSON number cannot hold 64 bits. Small numbers are read too.
    void bigInteger(const char* name, std::uint64_t& value);
    void text(const char* name, QString& value, int maxLength);
    void text(const char* name, std::string& value, int maxLength);
    /// Written as text, in UTC. One that cannot be read becomes invalid, which is no fault.
    void dateTime(const char* name, QDateTime& value, Qt::DateFormat format = Qt::ISODateWithMs);
    void texts(const char* name, QStringList& values, int maxCount, int maxLength);
    void integers(const char* name, std::vector<int>& values, int min, int max, int maxCount);
    void numbers(const char* name, std::vector<double>& values, double min, double max,
                 int maxCount);
    void object(const char* name, const Describe& describe);

    /// `names` spells the enumerators in order.
    template <class Enum>
    void choice(const char* name, Enum& value, const QStringList& names)
    {
        int index = static_cast<int>(value);
        choiceIndex(name, index, names);
        value = static_cast<Enum>(index);
    }

    /// An array of objects. `describe` takes a `JsonFields&` and a `T&`.
    template <class T, class DescribeItem>
    void list(const char* name, std::vector<T>& items, int maxCount, DescribeItem describe)
    {
        objects(
            name, items.size(), maxCount, [&](std::size_t size) { items.assign(size, T{}); },
            [&](JsonFields& fields, std::size_t i) { describe(fields, items[i]); });
    }

    /// Reports a fault of the caller's own finding. `expected` completes "The field ... must be".
    void refuse(const char* name, const QString& expected);
    /// Reports an error as it stands.
    void fail(const Error& error);

private:
    struct Shared;

    JsonFields(bool reading, QJsonObject object, QString path, Shared* shared);

    [[nodiscard]] QString pathOf(const QString& name) const;
    [[nodiscard]] QJsonValue find(const char* name) const;
    /// Writes `current`, or when reading returns the field's value if it is there.
    std::optional<QJsonValue> exchange(const char* name, const QJsonValue& current);
    QJsonObject describeChild(const QJsonObject& object, const QString& path,
                              const Describe& describe);
    void choiceIndex(const char* name, int& index, const QStringList& names);
    void objects(const char* name, std::size_t size, int maxCount,
                 const std::function<void(std::size_t)>& resize,
                 const std::function<void(JsonFields&, std::size_t)>& describe);
    void refuseUnknownFields();

    bool m_reading;
    QJsonObject m_object;
    QString m_path;
    QStringList m_known;
    Shared* m_shared;
};

} // namespace luofang
