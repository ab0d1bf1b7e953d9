#include "fumen_json.h"

#include "core/formats/board_text.h"
#include "core/formats/json_fields.h"

#include <QJsonArray>

namespace luofang {
namespace {

class FumenJson {
    Q_DECLARE_TR_FUNCTIONS(FumenJson)

public:
    /// For reading, the page holds what applies to fields that are left out.
    static void describePage(JsonFields& fields, FumenPage& page)
    {
        describeField(fields, page.field);
        if (fields.isReading() ? fields.has("piece") : page.piece.has_value())
            fields.object("piece", [&](JsonFields& f) { describePiece(f, page.piece); });
        else if (fields.isReading())
            fields.object("piece", [](JsonFields&) {});
        fields.text("comment", page.comment, fumenTextLimit);
        fields.object("flags", [&](JsonFields& flags) {
            flags.boolean("lock", page.lock);
            flags.boolean("rise", page.rise);
            flags.boolean("mirror", page.mirror);
            flags.boolean("colorize", page.colorize);
            flags.boolean("quiz", page.quiz);
        });
    }

    static Result<FumenPages> read(const QJsonObject& object)
    {
        FumenPages pages;
        const auto describe = [&](JsonFields& fields) {
            fields.list("pages", pages, fumenPageLimit, [&](JsonFields& f, FumenPage& page) {
                page.colorize = &page == pages.data();
                if (!page.colorize)
                    page.field = (&page - 1)->fieldAfter();
                describePage(f, page);
            });
            if (pages.empty())
                fields.refuse("pages", tr("a list of at least one page"));
        };
        if (const Status read = JsonFields::read({{"pages", object["pages"]}}, describe); !read)
            return read.error();
        return pages;
    }

private:
    static void describeField(JsonFields& fields, FumenField& field)
    {
        QStringList rows = boardRows(field.board());
        QString garbage;
        for (int x = 0; x < FumenField::width; ++x)
            garbage += letterOf(field.at({x, FumenField::garbageRow}));
        fields.texts("field", rows, FumenField::height, FumenField::width);
        fields.text("garbage", garbage, FumenField::width);
        if (!fields.isReading())
            return;

        const FieldSize size{FumenField::width, FumenField::height, 0};
        const QString row = tr("10 of the letters _IJLOSTZX in each row");
        if (const auto board = parseBoard(rows.join('/'), size))
            field.setBoard(*board);
        else
            fields.refuse("field", row);
        const auto waiting = parseBoard(garbage, size);
        if (!waiting)
            return fields.refuse("garbage", row);
        for (int x = 0; x < FumenField::width; ++x)
            field.set({x, FumenField::garbageRow}, waiting->at({x, 0}));
    }

    static void describePiece(JsonFields& fields, std::optional<CentredPiece>& piece)
    {
        CentredPiece value = piece.value_or(CentredPiece{});
        fields.choice("type", value.type, {"I", "J", "L", "O", "S", "T", "Z"});
        fields.choice("rotation", value.rotation, {"spawn", "right", "reverse", "left"});
        fields.integer("x", value.centre.x, 0, FumenField::width - 1);
        fields.integer("y", value.centre.y, 0, FumenField::height - 1);
        for (const char* name : {"type", "x", "y"}) {
            if (fields.isReading() && !fields.has(name))
                fields.refuse(name, tr("given"));
        }
        if (FumenField::holds(value))
            piece = value;
        else
            fields.refuse("x", tr("such that, with y, the whole piece lies inside the field"));
    }
};

} // namespace

QJsonObject fumenPageJson(FumenPage page)
{
    QJsonObject object =
        JsonFields::write([&](JsonFields& fields) { FumenJson::describePage(fields, page); });
    if (!page.piece)
        object["piece"] = QJsonValue::Null;
    return object;
}

QJsonObject fumenJson(const FumenPages& pages)
{
    QJsonArray array;
    for (const FumenPage& page : pages)
        array.append(fumenPageJson(page));
    return {{"pages", array}};
}

Result<FumenPages> fumenFromJson(const QJsonObject& object)
{
    return FumenJson::read(object);
}

} // namespace luofang
