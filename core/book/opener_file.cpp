#include "opener_file.h"

#include "core/engine/stack.h"
#include "core/formats/json_fields.h"
#include "tilings.h"

#include <algorithm>
#include <map>

namespace luofang {
namespace {

constexpr int openerFileVersion = 1;
constexpr int mostPictureRows = 20;

class OpenerFile {
    Q_DECLARE_TR_FUNCTIONS(OpenerFile)

public:
    static Result<OpenerStage> stageOf(const QStringList& rows, int mostSteps)
    {
        const Result<Letters> letters = lettersOf(rows);
        if (!letters)
            return letters.error();

        OpenerStage stage;
        Silhouette built;
        std::size_t added = 0;
        for (const auto& [letter, cells] : *letters) {
            added += letter == 'X' ? 0 : cells.size();
            for (const Point cell : cells) {
                built.add(cell);
                if (letter == 'X')
                    stage.base.add(cell);
            }
        }
        if (added == 0 || added > std::size_t{4} * mostSteps)
            return Error{tr("A picture must add 1 to %1 pieces.").arg(mostSteps)};

        for (const auto& [letter, cells] : *letters) {
            if (letter == 'X')
                continue;
            const Result<OpenerSteps> steps = stepsOf(letter, cells, built.fullRows());
            if (!steps)
                return steps.error();
            stage.steps.insert(stage.steps.end(), steps->begin(), steps->end());
        }
        return stage;
    }

    static void readOpener(JsonFields& fields, Opener& opener)
    {
        int spare = 0;
        std::vector<Strip> strips;
        fields.text("id", opener.id, 64);
        fields.text("name", opener.name, 100);
        fields.text("summary", opener.summary, 400);
        fields.text("inventor", opener.inventor, 100);
        fields.text("source", opener.source, 400);
        fields.choice("spare", spare, {"none", "I", "J", "L", "O", "S", "T", "Z"});
        fields.boolean("endsInClear", opener.endsInClear);
        fields.list("stages", strips, 100, [](JsonFields& stripFields, Strip& strip) {
            stripFields.boolean("optional", strip.optional);
            stripFields.texts("pictures", strip.rows, mostPictureRows, 200);
        });
        if (spare != 0)
            opener.spare = allPieceTypes[spare - 1];

        Status status = Done{};
        if (opener.id.empty() || opener.name.empty() || strips.empty())
            status = Error{tr("An opener needs an id, a name and a picture.")};
        for (std::size_t i = 0; status && i < strips.size(); ++i)
            status = addStages(opener, strips[i]);
        if (!status) {
            fields.fail(
                {tr("Opener “%1”, picture %2: %3")
                     .arg(QString::fromStdString(opener.id),
                          QString::number(opener.stages.size() + 1), status.error().message)});
        }
    }

private:
    using Letters = std::map<char, std::vector<Point>>;

    /// Pictures side by side, with a space between them.
    struct Strip {
        QStringList rows;
        bool optional = false;
    };

    static Result<Letters> lettersOf(const QStringList& rows)
    {
        const auto fits = [](const QString& row) { return row.size() == Silhouette::width; };
        if (rows.size() > mostPictureRows || !std::ranges::all_of(rows, fits)) {
            return Error{tr("A picture must be %1 cells wide and at most %2 high.")
                             .arg(Silhouette::width)
                             .arg(mostPictureRows)};
        }
        Letters letters;
        for (int y = 0; y < rows.size(); ++y) {
            for (int x = 0; x < Silhouette::width; ++x) {
                const QChar mark = rows[rows.size() - 1 - y][x];
                if (mark == 'X' || pieceTypeOf(mark.toLatin1()))
                    letters[mark.toLatin1()].push_back({x, y});
                else if (mark != '_')
                    return Error{tr("“%1” is not a piece letter, X or _.").arg(mark)};
            }
        }
        return letters;
    }

    static RowSet rowsOf(const auto& cells)
    {
        RowSet rows = 0;
        for (const Point cell : cells)
            rows |= RowSet{1} << cell.y;
        return rows;
    }

    static Result<OpenerSteps> stepsOf(char letter, const std::vector<Point>& cells, RowSet full)
    {
        // A piece that comes after a clear may lie on both sides of the rows that went.
        const RowSet gone = full & ~rowsOf(cells);
        Silhouette joined;
        for (const Point cell : cells)
            joined.add(Point{cell.x, cell.y - std::popcount(gone & rowsBelow(cell.y))});

        const PieceType type = *pieceTypeOf(letter);
        PieceCounts pieces{};
        pieces[indexOf(type)] = static_cast<int>(cells.size()) / 4;
        const std::vector<OpenerSteps> tilings = tilingsOf(joined, pieces);
        if (tilings.empty())
            return Error{tr("The cells marked “%1” are not whole pieces.").arg(letter)};

        OpenerSteps steps = tilings.front();
        for (OpenerStep& step : steps) {
            step = step.restored(gone);
            if (letter == letterOf(type))
                continue;
            step.placement.spin = type == PieceType::T ? Spin::Full : Spin::None;
            step.clears = rowsOf(step.placement.cells) & full;
            if (step.clears == 0)
                return Error{tr("A piece in small letters must complete a row.")};
        }
        return steps;
    }

    static Status addStages(Opener& opener, const Strip& strip)
    {
        std::vector<QStringList> pictures(1);
        for (const QString& line : strip.rows) {
            const QStringList rows = line.split(' ');
            pictures.resize(std::max<std::size_t>(pictures.size(), rows.size()));
            for (qsizetype i = 0; i < rows.size(); ++i)
                pictures[i].append(rows[i]);
        }
        for (const QStringList& picture : pictures) {
            if (picture.size() != strip.rows.size())
                return Error{tr("Pictures side by side must have the same number of rows.")};
            Result<OpenerStage> stage = stageOf(picture, OpenerStage::mostSteps);
            if (!stage)
                return stage.error();
            const auto leavesBase = [&](const OpenerStage& earlier) {
                return earlier.built().cleared() == stage->base;
            };
            if (!stage->isFirst() && std::ranges::none_of(opener.stages, leavesBase))
                return Error{tr("No earlier picture leaves the cells marked X.")};
            stage->optional = strip.optional;
            opener.stages.push_back(std::move(*stage));
        }
        return Done{};
    }
};

} // namespace

Result<OpenerStage> parseOpenerStage(const QStringList& rows, int mostSteps)
{
    return OpenerFile::stageOf(rows, mostSteps);
}

Result<std::vector<Opener>> parseOpeners(const QByteArray& json)
{
    std::vector<Opener> openers;
    const Status read = JsonFields::parse(json, [&](JsonFields& fields) {
        fields.version(openerFileVersion);
        fields.list("openers", openers, 100, OpenerFile::readOpener);
    });
    if (!read)
        return read.error();
    return openers;
}

} // namespace luofang
