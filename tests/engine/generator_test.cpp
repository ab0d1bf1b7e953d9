#include "core/engine/generator.h"
#include "core/engine/perft.h"
#include "core/engine/search.h"
#include "random_boards.h"
#include "tests/support/test_paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <set>

using namespace luofang;

namespace {

using Counts = std::vector<std::uint64_t>;

std::vector<PieceType> queueOf(const QString& letters)
{
    std::vector<PieceType> queue;
    for (const QChar letter : letters)
        queue.push_back(*pieceTypeOf(letter.toLatin1()));
    return queue;
}

std::vector<VectorSet> availableVectors()
{
    std::vector<VectorSet> sets{VectorSet::Baseline, VectorSet::Avx2, VectorSet::Avx512};
    sets.resize(indexOf(widestVectors()) + 1);
    return sets;
}

/// One position at a time, with the game's own functions.
std::vector<Placement> plainSearch(const Board& board, const Rules& rules, const Piece& from,
                                   Gravity gravity)
{
    const RotationSystem& system = rules.system();
    std::set<Placement> placements;
    bool seen[Board::maxWidth + 8][Board::maxHeight + 8][4][3] = {};
    std::vector<Piece> open;
    const auto arrive = [&](Piece piece, Spin spin) {
        if (!board.fits(system.cells(piece)))
            return;
        if (const int rows = gravity == Gravity::Instant ? dropDistance(board, system, piece) : 0) {
            piece = piece.moved({0, -rows});
            spin = Spin::None;
        }
        const auto [x, y] = piece.origin + Point{4, 4};
        if (std::exchange(seen[x][y][indexOf(piece.rotation)][indexOf(spin)], true))
            return;
        open.push_back(piece);
        if (!board.fits(system.cells(piece.moved({0, -1}))))
            placements.insert({piece.type, system.cells(piece), spin});
    };
    arrive(from, Spin::None);
    while (!open.empty()) {
        const Piece piece = open.back();
        open.pop_back();
        for (const Point by : {Point{-1, 0}, Point{1, 0}, Point{0, -1}})
            arrive(piece.moved(by), Spin::None);
        for (const TurnDirection turn :
             {TurnDirection::Clockwise, TurnDirection::Half, TurnDirection::Anticlockwise}) {
            const auto result =
                rules.allows(turn) ? tryTurn(board, system, piece, turn) : std::nullopt;
            if (!result)
                continue;
            Spin spin = rules.scoring.spins ? spinAfter(board, system, *result, turn) : Spin::None;
            if (spin == Spin::None && rules.scoring.allSpins &&
                isStuck(board, system.cells(result->piece)))
                spin = Spin::Mini;
            arrive(result->piece, spin);
        }
    }
    return {placements.begin(), placements.end()};
}

std::vector<Rules> variedRules()
{
    std::vector<Rules> all{plainSrsRules()};
    for (const QString& id : ruleSetIds()) {
        const Rules rules = *findRules(id);
        all.insert(all.end(), {rules, test::resized(rules, 4, 12), test::resized(rules, 24, 36)});
        all.back().scoring.spins = true;
    }
    all.push_back(*findRules("modern"));
    all.back().rotation =
        all.back().rotation == RotationKind::Srs ? RotationKind::SrsPlus : RotationKind::Srs;
    return all;
}

/// The piece as the search lets it enter.
Piece entered(const Board& board, const Rules& rules, PieceType type)
{
    const Piece piece = rules.spawned(type);
    const bool drops = rules.spawn.dropsOneRow && board.fits(rules.system().cells(piece)) &&
                       dropDistance(board, rules.system(), piece) > 0;
    return drops ? piece.moved({0, -1}) : piece;
}

/// Fills every lane with another board, of at most `height` rows.
template <class Lane>
bool lanesAgreeWithAPlainSearch(const Rules& rules, PieceType type, int height, Gravity gravity,
                                Random& random)
{
    const Geometry geometry(rules, type);
    StackBatch<Lane> stacks;
    std::vector<std::vector<Placement>> expected;
    while (!stacks.isFull()) {
        const Board board = test::raggedBoard(rules, height - random.below(height) / 2, random);
        stacks.add(Stack(board));
        expected.push_back(plainSearch(board, rules, entered(board, rules, type), gravity));
    }
    for (const VectorSet vectors : availableVectors()) {
        Generator<Lane> generator(vectors);
        generator.run(stacks, geometry, geometry.spawn, gravity);
        for (int lane = 0; lane < stacks.size(); ++lane) {
            std::vector<Placement> found;
            generator.forEach(geometry, lane,
                              [&](Landing at) { found.push_back(geometry.placementOf(at)); });
            std::sort(found.begin(), found.end());
            if (found != expected[lane])
                return false;
        }
    }
    return true;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void countsOnAnEmptyBoard_data()
    {
        QTest::addColumn<Counts>("counts");
        QTest::newRow("IOLJS") << Counts{17, 153, 5266, 188374, 3497187};
        QTest::newRow("TIOLJ") << Counts{34, 600, 5578, 201082, 7451934};
        QTest::newRow("ZTIOL") << Counts{17, 591, 10601, 100077, 3699006};
        QTest::newRow("SZTIO") << Counts{17, 296, 10620, 193780, 1863501};
        QTest::newRow("JSZTI") << Counts{34, 585, 10599, 392851, 7304823};
        QTest::newRow("LJSZT") << Counts{34, 1176, 21200, 391681, 14907945};
        QTest::newRow("OLJSZ") << Counts{9, 306, 10722, 194909, 3646593};
        QTest::newRow("IIIIII") << Counts{17, 289, 5069, 92025, 1725571, 33325345};
    }
    void countsOnAnEmptyBoard()
    {
        QFETCH(Counts, counts);
        for (const VectorSet vectors : availableVectors())
            QCOMPARE(perft({}, queueOf(QTest::currentDataTag()), vectors), counts);
    }

    void countsTheReferenceCases()
    {
        QFile file(test::sharedPath("cases/perft.jsonl"));
        if (!file.open(QIODevice::ReadOnly))
            QSKIP("The reference cases are not there.");
        int cases = 0;
        for (; !file.atEnd(); ++cases) {
            const QJsonObject object = QJsonDocument::fromJson(file.readLine()).object();
            const QJsonArray rows = object["board"].toArray();
            Board board;
            for (int y = 0; y < rows.size(); ++y) {
                const QString row = rows[rows.size() - 1 - y].toString();
                for (int x = 0; x < board.width(); ++x)
                    board.set({x, y}, row[x] == u'X' ? Cell::Garbage : Cell::Empty);
            }
            Counts counts;
            for (const auto& count : object["counts"].toArray())
                counts.push_back(count.toInteger());
            for (const VectorSet vectors : availableVectors())
                QCOMPARE(perft(board, queueOf(object["queue"].toString()), vectors), counts);
        }
        QVERIFY(cases > 0);
    }

    void aBlockedSpawnHasNoPlacements()
    {
        Board board;
        board.set({4, 19}, Cell::Garbage);
        QCOMPARE(perft(board, queueOf("TI")), (Counts{0, 0}));
        QVERIFY(perft(board, {}).empty());
    }

    void agreesWithAPlainSearch()
    {
        Random random(1);
        int spins = 0;
        for (const Rules& rules : variedRules()) {
            for (int round = 0; round < 210; ++round) {
                const Board board =
                    test::raggedBoard(rules, random.below(rules.field.height), random);
                const Piece piece =
                    rules.spawned(allPieceTypes[round % 7], allRotations[random.below(4)]);
                const Gravity gravity = round % 3 == 0 ? Gravity::Instant : Gravity::Slow;
                std::vector<Placement> found = placementsOf(board, rules, piece, gravity);
                std::sort(found.begin(), found.end());
                QVERIFY2(found == plainSearch(board, rules, piece, gravity),
                         qPrintable(QString("%1, %2 wide, round %3")
                                        .arg(rules.id.c_str())
                                        .arg(board.width())
                                        .arg(round)));
                spins += std::ranges::count(found, Spin::Full, &Placement::spin);
            }
        }
        QVERIFY(spins > 100);
    }

    /// Also where the piece is stuck from the start, so that only some turns make it a spin.
    void stuckPiecesSpinUnderEveryRotationSystem()
    {
        Random random(6);
        std::array<int, pieceTypeCount> spins{};
        for (const QString& id : ruleSetIds()) {
            Rules rules = *findRules(id);
            rules.scoring.allSpins = true;
            const RotationSystem& system = rules.system();
            for (int round = 0; round < 420; ++round) {
                rules.scoring.spins = round % 5 != 0;
                Board board = test::raggedBoard(rules, 4 + random.below(10), random);
                Piece piece =
                    rules.spawned(allPieceTypes[round % 7], allRotations[random.below(4)]);
                if (round % 2 == 0) {
                    piece = piece.moved({0, 2 - system.cells(piece).front().y + random.below(3)});
                    for (const Point cell : system.cells(piece))
                        board.set(cell, Cell::Empty);
                }
                const Gravity gravity = round % 3 == 0 ? Gravity::Instant : Gravity::Slow;
                std::vector<Placement> found = placementsOf(board, rules, piece, gravity);
                std::sort(found.begin(), found.end());
                QVERIFY2(found == plainSearch(board, rules, piece, gravity),
                         qPrintable(QString("%1, round %2").arg(id).arg(round)));
                spins[indexOf(piece.type)] +=
                    std::ranges::count(found, Spin::Mini, &Placement::spin);
            }
        }
        QVERIFY(std::ranges::min(spins) > 10);
    }

    /// Over a low stack the search starts pieces in the open instead of at the spawn.
    void theSearchSeesTheSamePlacements()
    {
        Random random(2);
        for (const Rules& rules : variedRules()) {
            for (int round = 0; round < 210; ++round) {
                Situation situation{.rules = rules, .queue = {allPieceTypes[round % 7]}};
                situation.board =
                    test::raggedBoard(rules, random.below(rules.field.height), random);
                const Piece piece = entered(situation.board, rules, situation.queue[0]);
                if (!situation.board.fits(rules.system().cells(piece)))
                    continue;
                std::vector<Placement> found;
                for (const Candidate& candidate : search(situation, {}).candidates)
                    found.push_back(candidate.placement);
                std::sort(found.begin(), found.end());
                QVERIFY2(found == plainSearch(situation.board, rules, piece, Gravity::Slow),
                         qPrintable(QString("%1, %2 wide, round %3")
                                        .arg(rules.id.c_str())
                                        .arg(rules.field.width)
                                        .arg(round)));
            }
        }
    }

    void everyLaneAgreesWithAPlainSearch()
    {
        Random random(4);
        for (const Rules& rules : variedRules()) {
            for (int round = 0; round < 28; ++round) {
                const PieceType type = allPieceTypes[round % 7];
                const Gravity gravity = round % 4 == 0 ? Gravity::Instant : Gravity::Slow;
                const int low = highestLowStack(Geometry(rules, type), gravity);
                const QString where = QString("%1, %2 wide, round %3")
                                          .arg(rules.id.c_str())
                                          .arg(rules.field.width)
                                          .arg(round);
                QVERIFY2(lanesAgreeWithAPlainSearch<FullLane>(
                             rules, type, 1 + random.below(rules.field.height), gravity, random),
                         qPrintable(where));
                QVERIFY2(low <= 0 ||
                             lanesAgreeWithAPlainSearch<LowLane>(rules, type, low, gravity, random),
                         qPrintable(where));
            }
        }
    }

    void packedBoardsAgreeWithAPlainSearch()
    {
        const auto bitOf = [](Point cell) { return PackedRows{1} << (10 * cell.y + cell.x); };
        Random random(3);
        for (const Rules& rules : variedRules()) {
            PackedGenerator generator(rules);
            for (int round = 0; rules.field.width == 10 && round < 140; ++round) {
                const int rows = 1 + random.below(6);
                const PieceType type = allPieceTypes[round % 7];
                const Board board = test::raggedBoard(rules, rows, random);
                PackedRows packed = 0;
                for (int y = 0; y < rows; ++y)
                    packed |= PackedRows{board.row(y)} << (10 * y);

                std::set<PackedRows> expected;
                for (const auto& [_, cells, spin] :
                     plainSearch(board, rules, rules.spawned(type), Gravity::Slow)) {
                    if (std::ranges::max(cells, {}, &Point::y).y < rows)
                        expected.insert(bitOf(cells[0]) | bitOf(cells[1]) | bitOf(cells[2]) |
                                        bitOf(cells[3]));
                }
                const auto found = generator.placements(packed, type, rows);
                QCOMPARE(found.size(), expected.size());
                QVERIFY(std::set(found.begin(), found.end()) == expected);
            }
        }
    }
};

QTEST_GUILESS_MAIN(GeneratorTest)
#include "generator_test.moc"
