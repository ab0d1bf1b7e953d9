#include "tbp_message.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace luofang::tbp {
namespace {

constexpr std::array orientationNames{"north", "east", "south", "west"};
constexpr std::array spinNames{"none", "mini", "full"};

/// Turns a JSON object into a message, and keeps the name of the first bad field.
class Reader {
    Q_DECLARE_TR_FUNCTIONS(TbpReader)

public:
    static Result<Message> read(const QByteArray& line)
    {
        if (line.size() > longestLine)
            return Error{tr("A line is longer than %1 KiB.").arg(longestLine / 1024)};
        const QByteArray text = (line.startsWith("\xEF\xBB\xBF") ? line.mid(3) : line).trimmed();
        if (text.isEmpty())
            return Message{};
        const QJsonObject object = QJsonDocument::fromJson(text).object();
        if (!object["type"].isString()) {
            return Error{
                tr("“%1” is not a JSON object with a type.").arg(excerpt(QString::fromUtf8(text)))};
        }
        Reader reader;
        Message message = reader.message(object);
        if (reader.m_badField != nullptr) {
            return Error{tr("In the message “%1”, the field “%2” is missing or not valid.")
                             .arg(object["type"].toString(), reader.m_badField)};
        }
        return message;
    }

private:
    Message message(const QJsonObject& object)
    {
        const QString type = object["type"].toString();
        if (type == "info") {
            return Info{object["name"].toString(), object["version"].toString(),
                        object["author"].toString()};
        }
        if (type == "rules")
            return Offer{object["randomizer"].toString()};
        if (type == "ready")
            return Ready{};
        if (type == "error")
            return Refusal{object["reason"].toString()};
        if (type == "start")
            return start(object);
        if (type == "suggest")
            return Suggest{};
        if (type == "suggestion")
            return suggestion(object);
        if (type == "play")
            return Play{move(object["move"])};
        if (type == "new_piece")
            return NewPiece{piece(object["piece"], "piece")};
        if (type == "stop")
            return Stop{};
        if (type == "quit")
            return Quit{};
        return Unknown{};
    }

    bool require(bool valid, const char* field)
    {
        if (!valid && m_badField == nullptr)
            m_badField = field;
        return valid;
    }

    static std::optional<PieceType> letter(const QJsonValue& value)
    {
        const QString text = value.toString();
        return text.size() == 1 ? pieceTypeOf(text[0].toLatin1()) : std::nullopt;
    }

    PieceType piece(const QJsonValue& value, const char* field)
    {
        const auto type = letter(value);
        require(type.has_value(), field);
        return type.value_or(PieceType::I);
    }

    int integer(const QJsonValue& value, int min, const char* field)
    {
        constexpr int max = 1'000'000;
        const int number = value.toInt(max + 1);
        return require(number >= min && number <= max, field) ? number : 0;
    }

    template <class Enum, std::size_t Size>
    Enum choice(const QJsonValue& value, const std::array<const char*, Size>& names,
                const char* field)
    {
        const auto found = std::find(names.begin(), names.end(), value.toString());
        return require(found != names.end(), field) ? static_cast<Enum>(found - names.begin())
                                                    : Enum{};
    }

    Move move(const QJsonValue& value)
    {
        constexpr int farOutside = -1'000'000;
        const QJsonValue location = value["location"];
        require(location.isObject(), "location");
        return {
            {piece(location["type"], "location.type"),
             choice<Rotation>(location["orientation"], orientationNames, "location.orientation"),
             {integer(location["x"], farOutside, "location.x"),
              integer(location["y"], farOutside, "location.y")}},
            choice<Spin>(value["spin"], spinNames, "spin")};
    }

    Suggestion suggestion(const QJsonObject& object)
    {
        Suggestion result{.nodes = object["move_info"]["nodes"].toDouble()};
        require(object["moves"].isArray(), "moves");
        // A malformed move is only an invalid one, so the others can still be played.
        const char* firstBadField = nullptr;
        for (const auto& value : object["moves"].toArray()) {
            Reader reader;
            const Move read = reader.move(value);
            if (reader.m_badField == nullptr)
                result.moves.push_back(read);
            else if (firstBadField == nullptr)
                firstBadField = reader.m_badField;
        }
        if (firstBadField != nullptr)
            require(!result.moves.empty(), firstBadField);
        return result;
    }

    Board board(const QJsonArray& rows)
    {
        Board result;
        if (!require(rows.size() == result.height(), "board"))
            return result;
        for (int y = 0; y < result.height(); ++y) {
            const QJsonArray row = rows[y].toArray();
            if (!require(row.size() == result.width(), "board"))
                break;
            for (int x = 0; x < result.width(); ++x) {
                if (row[x].isNull() || !require(row[x].isString(), "board"))
                    continue;
                const auto type = letter(row[x]);
                result.set({x, y}, type ? cellOf(*type) : Cell::Garbage);
            }
        }
        return result;
    }

    Start start(const QJsonObject& object)
    {
        Start result{.board = board(object["board"].toArray())};
        const QJsonArray queue = object["queue"].toArray();
        require(object["queue"].isArray() && std::cmp_less_equal(queue.size(), Start::longestQueue),
                "queue");
        for (const auto& value : queue)
            result.queue.push_back(piece(value, "queue"));
        if (!object["hold"].isNull() && !object["hold"].isUndefined())
            result.hold = piece(object["hold"], "hold");
        result.streak.clears = integer(object["combo"], 0, "combo");
        require(object["back_to_back"].isBool(), "back_to_back");
        result.streak.backToBack = object["back_to_back"].toBool();

        const QJsonValue randomizer = object["randomizer"];
        if (randomizer["type"] == "seven_bag") {
            PieceSet bag = 0;
            for (const auto& value : randomizer["bag_state"].toArray())
                bag |= 1U << indexOf(piece(value, "randomizer.bag_state"));
            result.bag = bag == 0 ? everyPiece : bag;
        }
        return result;
    }

    const char* m_badField = nullptr;
};

QJsonValue toJson(PieceType type)
{
    return QString(QLatin1Char(letterOf(type)));
}

QJsonValue toJson(Cell cell)
{
    if (cell == Cell::Empty)
        return {};
    return QString(QLatin1Char(cell == Cell::Garbage ? 'G' : letterOf(cell)));
}

QJsonObject toJson(const Move& move)
{
    return {{"location", QJsonObject{{"type", toJson(move.type)},
                                     {"orientation", orientationNames[indexOf(move.rotation)]},
                                     {"x", move.centre.x},
                                     {"y", move.centre.y}}},
            {"spin", spinNames[indexOf(move.spin)]}};
}

template <class T>
QJsonArray toJson(const std::vector<T>& items)
{
    QJsonArray array;
    for (const T& item : items)
        array.append(toJson(item));
    return array;
}

QJsonArray toJson(const Board& board)
{
    QJsonArray rows;
    for (int y = 0; y < board.height(); ++y) {
        QJsonArray row;
        for (int x = 0; x < board.width(); ++x)
            row.append(toJson(board.at({x, y})));
        rows.append(row);
    }
    return rows;
}

struct Writer {
    QJsonObject operator()(Unknown) const { return {{"type", "unknown"}}; }
    QJsonObject operator()(Ready) const { return {{"type", "ready"}}; }
    QJsonObject operator()(Suggest) const { return {{"type", "suggest"}}; }
    QJsonObject operator()(Stop) const { return {{"type", "stop"}}; }
    QJsonObject operator()(Quit) const { return {{"type", "quit"}}; }

    QJsonObject operator()(const Info& info) const
    {
        return {{"type", "info"},
                {"name", info.name},
                {"version", info.version},
                {"author", info.author},
                {"features", QJsonArray{"randomizer", "move_info"}}};
    }
    QJsonObject operator()(const Offer& offer) const
    {
        return {{"type", "rules"}, {"randomizer", offer.randomizer}};
    }
    QJsonObject operator()(const Refusal& refusal) const
    {
        return {{"type", "error"}, {"reason", refusal.reason}};
    }
    QJsonObject operator()(const Suggestion& suggestion) const
    {
        return {{"type", "suggestion"},
                {"moves", toJson(suggestion.moves)},
                {"move_info", QJsonObject{{"nodes", suggestion.nodes}}}};
    }
    QJsonObject operator()(const Play& play) const
    {
        return {{"type", "play"}, {"move", toJson(play.move)}};
    }
    QJsonObject operator()(NewPiece added) const
    {
        return {{"type", "new_piece"}, {"piece", toJson(added.piece)}};
    }
    QJsonObject operator()(const Start& start) const
    {
        QJsonObject object{{"type", "start"},
                           {"board", toJson(start.board)},
                           {"queue", toJson(start.queue)},
                           {"hold", start.hold ? toJson(*start.hold) : QJsonValue()},
                           {"combo", start.streak.clears},
                           {"back_to_back", start.streak.backToBack}};
        if (start.bag) {
            QJsonArray left;
            for (const PieceType type : allPieceTypes) {
                if ((*start.bag >> indexOf(type) & 1U) != 0)
                    left.append(toJson(type));
            }
            object["randomizer"] = QJsonObject{{"type", "seven_bag"}, {"bag_state", left}};
        }
        return object;
    }
};

} // namespace

Result<Message> parseMessage(const QByteArray& line)
{
    return Reader::read(line);
}

QByteArray formatMessage(const Message& message)
{
    return QJsonDocument(std::visit(Writer{}, message)).toJson(QJsonDocument::Compact);
}

QString excerpt(const QString& text, qsizetype length)
{
    QString result = text.left(length);
    for (QChar& character : result) {
        if (!character.isPrint() && !character.isSurrogate())
            character = ' ';
    }
    return text.size() > length ? result.simplified() + "…" : result.simplified();
}

} // namespace luofang::tbp
