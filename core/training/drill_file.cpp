#include "drill_file.h"

#include "core/coach/coach_words.h"
#include "core/formats/json_fields.h"
#include "core/formats/setup_fields.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace luofang {
namespace {

constexpr int drillFileVersion = 3;

void describeCells(JsonFields& fields, const char* name, Cells& cells, const FieldSize& size)
{
    std::vector<Point> points(cells.begin(), cells.end());
    fields.list(name, points, 4, [&](JsonFields& f, Point& point) {
        f.integer("x", point.x, 0, size.width - 1);
        f.integer("y", point.y, 0, size.height + size.hiddenRows - 1);
    });
    std::ranges::copy(points, cells.begin());
}

void describeCard(JsonFields& fields, DrillCard& card)
{
    Drill& drill = card.drill;
    fields.object("setup", [&](JsonFields& f) { describeSetup(f, drill.setup); });
    fields.integer("incoming", drill.incoming, 0, Drill::mostIncoming);
    describeCells(fields, "played", drill.played, drill.setup.rules.field);
    fields.choice("grade", drill.verdict, verdictIds());
    fields.choice("flaw", drill.flaw, flawIds());
    fields.integer("engine", drill.engine, 1, std::numeric_limits<int>::max());
    fields.text("mode", drill.mode, 40);
    fields.boolean("retired", card.retired);
    fields.integer("passes", card.passes, 0, DrillCard::passesToLearn);
    fields.integer("failures", card.failures, 0, DrillCard::mostFailures);

    fields.text("id", card.id, 64);
    fields.dateTime("due", card.due);
    if (!card.due.isValid())
        fields.refuse("due", QCoreApplication::translate("DrillDeck", "a date and time"));
    if (!drill.setup.position.board || drill.setup.position.queue.empty())
        fields.refuse("setup", QCoreApplication::translate("DrillDeck", "a position with pieces"));
}

void describeDeck(JsonFields& fields, std::vector<DrillCard>& cards)
{
    fields.version(drillFileVersion);
    // Retired cards count for nothing but the file's size, which runs out before this.
    constexpr int mostCards = 20'000;
    fields.list("cards", cards, mostCards, describeCard);
}

Migration<QJsonObject> stepForEachCard(int version, void (*change)(QJsonObject& card))
{
    return {version, [change](QJsonObject& deck) {
                QJsonArray cards = deck["cards"].toArray();
                for (QJsonValueRef value : cards) {
                    QJsonObject card = value.toObject();
                    change(card);
                    value = card;
                }
                deck["cards"] = cards;
            }};
}

} // namespace

Migrations<QJsonObject> drillMigrations()
{
    // A drill is played afresh each time, so unlike a replay it takes the corrected rules.
    const auto takeCorrections = [](QJsonObject& card) {
        QJsonObject setup = card["setup"].toObject();
        setup["revision"] = static_cast<int>(Revision::Second);
        card["setup"] = setup;
    };
    const auto nameTheFirstEngine = [](QJsonObject& card) { card["engine"] = 1; };
    return {stepForEachCard(2, takeCorrections), stepForEachCard(3, nameTheFirstEngine)};
}

Result<std::vector<DrillCard>> parseDrills(const QByteArray& bytes)
{
    std::vector<DrillCard> cards;
    const Status read = JsonFields::parse(bytes, [&](JsonFields& f) { describeDeck(f, cards); });
    if (!read)
        return read.error();
    return cards;
}

QByteArray formatDrills(std::vector<DrillCard> cards)
{
    const QJsonObject object = JsonFields::write([&](JsonFields& f) { describeDeck(f, cards); });
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace luofang
