#include "record_texts.h"

#include "core/formats/import/foreign_recording.h"
#include "ui/text/names.h"

namespace luofang {

QString RecordTexts::player(const GameRecord& record)
{
    const auto named = [](const QString& name) {
        return name.isEmpty() ? tr("Player") : name.simplified();
    };
    return record.opponent ? tr("%1 v %2").arg(named(record.name), named(*record.opponent))
                           : named(record.name);
}

QString RecordTexts::rules(const GameRecord& record)
{
    if (record.rules == sourceId(ImportSource::Tetrio) ||
        record.rules == sourceId(ImportSource::Jstris))
        return record.rulesName.simplified();
    return record.rulesName.isEmpty() ? Names::rules(record.rules)
                                      : tr("%1 (custom)").arg(record.rulesName.simplified());
}

QString RecordTexts::table(const GameRecord& record)
{
    return rules(record) + " · " + Names::mode(record.category.mode);
}

QString RecordTexts::outcome(const GameRecord& record)
{
    QString text = tr("Left early");
    if (record.outcome == Outcome::Finished)
        text = tr("Finished");
    else if (record.outcome == Outcome::Won)
        text = tr("Won");
    else if (record.outcome == Outcome::ToppedOut)
        text = record.opponent ? tr("Lost") : tr("Topped out");
    else if (record.outcome == Outcome::Resigned)
        text = tr("Gave up");
    return record.assisted ? tr("%1, hints").arg(text) : text;
}

QString RecordTexts::date(QDate date)
{
    return date.toString(Qt::ISODate);
}

QString RecordTexts::moment(const QDateTime& moment)
{
    return moment.toString("yyyy-MM-dd HH:mm");
}

} // namespace luofang
