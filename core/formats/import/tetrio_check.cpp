#include "tetrio_check.h"

#include "core/formats/foreign/foreign_board.h"

#include <QCoreApplication>

namespace luofang {
namespace {

struct TetrioCheck {
    Q_DECLARE_TR_FUNCTIONS(TetrioCheck)
};

char statedLetter(const QJsonValue& cell)
{
    if (cell.isNull())
        return ForeignBoard::empty;
    const QString name = cell.toString();
    if (name == u"gb")
        return ForeignBoard::garbage;
    return name.size() == 1 ? name[0].toUpper().toLatin1() : '?';
}

bool isStatedBoard(const tetrio::Replayed& replayed, const QJsonArray& rows)
{
    const ForeignGame& game = replayed.game;
    if (rows.size() != game.height + game.hiddenRows)
        return false;
    for (qsizetype y = 0; y < rows.size(); ++y) {
        const QJsonArray row = rows[rows.size() - 1 - y].toArray();
        for (int x = 0; x < game.width; ++x) {
            if (x >= row.size() || statedLetter(row[x]) != replayed.board[y * game.width + x])
                return false;
        }
    }
    return true;
}

} // namespace

Status checkTetrioGame(const tetrio::Replayed& replayed, const TetrioStatement& stated)
{
    const QJsonObject& stats = stated.stats;
    const QJsonObject garbage = stats[u"garbage"].toObject();
    if (!stats[u"piecesplaced"].isDouble() || !stats[u"lines"].isDouble())
        return Error{TetrioCheck::tr("The file states no totals to check the game against.")};

    const ForeignTotals& totals = replayed.game.totals;
    // A hold that ends the game is counted in some kinds of file only.
    const bool omitsLastHold =
        replayed.endedByHold && stats[u"holds"].toInteger() == totals.holds - 1;
    const struct {
        QString name;
        QJsonValue theirs;
        std::int64_t ours;
    } figures[] = {
        {TetrioCheck::tr("pieces"), stats[u"piecesplaced"], totals.pieces},
        {TetrioCheck::tr("lines"), stats[u"lines"], totals.lines},
        {TetrioCheck::tr("attack"), garbage[u"attack"], totals.attack},
        {TetrioCheck::tr("rows sent"), garbage[u"sent"], totals.sent},
        {TetrioCheck::tr("garbage cleared"), garbage[u"cleared"], replayed.garbageCleared},
        {TetrioCheck::tr("score"), stats[u"score"], totals.score},
        {TetrioCheck::tr("holds"), stats[u"holds"], totals.holds - (omitsLastHold ? 1 : 0)},
        {TetrioCheck::tr("longest combo"), stats[u"topcombo"], replayed.topCombo},
        {TetrioCheck::tr("longest back-to-back"), stats[u"topbtb"], replayed.topChain},
    };
    for (const auto& [name, theirs, ours] : figures) {
        if (theirs.isDouble() && theirs.toDouble() != static_cast<double>(ours)) {
            return Error{
                TetrioCheck::tr("Played again, the game does not agree with the file "
                                "(%1: %2, but the file states %3).")
                    .arg(name, QString::number(ours), QString::number(theirs.toDouble(), 'g', 16))};
        }
    }
    if (!stated.board.isEmpty() && !isStatedBoard(replayed, stated.board))
        return Error{
            TetrioCheck::tr("Played again, the game ends on another board than the file states.")};
    return Done{};
}

} // namespace luofang
