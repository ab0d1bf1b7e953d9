#include "fumen_games.h"

#include "core/game/timeline.h"
#include "fumen_quiz.h"

#include <QCoreApplication>

#include <span>

namespace luofang {
namespace {

struct FumenGames {
    Q_DECLARE_TR_FUNCTIONS(FumenGames)

public:
    static Error wrongWidth(int width)
    {
        return {tr("A fumen is 10 columns wide, and this well has %1.").arg(width)};
    }
    static Error tooHighForFumen(int rows)
    {
        return {tr("A fumen is 23 rows high, and this needs %1.").arg(rows)};
    }
    static Error tooManyPieces(std::size_t pieces)
    {
        return {tr("A fumen holds a game of up to %L1 pieces, and this one has %L2.")
                    .arg(fumenPageLimit - 1)
                    .arg(pieces)};
    }
    static Error tooHighForWell(int rows, int room)
    {
        return {tr("The fumen's stack is %1 rows high, and this well has %2.").arg(rows).arg(room)};
    }
};

} // namespace

Result<QString> fumenOf(FumenPages pages)
{
    if (!pages.empty())
        pages.front().colorize = true;
    return encodeFumen(pages);
}

Result<FumenPage> fumenPageOf(const Board& board, const std::optional<Event>& locked)
{
    if (board.width() != FumenField::width)
        return FumenGames::wrongWidth(board.width());
    int rows = board.stackHeight();
    for (const Point cell : locked ? locked->cells : Cells{})
        rows = std::max(rows, cell.y + 1);
    if (rows > FumenField::height)
        return FumenGames::tooHighForFumen(rows);

    FumenPage page;
    page.field.setBoard(board);
    if (locked)
        page.piece =
            CentredPiece::covering(locked->piece.type, locked->cells, locked->piece.rotation);
    return page;
}

Result<QString> fumenOf(const Game& game)
{
    Result<FumenPage> page = fumenPageOf(game.board());
    if (!page)
        return page.error();

    if (!game.isOver())
        page->comment = Quiz::of(game.state().hold, game.piecesInSight()).text();
    return fumenOf(FumenPages{*page});
}

Result<QString> fumenOf(const Timeline& timeline)
{
    if (std::ssize(timeline.moves()) >= fumenPageLimit)
        return FumenGames::tooManyPieces(timeline.moves().size());
    Timeline::Cursor cursor{timeline.start(), 0};
    Game game = timeline.gameAt(cursor);
    FumenPages pages;
    for (const Timeline::Move& move : timeline.moves()) {
        timeline.play(game, std::exchange(cursor, move.start), move.start);
        const auto page = fumenPageOf(game.board(), move.locked);
        if (!page)
            return page.error();
        pages.push_back(*page);
    }
    const auto last = fumenPageOf(timeline.gameAt(timeline.end()).board());
    if (last)
        pages.push_back(*last);
    else if (pages.empty()) // Garbage that ends a game may push the stack out of any fumen.
        return last.error();
    return fumenOf(std::move(pages));
}

Result<QString> fumenOf(const Board& board, const std::vector<Piece>& pieces,
                        const RotationSystem& system)
{
    const auto bare = fumenPageOf(board);
    if (!bare)
        return bare.error();
    FumenPages pages;
    for (const Piece& piece : pieces) {
        const auto page = fumenPageOf(pages.empty() ? board : pages.back().fieldAfter().board(),
                                      Event{.piece = piece, .cells = system.cells(piece)});
        if (!page)
            return page.error();
        pages.push_back(*page);
    }
    return fumenOf(pages.empty() ? FumenPages{*bare} : pages);
}

Result<Board> boardOf(const FumenField& field, const FieldSize& size)
{
    if (size.width != FumenField::width)
        return FumenGames::wrongWidth(size.width);
    Board board = size.emptyBoard();
    const int rows = field.board().stackHeight();
    if (rows > board.height())
        return FumenGames::tooHighForWell(rows, board.height());
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < FumenField::width; ++x)
            board.set({x, y}, field.at({x, y}));
    }
    return board;
}

Result<Position> positionOf(const FumenPages& pages, std::size_t index, const FieldSize& size)
{
    Result<Board> board = boardOf(pages[index].field, size);
    if (!board)
        return board.error();
    board->clearFullRows();
    Position position{.board = *board};
    if (auto quiz = Quiz::parse(pages[index].comment); quiz && quiz->refill()) {
        position.queue = quiz->pieces();
        position.hold = quiz->heldPiece();
        return position;
    }
    for (const FumenPage& page : std::span(pages).subspan(index)) {
        if (page.piece && page.lock)
            position.queue.push_back(page.piece->type);
    }
    return position;
}

} // namespace luofang
