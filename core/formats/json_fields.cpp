#include "json_fields.h"

#include "core/base/files.h"
#include "json_fault.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace luofang {
namespace {

bool isNumberIn(const QJsonValue& value, double min, double max)
{
    return value.isDouble() && value.toDouble() >= min && value.toDouble() <= max;
}

bool isIntegerIn(const QJsonValue& value, double min, double max)
{
    return isNumberIn(value, min, max) && std::floor(value.toDouble()) == value.toDouble();
}

bool isTextUpTo(const QJsonValue& value, int maxLength)
{
    return value.isString() && value.toString().size() <= maxLength;
}

template <class Check>
bool isListOf(const QJsonValue& value, int maxCount, Check check)
{
    const QJsonArray array = value.toArray();
    return value.isArray() && array.size() <= maxCount &&
           std::all_of(array.begin(), array.end(), [&](const QJsonValue& v) { return check(v); });
}

template <class List>
QJsonArray arrayOf(const List& values)
{
    QJsonArray array;
    for (const auto& value : values)
        array.append(value);
    return array;
}

QString spelled(double number)
{
    return QString::number(number, 'g', 12);
}

} // namespace

Result<QJsonObject> parseJsonObject(const QByteArray& bytes)
{
    const Result<QString> decoded = decodeText(bytes, u'{');
    if (!decoded)
        return decoded.error();
    const QByteArray text = decoded->toUtf8();
    if (text.trimmed().isEmpty())
        return Error{JsonFields::tr("The file is empty.")};

    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(text, &fault);
    if (fault.error != QJsonParseError::NoError) {
        const JsonFault found = findJsonFault(*decoded).value_or(
            JsonFault{text.left(fault.offset).count('\n') + 1, fault.errorString()});
        return Error{JsonFields::tr("Line %1 is not valid JSON: %2.")
                         .arg(QString::number(found.line), found.cause)};
    }
    if (!document.isObject())
        return Error{JsonFields::tr("The file must hold one JSON object, in braces.")};
    return document.object();
}

struct JsonFields::Shared {
    Unknown unknown = Unknown::Refuse;
    std::optional<Error> error;
};

JsonFields::JsonFields(bool reading, QJsonObject object, QString path, Shared* shared)
    : m_reading(reading), m_object(std::move(object)), m_path(std::move(path)), m_shared(shared)
{
}

Status JsonFields::read(const QJsonObject& object, const Describe& describe, Unknown unknown)
{
    Shared shared{unknown};
    JsonFields(true, {}, {}, &shared).describeChild(object, {}, describe);
    return shared.error ? Status(*shared.error) : Done{};
}

Status JsonFields::parse(const QByteArray& bytes, const Describe& describe, Unknown unknown)
{
    const Result<QJsonObject> object = parseJsonObject(bytes);
    return object ? read(*object, describe, unknown) : object.error();
}

QJsonObject JsonFields::write(const Describe& describe)
{
    Shared shared;
    return JsonFields(false, {}, {}, &shared).describeChild({}, {}, describe);
}

QJsonObject JsonFields::describeChild(const QJsonObject& object, const QString& path,
                                      const Describe& describe)
{
    JsonFields child(m_reading, object, path, m_shared);
    describe(child);
    if (m_reading && m_shared->unknown == Unknown::Refuse)
        child.refuseUnknownFields();
    return child.m_object;
}

void JsonFields::refuseUnknownFields()
{
    for (const QString& name : m_object.keys()) {
        if (m_known.contains(name.trimmed(), Qt::CaseInsensitive) || m_object[name].isNull())
            continue;
        fail({tr("The field “%1” is unknown. Valid here: %2.")
                  .arg(pathOf(name.left(40)), m_known.join(", "))});
        return;
    }
}

QString JsonFields::pathOf(const QString& name) const
{
    return m_path.isEmpty() ? name : m_path + '.' + name;
}

QJsonValue JsonFields::find(const char* name) const
{
    const QLatin1String wanted(name);
    if (const auto exact = m_object.constFind(wanted); exact != m_object.constEnd())
        return *exact;
    for (auto field = m_object.constBegin(); field != m_object.constEnd(); ++field) {
        if (field.key().trimmed().compare(wanted, Qt::CaseInsensitive) == 0)
            return field.value();
    }
    return {};
}

bool JsonFields::has(const char* name) const
{
    return !find(name).isNull();
}

std::optional<QJsonValue> JsonFields::exchange(const char* name, const QJsonValue& current)
{
    if (!m_reading) {
        m_object.insert(QLatin1String(name), current);
        return std::nullopt;
    }
    m_known.append(QLatin1String(name));
    const QJsonValue value = find(name);
    return value.isNull() ? std::nullopt : std::optional{value};
}

void JsonFields::fail(const Error& error)
{
    if (!m_shared->error)
        m_shared->error = error;
}

void JsonFields::refuse(const char* name, const QString& expected)
{
    fail({tr("The field “%1” must be %2.").arg(pathOf(name), expected)});
}

void JsonFields::version(int current)
{
    const auto given = exchange("version", current);
    if (!m_reading)
        return;
    if (given && given->toDouble() > current) {
        fail(
            {tr("This file is from a newer version of Luofang (format %1; this one reads up to %2).")
                 .arg(spelled(given->toDouble()), spelled(current)),
             Error::Kind::Newer});
    } else if (!given || !isIntegerIn(*given, 1, current)) {
        refuse("version", tr("present, and %1").arg(current));
    }
}

void JsonFields::boolean(const char* name, bool& value)
{
    const auto given = exchange(name, value);
    if (given && given->isBool())
        value = given->toBool();
    else if (given)
        refuse(name, tr("true or false"));
}

void JsonFields::integer(const char* name, int& value, int min, int max)
{
    const auto given = exchange(name, value);
    if (given && isIntegerIn(*given, min, max))
        value = given->toInt();
    else if (given)
        refuse(name, tr("a whole number from %1 to %2").arg(min).arg(max));
}

void JsonFields::number(const char* name, double& value, double min, double max)
{
    const auto given = exchange(name, value);
    if (given && isNumberIn(*given, min, max))
        value = given->toDouble();
    else if (given)
        refuse(name, tr("a number from %1 to %2").arg(spelled(min), spelled(max)));
}

void JsonFields::bigInteger(const char* name, std::uint64_t& value)
{
    constexpr double exactUpTo = 9e15;
    const auto given = exchange(name, QString::number(value));
    if (!given)
        return;
    bool isText = false;
    const std::uint64_t fromText = given->toString().toULongLong(&isText);
    if (isText)
        value = fromText;
    else if (isIntegerIn(*given, 0, exactUpTo))
        value = static_cast<std::uint64_t>(given->toDouble());
    else
        refuse(name, tr("a whole number from %1 to %2").arg(0).arg(~std::uint64_t{0}));
}

void JsonFields::text(const char* name, QString& value, int maxLength)
{
    const auto given = exchange(name, value);
    if (given && isTextUpTo(*given, maxLength))
        value = given->toString();
    else if (given)
        refuse(name, tr("text of at most %1 characters").arg(maxLength));
}

void JsonFields::text(const char* name, std::string& value, int maxLength)
{
    QString string = QString::fromStdString(value);
    text(name, string, maxLength);
    value = string.toStdString();
}

void JsonFields::dateTime(const char* name, QDateTime& value, Qt::DateFormat format)
{
    QString string = value.toUTC().toString(format);
    text(name, string, 64);
    value = QDateTime::fromString(string, format);
}

void JsonFields::texts(const char* name, QStringList& values, int maxCount, int maxLength)
{
    const auto given = exchange(name, arrayOf(values));
    const auto check = [&](const QJsonValue& item) { return isTextUpTo(item, maxLength); };
    if (given && isListOf(*given, maxCount, check)) {
        values = given->toVariant().toStringList();
    } else if (given) {
        refuse(name, tr("a list of at most %1 texts, each of at most %2 characters")
                         .arg(maxCount)
                         .arg(maxLength));
    }
}

void JsonFields::integers(const char* name, std::vector<int>& values, int min, int max,
                          int maxCount)
{
    const auto given = exchange(name, arrayOf(values));
    const auto check = [&](const QJsonValue& item) { return isIntegerIn(item, min, max); };
    if (given && isListOf(*given, maxCount, check)) {
        values.clear();
        for (const QJsonValue item : given->toArray())
            values.push_back(item.toInt());
    } else if (given) {
        refuse(
            name,
            tr("a list of at most %1 whole numbers from %2 to %3").arg(maxCount).arg(min).arg(max));
    }
}

void JsonFields::numbers(const char* name, std::vector<double>& values, double min, double max,
                         int maxCount)
{
    const auto given = exchange(name, arrayOf(values));
    const auto check = [&](const QJsonValue& item) { return isNumberIn(item, min, max); };
    if (given && isListOf(*given, maxCount, check)) {
        values.clear();
        for (const QJsonValue item : given->toArray())
            values.push_back(item.toDouble());
    } else if (given) {
        refuse(name, tr("a list of at most %1 numbers from %2 to %3")
                         .arg(spelled(maxCount), spelled(min), spelled(max)));
    }
}

void JsonFields::choiceIndex(const char* name, int& index, const QStringList& names)
{
    const auto given = exchange(name, names.value(index));
    if (!given)
        return;
    for (int i = 0; i < names.size(); ++i) {
        if (names[i].compare(given->toString().trimmed(), Qt::CaseInsensitive) == 0) {
            index = i;
            return;
        }
    }
    refuse(name, tr("one of: %1").arg(names.join(", ")));
}

void JsonFields::object(const char* name, const Describe& describe)
{
    const auto given = exchange(name, m_reading ? QJsonObject{} : describeChild({}, {}, describe));
    if (given && given->isObject())
        describeChild(given->toObject(), pathOf(name), describe);
    else if (given)
        refuse(name, tr("an object, in braces"));
}

void JsonFields::objects(const char* name, std::size_t size, int maxCount,
                         const std::function<void(std::size_t)>& resize,
                         const std::function<void(JsonFields&, std::size_t)>& describe)
{
    const auto describeItem = [&](const QJsonObject& item, std::size_t i) {
        return describeChild(item, pathOf(name) + '[' + QString::number(i) + ']',
                             [&](JsonFields& fields) { describe(fields, i); });
    };
    QJsonArray items;
    for (std::size_t i = 0; !m_reading && i < size; ++i)
        items.append(describeItem({}, i));

    const auto given = exchange(name, items);
    if (given && isListOf(*given, maxCount, [](const QJsonValue& v) { return v.isObject(); })) {
        items = given->toArray();
        resize(items.size());
        for (qsizetype i = 0; i < items.size(); ++i)
            describeItem(items[i].toObject(), i);
    } else if (given) {
        refuse(name, tr("a list of at most %1 objects").arg(maxCount));
    }
}

} // namespace luofang
