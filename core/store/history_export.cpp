#include "history_export.h"

#include <QJsonArray>

#include <cmath>

namespace luofang {
namespace {

using ExportedFields = std::vector<std::pair<const char*, QJsonValue>>;

QString outcomeWord(std::optional<Outcome> outcome)
{
    static constexpr std::array words{"topped_out", "finished", "won", "resigned"};
    return outcome ? words[indexOf(*outcome)] : "abandoned";
}

ExportedFields exportedFields(const GameRecord& record)
{
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
    const auto textOrNull = [](const QString& text) {
        return text.isEmpty() ? QJsonValue() : text;
    };
    QJsonArray splits;
    for (const Time split : record.splits) {
        if (split != Time{})
            splits.append(qint64{toMillis(split)});
    }
    return {
        {"id", static_cast<qint64>(record.id)},
        {"played_at", record.playedAt.toUTC().toString(Qt::ISODate)},
        {"name", record.name},
        {"opponent", record.opponent ? *record.opponent : QJsonValue()},
        {"rules", record.rules},
        {"custom_rules", textOrNull(record.rulesName)},
        {"mode", record.category.mode},
        {"day", record.category.day > 0 ? record.category.day : QJsonValue()},
        {"outcome", outcomeWord(record.outcome)},
        {"ranked", record.ranked},
        {"assisted", record.assisted},
        {"score", record.score},
        {"lines", record.lines},
        {"time_ms", qint64{toMillis(record.time)}},
        {"level", record.level},
        {"lowest_speed", record.lowestLevel},
        {"grade", textOrNull(record.grade)},
        {"pieces", record.pieces},
        {"pieces_per_second", rounded(record.piecesPerSecond())},
        {"keys_per_piece", rounded(record.keysPerPiece())},
        {"attack", record.attack},
        {"splits_ms", splits},
    };
}

QString csvText(QString text)
{
    // Spreadsheets skip leading spaces, and some take the full-width signs for the plain ones.
    const QString start = text.trimmed().left(1).normalized(QString::NormalizationForm_KC);
    const bool risky = (!start.isEmpty() && QString("=+-@").contains(start)) ||
                       text.startsWith('\t') || text.startsWith('\r');
    if (risky)
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QString csvCell(const QJsonValue& value)
{
    if (value.isString())
        return csvText(value.toString());
    if (value.isDouble())
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    if (!value.isArray())
        return value.toVariant().toString();
    QStringList items;
    for (const auto& item : value.toArray())
        items.append(csvCell(item));
    return items.join(' ');
}

} // namespace

QJsonObject recordJson(const GameRecord& record)
{
    QJsonObject object;
    for (const auto& [name, value] : exportedFields(record))
        object[QLatin1String(name)] = value;
    return object;
}

QByteArray csvHeading()
{
    QStringList cells;
    for (const auto& field : exportedFields({}))
        cells.append(field.first);
    return "\xEF\xBB\xBF" + cells.join(',').toUtf8() + "\r\n";
}

QByteArray csvRow(const GameRecord& record)
{
    QStringList cells;
    for (const auto& field : exportedFields(record))
        cells.append(csvCell(field.second));
    return cells.join(',').toUtf8() + "\r\n";
}

QByteArray recordsCsv(const GameRecords& records)
{
    QByteArray csv = csvHeading();
    for (const GameRecord& record : records)
        csv += csvRow(record);
    return csv;
}

} // namespace luofang
