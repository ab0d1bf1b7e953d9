#include "import_fields.h"

#include <cmath>

namespace luofang {

QString plainImportText(const QJsonValue& value)
{
    constexpr qsizetype limit = 64;
    QString plain;
    for (const char32_t character : value.toString().left(16 * limit).toUcs4()) {
        const QChar::Category category = QChar::category(character);
        if (category == QChar::Other_Control || category == QChar::Other_Format ||
            category == QChar::Separator_Line || category == QChar::Separator_Paragraph)
            continue;
        const QString added = QString::fromUcs4(&character, 1);
        if (plain.size() + added.size() > limit)
            break;
        plain += added;
    }
    return plain.trimmed();
}

bool ImportFields::has(const char* name) const
{
    const QJsonValue given = value(name);
    return !given.isUndefined() && !given.isNull();
}

void ImportFields::fail(const QString& message)
{
    if (!m_fault)
        m_fault = Error{message};
}

void ImportFields::refuse(const char* name)
{
    const QString shown = plainImportText(value(name).toVariant().toString());
    fail(tr("The game has “%1” set to “%2”, which Luofang does not cover.")
             .arg(QLatin1String(name), shown.isEmpty() ? QStringLiteral("…") : shown));
}

void ImportFields::require(const char* name)
{
    if (!has(name))
        fail(tr("The replay is damaged: “%1” is missing.").arg(QLatin1String(name)));
}

void ImportFields::boolean(const char* name, bool& result)
{
    if (value(name).isBool())
        result = value(name).toBool();
    else if (has(name))
        refuse(name);
}

void ImportFields::number(const char* name, double& result, double min, double max)
{
    const QJsonValue given = value(name);
    if (given.isUndefined() || given.isNull())
        return;
    const double number = given.toDouble();
    if ((given.isDouble() || given == QJsonValue(false)) && number >= min && number <= max) {
        result = number;
        return;
    }
    fail(tr("“%1” must be a number from %2 to %3 for the game to be played.")
             .arg(QLatin1String(name), QString::number(min, 'g', 16),
                  QString::number(max, 'g', 16)));
}

void ImportFields::integer(const char* name, int& result, int min, int max)
{
    double given = result;
    number(name, given, min, max);
    if (given == std::floor(given))
        result = static_cast<int>(given);
    else
        refuse(name);
}

void ImportFields::fixed(const char* name, const QJsonValue& usual)
{
    const QJsonValue given = value(name);
    const bool isOff =
        given == QJsonValue(false) || given == QJsonValue("") || given == QJsonValue("none");
    if (has(name) && given != usual && !(isOff && usual == QJsonValue(0)))
        refuse(name);
}

} // namespace luofang
