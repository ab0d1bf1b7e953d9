#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <initializer_list>
#include <optional>

namespace luofang {

/// A text from another game's file, cut to 64 characters and without control characters.
QString plainImportText(const QJsonValue& value);

/// Reads an object of another game's file. Unlike in our own files, names match exactly, `false`
/// stands for a number that is off, and a value out of range is one that we do not cover. A missing
/// field leaves its value as it is. The first fault is kept in `fault`.
class ImportFields {
    Q_DECLARE_TR_FUNCTIONS(ImportFields)

public:
    ImportFields(const QJsonValue& object, std::optional<Error>& fault)
        : m_object(object.toObject()), m_fault(fault)
    {
    }

    [[nodiscard]] QJsonValue value(const char* name) const
    {
        return m_object.value(QLatin1String(name));
    }
    [[nodiscard]] bool has(const char* name) const;
    [[nodiscard]] ImportFields child(const char* name) const { return {value(name), m_fault}; }

    void require(const char* name);
    void boolean(const char* name, bool& result);
    void number(const char* name, double& result, double min, double max);
    void integer(const char* name, int& result, int min, int max);
    /// Refuses a value other than `usual`, for which 0 also stands for whatever else means off.
    void fixed(const char* name, const QJsonValue& usual = 0);

    template <class T>
    void choice(const char* name, T& result,
                std::initializer_list<std::pair<const char*, T>> choices)
    {
        if (!has(name))
            return;
        const QString given = value(name).toString();
        for (const auto& [spelling, meaning] : choices) {
            if (given == QLatin1String(spelling)) {
                result = meaning;
                return;
            }
        }
        refuse(name);
    }

    /// Says that the field's value is not covered.
    void refuse(const char* name);
    void fail(const QString& message);

private:
    QJsonObject m_object;
    std::optional<Error>& m_fault;
};

} // namespace luofang
